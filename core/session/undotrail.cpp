// Undo that outlives a sitting: the month is played again from its start, the first time that it is wanted.
#include "core/session/game.h"

#include <algorithm>
#include <ranges>

namespace scoutmaster {

void GameRecord::goBackTo(Position earlier)
{
    Position::operator=(std::move(earlier));
    chronicle.resize(state.board.monthsPlayed + 1);
    if (state.board.rival)
        secondChronicle.resize(chronicle.size());
    formerRules.resize(state.board.rulesVersion);
}

Game Game::snapshot() const
{
    GameRecord record = m_record;
    record.undoTrail = {};
    Game copy(std::move(record));
    if (copy.viewer() != viewer())
        copy.lookAs(viewer());
    return copy;
}

const PastInput *Game::lastInput() const
{
    const auto &inputs = m_record.undoTrail.inputs;
    const auto last = std::find_if(inputs.rbegin(), inputs.rend(), [](const auto &past) { return !past->preferences; });
    return last == inputs.rend() ? nullptr : last->get();
}

bool Game::undoTakesBackDice() const
{
    return m_undo.empty() ? canUndo() && lastInput()->rolled : m_undo.back().rolls != rollsMade();
}

void Game::notePreferences()
{
    UndoTrail &undoTrail = m_record.undoTrail;
    if (!undoTrail.start)
        return;
    Preferences noted = (*undoTrail.start)->preferences;
    for (const auto &past : undoTrail.inputs)
        noted = past->preferences.value_or(noted);
    if (noted != m_record.preferences)
        undoTrail.inputs.push_back(std::make_shared<const PastInput>(
            PastInput{.preferences = m_record.preferences, .entries = countOf(m_record.journal)}));
}

void Game::retrace()
{
    const UndoTrail &undoTrail = m_record.undoTrail;
    const int entries = undoTrail.inputs.front()->entries;
    GameRecord record = m_record;
    record.goBackTo(**undoTrail.start);
    record.journal.resize(entries);
    record.undoTrail = {};
    Game again(std::move(record));
    Checkpoint first = again.checkpoint(std::make_shared<const GameRecord>(m_record));
    first.entries = first.newsStart = entries;

    bool fits = true;
    for (auto past = undoTrail.inputs.begin(); past != undoTrail.inputs.end(); ++past) {
        const PastInput &done = **past;
        if (done.preferences) {
            again.setPreferences(*done.preferences);
            continue;
        }
        const Input input = done.answer ? Input(again.prompt() ? again.prompt()->located(*done.answer) : *done.answer)
                            : done.correction ? Input(*done.correction)
                                              : Input(*done.rules);
        fits = again.allows(input);
        if (!fits)
            break;
        again.apply(input);
        // The journal that is kept has the player's notes in it too.
        Checkpoint &made = again.m_undo.back();
        made.entries = made.newsStart = done.entries;
        made.undoTrail = {undoTrail.start, {undoTrail.inputs.begin(), past}};
    }
    // If a rule has been corrected since, the same inputs lead elsewhere, and only the month's start is sure.
    const Board &board = again.m_record.state.board;
    if (!fits || again.m_record.state.generator.state != m_record.state.generator.state
        || board.ownMen() != m_record.state.board.ownMen() || board.monthsPlayed != m_record.state.board.monthsPlayed
        || board.rulesVersion != m_record.state.board.rulesVersion) {
        first.rolls = rollsMade() - 1;
        m_undo = {std::move(first)};
        return;
    }
    m_undo = std::move(again.m_undo);
    for (Checkpoint &each : m_undo) {
        each.rolls += rollsMade() - again.rollsMade();
        each.rollsCommitted += rollsMade() - again.rollsMade();
    }
}

} // namespace scoutmaster
