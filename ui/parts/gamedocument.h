#pragma once

#include "core/session/game.h"

#include <QObject>

namespace scoutmaster {

/// The open game, which every widget observes. Widgets keep no references into it: each change replaces the view.
class GameDocument : public QObject
{
    Q_OBJECT
public:
    explicit GameDocument(Game game, QObject *parent = nullptr);

    const Game &game() const { return m_game; }
    const View &view() const { return m_game.view(); }
    const Board &board() const { return view().board; }
    const Scenario &scenario() const { return *board().scenario; }
    const Journal &journal() const { return m_journal; }
    /// nullptr once the game is over.
    const Prompt *prompt() const { return m_game.prompt() ? &*m_game.prompt() : nullptr; }
    bool asks(PromptKind kind) const { return prompt() && prompt()->kind == kind; }

    /// Does nothing with an answer that is not legal now, such as a second click on a button already used.
    void answer(const Answer &answer);
    void choose(Option option);
    void undo();
    void redo();
    void addNote(const QString &text);
    void setPreferences(Preferences preferences);

    /// The force that the panels describe. nullptr only when the player has none.
    const Force *selectedForce() const { return board().force(m_selected); }
    void select(ForceId force);
    /// The host that the field and the chart follow: the one in question, or else the latest heard of.
    HostId hostInView() const { return m_host; }

    /// The battle being fought on screen, or else the latest of this month as it ended, or nullptr.
    const Battle *battleInView() const;

    /// The encounter that is being fought on screen, or nullptr.
    const Encounter *encounterInView() const
    {
        return view().encounter && !view().briefing ? &*view().encounter : nullptr;
    }

    /// The options ticked so far, for a prompt that takes several.
    const std::vector<Option> &draft() const { return m_draft; }
    void toggle(const Option &option);

signals:
    void changed();
    void selectionChanged();
    void draftChanged();

private:
    void takeStock();

    Game m_game;
    Journal m_journal;
    ForceId m_selected;
    int m_forcesSeen = 0;
    HostId m_host;
    std::vector<Option> m_draft;
};

} // namespace scoutmaster
