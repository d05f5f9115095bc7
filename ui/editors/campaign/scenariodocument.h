#pragma once

#include "core/campaign/board/board.h"
#include "ui/views/map/mapsheet.h"

#include <QObject>
#include <deque>
#include <functional>

namespace scoutmaster {

/// A place, the line between two boxes, or a piece of lettering.
struct MapSelection {
    bool isPlace() const { return place && !other; }

    LocationId place{};
    LocationId other{};
    int label = -1;
};

/// The scenario being written, which every part of the editor observes. Undo is a stack of its values.
class ScenarioDocument : public QObject
{
    Q_OBJECT
public:
    using Change = std::function<void(Scenario &)>;

    explicit ScenarioDocument(Scenario scenario) { reset(std::move(scenario)); }

    const Scenario &scenario() const { return *m_current; }
    const Map &map() const { return m_current->map; }
    /// With room to work in, and no key.
    const MapSheet &sheet() const { return *m_sheet; }
    /// As the campaign would open.
    const Board &board() const { return m_board; }

    /// Forgets all history.
    void reset(Scenario scenario);
    /// Changes that follow one another in the same `run`, such as a stroke or a typed word, are undone as one.
    void edit(const Change &change, const void *run = nullptr);
    void endRun();
    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    void undo() { restoreFrom(m_undo, m_redo); }
    void redo() { restoreFrom(m_redo, m_undo); }
    bool isModified() const { return m_saved.lock() != m_current; }
    void markSaved();

    const MapSelection &selection() const { return m_selection; }
    void select(const MapSelection &selection);

signals:
    void changed();
    void selectionChanged();
    /// What is selected is new, and waits for its name.
    void nameWanted();

private:
    using History = std::deque<std::shared_ptr<const Scenario>>;

    void restoreFrom(History &from, History &to);
    void refresh();
    void frameSheet();

    std::shared_ptr<const Scenario> m_current;
    std::weak_ptr<const Scenario> m_saved;
    History m_undo;
    History m_redo;
    const void *m_run = nullptr;
    std::optional<MapSheet> m_sheet;
    QRectF m_room;
    Board m_board;
    MapSelection m_selection;
};

} // namespace scoutmaster
