// The tools that work by strokes.
#pragma once

#include "ui/editors/campaign/tool.h"
#include <map>

namespace scoutmaster {

class TerrainTool : public Tool
{
public:
    explicit TerrainTool(ScenarioDocument &document) : Tool(document, {}) {}
    void setTerrain(Terrain terrain) { m_terrain = terrain; }
    /// Gives every hex the terrain of the painted one that looks most like it on the picture. Says why not, if it
    /// cannot.
    QString proposeTheRest();
    QString hint() const override;
    bool press(QPointF point) override;
    void drag(QPointF from, QPointF to) override;

private:
    Terrain m_terrain = Terrain::Forest;
    /// By column and row, which a change of the grid keeps.
    std::map<std::pair<int, int>, Terrain> m_painted;
    bool m_proposed = false;
    LocationId m_last;
};

/// From hex to hex.
class RoadTool : public Tool
{
public:
    explicit RoadTool(ScenarioDocument &document) : Tool(document, {ThingKind::Road}) {}
    QString hint() const override;
    bool press(QPointF point) override;
    void drag(QPointF from, QPointF to) override;

private:
    LocationId m_last;
};

/// From corner to corner, along the sides of hexes.
class RiverTool : public Tool
{
public:
    explicit RiverTool(ScenarioDocument &document) : Tool(document, {ThingKind::River}) {}
    QString hint() const override;
    bool press(QPointF) override { return true; }
    void drag(QPointF from, QPointF to) override;
    void click(QPointF point) override;
    void paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const override;
};

/// Draws the shore of a sea or the course of a river under a box map, freehand.
class SceneryTool : public Tool
{
public:
    SceneryTool(ScenarioDocument &document, ThingKind kind) : Tool(document, {kind}) {}

    QString hint() const override;
    bool press(QPointF point) override;
    void drag(QPointF from, QPointF to) override;
    void drop(QPointF point) override;
    void click(QPointF) override { cancel(); }
    void cancel() override { m_course.clear(); }
    void paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const override;

private:
    bool drawsSea() const { return kinds().front() == ThingKind::Sea; }

    std::vector<Point> m_course;
};

/// Joins two boxes, by a drag or by a click on each.
class JoinTool : public Tool
{
public:
    JoinTool(ScenarioDocument &document, bool road) : Tool(document, {ThingKind::Line}), m_road(road) {}
    QString hint() const override;
    bool press(QPointF point) override;
    void drop(QPointF point) override;
    void cancel() override { m_from = {}; }
    void paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const override;

private:
    bool joinTo(LocationId box);

    bool m_road;
    LocationId m_from;
};

/// Takes away one thing with a click, or a whole run of road or river with a stroke.
class RubTool : public Tool
{
public:
    using Tool::Tool;
    QString hint() const override;
    bool press(QPointF point) override;
    void drag(QPointF from, QPointF to) override;

private:
    ThingKinds m_stroke;
};

} // namespace scoutmaster
