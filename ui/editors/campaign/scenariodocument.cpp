#include "ui/editors/campaign/scenariodocument.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/storage/rulesfile.h"

namespace scoutmaster {
namespace {

/// The history of a huge map is shorter, so that it stays in memory.
std::size_t undoDepthFor(const Map &map)
{
    return std::clamp<std::size_t>(2'000'000 / (map.locations.size() + 1), 10, 500);
}

} // namespace

void ScenarioDocument::reset(Scenario scenario)
{
    m_current = std::make_shared<const Scenario>(std::move(scenario));
    m_saved = m_current;
    m_undo.clear();
    m_redo.clear();
    m_run = nullptr;
    m_selection = {};
    m_room = map().locations.empty() ? QRectF(0, 0, 16, 11) : QRectF();
    refresh();
}

void ScenarioDocument::edit(const Change &change, const void *run)
{
    auto next = std::make_shared<Scenario>(*m_current);
    change(*next);
    if (std::exchange(m_run, run) != run || !run)
        m_undo.push_back(m_current);
    while (m_undo.size() > undoDepthFor(next->map))
        m_undo.pop_front();
    m_redo.clear();
    m_current = std::move(next);
    refresh();
}

void ScenarioDocument::endRun()
{
    if (std::exchange(m_run, nullptr) && !map().grid)
        refresh();
}

void ScenarioDocument::markSaved()
{
    m_run = nullptr;
    m_saved = m_current;
    emit changed();
}

void ScenarioDocument::select(const MapSelection &selection)
{
    m_selection = selection;
    m_run = nullptr;
    emit selectionChanged();
}

void ScenarioDocument::restoreFrom(History &from, History &to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_current, from.back()));
    from.pop_back();
    m_run = nullptr;
    refresh();
}

void ScenarioDocument::refresh()
{
    const auto &[place, other, label] = m_selection;
    if ((place && !map().contains(place)) || (other && !map().link(place, other)) || label >= countOf(map().labels))
        m_selection = {};
    const bool sameTables = m_board.scenario && m_board.scenario->texts.tables == scenario().texts.tables;
    m_board = openingState(m_current, sameTables ? m_board.rules : layOver(standardRules(), scenario().texts.tables), 0)
                  .board;
    frameSheet();
    emit changed();
}

void ScenarioDocument::frameSheet()
{
    const QRectF before = m_sheet ? m_sheet->land : QRectF();
    MapSheet &sheet = m_sheet.emplace(m_current);
    sheet.tracing = true;
    sheet.numbered = true;
    QRectF land = sheet.land;
    if (map().grid)
        land |= sheet.backdrop ? sheet.backdrop->bounds(*map().picture) : QRectF();
    else if (m_run) // The paper must not move under a box that is being dragged.
        land = before;
    else if (!sheet.backdrop)
        land = m_room |= map().locations.empty() ? QRectF() : land;
    sheet.frame(land, false);
}

} // namespace scoutmaster
