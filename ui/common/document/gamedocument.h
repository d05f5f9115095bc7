#pragma once

#include "core/forecast/counsel.h"
#include "core/opponent/policy.h"
#include "core/session/game.h"
#include "ui/common/background.h"

#include <QObject>

namespace scoutmaster {

/// Stands between the player and the game, to hold him to a script.
class Guide
{
public:
    virtual ~Guide() = default;
    /// What he should do next.
    virtual QString task() const = 0;
    /// False while there is only something to read.
    virtual bool wantsAMove() const = 0;
    /// Empty if the answer is the one wanted.
    virtual QString objectionTo(const Answer &answer) const = 0;
    /// Gets every legal answer in the game's stead, and moves play on through GameDocument::replaceGame().
    virtual void take(const Answer &answer) = 0;
};

/// Gives nothing if the question is not the one that it was meant for. It may be called later, on another thread.
using FollowUp = std::function<std::optional<Answer>(const View &, const Prompt &)>;

/// The open game, which every widget observes. Widgets keep no references into it: each change replaces the view.
/// It serves one general, and so do its widgets: they never hear of a change that is for another.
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
    /// Where in the journal the results of the player's latest gesture begin.
    int newsStart() const { return m_newsStart; }
    /// nullptr once the game is over.
    const Prompt *prompt() const { return m_game.prompt() ? &*m_game.prompt() : nullptr; }
    bool asks(PromptKind kind) const { return prompt() && prompt()->kind == kind; }

    /// Does nothing with an answer that is not legal now, such as a second click on a button already used.
    /// Each follow-up in turn may answer the question that follows. All of it is one gesture, which is shown and undone
    /// as one.
    void answer(const Answer &answer, const std::vector<FollowUp> &followUps = {});
    void choose(Option option);
    /// While a cunning opponent works out his reply on another thread, or an undo replays a month there, the game shown
    /// is the one before, and further answers are dropped.
    bool thinking() const { return m_thinking.busy(); }
    /// Waits for that, and shows the result.
    void finishThinking() { m_thinking.finish(); }
    /// A cunning general then goes by the best scheme that he has found. By post, the game stays as it was.
    void hurry() { m_thinking.stop(); }
    /// Lets this player answer while there is a prompt and `goOn` says so. There is one changed(), at the end.
    /// It does nothing in a guided game.
    void playWhile(const Player &player, const std::function<bool(const Game &)> &goOn);
    /// For what is not an answer, such as a keeper's deed. If a general `mayThink`, it is done on another thread.
    void change(const std::function<void(Game &)> &deed, bool mayThink);
    bool undoTakesBackDice() const { return m_done.empty() ? m_game.undoTakesBackDice() : m_done.back().rolled; }
    void undo();
    void redo();
    void addNote(const QString &text);
    void setDiary(Diary diary);
    void setPreferences(Preferences preferences);
    void setOrders(GeneralsOrders orders);

    void changeRules(std::shared_ptr<const Rules> rules);
    void goIntoNewYear();

    /// Whether two people at this computer are still playing, and so must not see each other's side.
    bool hasCurtain() const { return prompt() && m_game.preferences().seats.shareAComputer(); }
    void drawCurtain() { emit chairChanged(); }
    /// When Game::lookAs() allows it.
    void lookAsTheOther();

    /// In umpire mode the map's counters are corrected, not ordered.
    bool umpiring() const { return m_umpiring; }
    void setUmpiring(bool on);
    /// Why this correction cannot be made now. Empty if it can.
    QString refusalOf(const Correction &correction) const;
    /// Makes it, unless there is a refusal to return.
    QString correct(const Correction &correction);
    /// While the campaign lasts, the journal says that they were read.
    Journal openSealedDice();

    /// nullptr sets the player free.
    void setGuide(Guide *guide) { m_guide = guide; }
    const Guide *guide() const { return m_guide; }
    bool guided() const { return m_guide != nullptr; }
    /// With another moment of the same scenario.
    void replaceGame(Game game);

    /// The force that the panels describe. nullptr only when the player has none.
    const Force *selectedForce() const { return board().force(m_selected); }
    void select(ForceId force);
    /// Where the player last dropped a counter, which for scouts may be the stack that he means them to search.
    LocationId aim() const { return m_aim; }
    void aimAt(LocationId place) { m_aim = place; }
    /// The host that the field and the chart follow: the one in question, or else the latest heard of.
    HostId hostInView() const { return m_host; }

    /// The battle being fought on screen, or else the latest of this month as it ended, or nullptr.
    const Battle *battleInView() const;

    /// The siege in question, or else the latest of this month, or nullptr.
    const Siege *siegeInView() const;
    bool asksAboutASiege() const;
    /// The encounter that is being fought on screen, or nullptr.
    const Encounter *encounterInView() const
    {
        return view().encounter && !view().briefing ? &*view().encounter : nullptr;
    }

    /// The staff's best, which the map shows until this turn ends. They advise by the one that is chosen.
    const std::vector<Counsel> &plans() const { return m_plans; }
    int chosenPlan() const { return m_chosenPlan; }
    void showPlans(std::vector<Counsel> plans, int chosen = 0);

    /// The options ticked so far, for a prompt that takes several.
    const std::vector<Option> &draft() const { return m_draft; }
    void toggle(const Option &option);

signals:
    void changed();
    /// In place of changed(), when the game must go to another page: the curtain, or the other general's.
    void chairChanged();
    /// In place of changed(), since nothing has happened in the game.
    void ordersChanged();
    void thinkingBegan(const QString &meanwhile);
    void selectionChanged();
    void draftChanged();
    void plansChanged();
    void umpiringChanged();

private:
    struct Gesture {
        int answers = 1;
        bool rolled = false;
    };

    /// Undo then goes back one answer at a time.
    void forgetGestures();
    bool mayTakeLong(const Answer &answer) const;
    /// It changes the game, and returns how the change is to be shown.
    using Play = std::function<Background::Reply(Game &)>;
    /// On another thread, if there is something to say `meanwhile`.
    void play(const Play &work, const QString &meanwhile);
    QString whileHeThinks(bool mayThink) const;
    void refresh(std::optional<int> newsStart = {});

    Game m_game;
    Side m_general;
    bool m_atTheTable;
    Guide *m_guide = nullptr;
    bool m_umpiring = false;
    Journal m_journal;
    int m_newsStart = 0;
    ForceId m_selected;
    int m_forcesSeen = 0;
    HostId m_host;
    LocationId m_aim;
    std::vector<Option> m_draft;
    std::vector<Counsel> m_plans;
    int m_chosenPlan = 0;
    std::pair<int, Side> m_plansFor; ///< The month and the general.

    QList<Gesture> m_done;
    QList<Gesture> m_undone;
    Background m_thinking;
};

} // namespace scoutmaster
