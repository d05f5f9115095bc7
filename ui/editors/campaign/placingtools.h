// The tools that put one thing down with a click, and move it with a drag.
#pragma once

#include "ui/editors/campaign/tool.h"

namespace scoutmaster {

/// Selects and drags things of its kinds.
class GrabTool : public Tool
{
public:
    using Tool::Tool;
    bool press(QPointF point) override;
    void drag(QPointF from, QPointF to) override;
    void drop(QPointF point) override;
    void cancel() override { m_held.reset(); }

protected:
    virtual std::optional<Thing> thingToDrag(QPointF point) const { return thingAt(document(), point, kinds()); }
    bool pressedOnOne() const { return m_held.has_value(); }
    /// Selects what has just been made, and asks for its name.
    void selectAndName(const MapSelection &made) const;

private:
    std::optional<Thing> m_held;
    QPointF m_grip; ///< From the pointer to the middle of what is held.
};

class SelectTool : public GrabTool
{
public:
    explicit SelectTool(ScenarioDocument &document) : GrabTool(document, everyThingKind()) {}
    QString hint() const override;
    void click(QPointF point) override;

protected:
    std::optional<Thing> thingToDrag(QPointF point) const override;
};

class BoxTool : public GrabTool
{
public:
    explicit BoxTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Box}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

class CentreTool : public GrabTool
{
public:
    explicit CentreTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Centre}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

class ArmyTool : public GrabTool
{
public:
    explicit ArmyTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Army}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

class HostTool : public GrabTool
{
public:
    explicit HostTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Host}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

class EntryTool : public GrabTool
{
public:
    explicit EntryTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Entry}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

class MarkerTool : public GrabTool
{
public:
    explicit MarkerTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Markers}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

class LetteringTool : public GrabTool
{
public:
    explicit LetteringTool(ScenarioDocument &document) : GrabTool(document, {ThingKind::Lettering}) {}
    QString hint() const override;
    void click(QPointF point) override;
};

} // namespace scoutmaster
