#pragma once

#include "ui/editors/campaign/things.h"
#include "ui/views/map/camera.h"

#include <QCoreApplication>
#include <QPainter>

namespace scoutmaster {

/// What the left button does on the map. Points are in map units.
class Tool
{
    Q_DECLARE_TR_FUNCTIONS(Tool)
public:
    /// The right button rubs out things of these kinds.
    Tool(ScenarioDocument &document, ThingKinds kinds) : m_document(document), m_kinds(std::move(kinds)) {}
    virtual ~Tool() = default;

    const ThingKinds &kinds() const { return m_kinds; }
    /// What to do with it, in a line.
    virtual QString hint() const = 0;
    /// False leaves the drag to move the map.
    virtual bool press(QPointF) { return false; }
    virtual void drag(QPointF, QPointF) {}
    virtual void drop(QPointF) {}
    /// Instead of drop(), if the pointer never moved.
    virtual void click(QPointF) {}
    /// Forgets whatever is half done.
    virtual void cancel() {}
    /// Over the map. Unless told otherwise, it outlines the place under the pointer.
    virtual void paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const;
    virtual bool showsPictureAlone() const { return false; }
    /// If it holds the picture still and lets the map move over it: from the picture's pixels to the tool's points.
    virtual std::optional<QTransform> pictureHeld() const { return std::nullopt; }

protected:
    ScenarioDocument &document() const { return m_document; }
    const Scenario &scenario() const { return m_document.scenario(); }
    const Map &map() const { return m_document.map(); }
    LocationId placeAt(QPointF point) const { return m_document.sheet().locationAt(point); }

private:
    ScenarioDocument &m_document;
    ThingKinds m_kinds;
};

/// In pixels.
QPolygonF outlineOnScreen(const MapSheet &sheet, const Camera &camera, LocationId place);
/// Close enough together that a quick stroke misses nothing. Both ends are among them.
std::vector<QPointF> pointsAlong(QPointF from, QPointF to);

} // namespace scoutmaster
