// A game in play: its question, its answers, its journal, and undo.
#pragma once

#include "core/session/diary.h"
#include "core/session/stepumpire.h"
#include "core/view/view.h"

#include <deque>
#include <thread>
#include <variant>

namespace scoutmaster {

struct PostBook;

/// Tables that were once in force.
struct FormerRules {
    int entries = 0; ///< The length of the journal when they gave way.
    std::shared_ptr<const Rules> rules;
};

/// Where play stands: all of a game but its past. A save holds one, and an undo goes back to one.
struct Position {
    State state;                 ///< As the last finished step left it.
    std::vector<Answer> answers; ///< To the step that is open.
    Journal sealed;              ///< Entries held back until the battle is over.
    /// Waiting for the open step, or the battle, to end.
    std::optional<std::shared_ptr<const Rules>> comingRules;
    Preferences preferences;
    OrdersInForce orders;
};

/// One thing that the player has done. It is one of the first four.
struct PastInput {
    std::optional<Answer> answer{};
    std::optional<Correction> correction{};
    std::optional<std::shared_ptr<const Rules>> rules{};
    std::optional<Preferences> preferences{};
    int entries = 0; ///< The length of the journal before it.
    bool rolled = false;
};

/// From which the undo of an earlier sitting is made again. Nothing else depends on it.
struct UndoTrail {
    std::optional<std::shared_ptr<const Position>> start; ///< At the first question of the month.
    std::vector<std::shared_ptr<const PastInput>> inputs;
};

/// All that a save holds. Copying it is cheap.
struct GameRecord : Position {
    /// Cuts off the months and changes of rules that came after it. The journal is left to the caller.
    void goBackTo(Position earlier);

    std::uint64_t seed = 0;
    Journal journal;
    /// The board at the start, and at the end of each month played.
    std::vector<std::shared_ptr<const Board>> chronicle;
    std::vector<std::shared_ptr<const Board>> secondChronicle; ///< Likewise, for a second general.
    std::vector<FormerRules> formerRules;
    UndoTrail undoTrail;
    Diary diary;
    Diary secondDiary;                    ///< A second general's.
    std::shared_ptr<const PostBook> post; ///< Only if a seat is by post.
};

/// Those that the player has not seen.
Journal sealedAmong(Journal journal);

class Game
{
public:
    Game(const std::shared_ptr<const Scenario> &scenario, std::shared_ptr<const Rules> rules, std::uint64_t seed,
         Preferences preferences = {}, Workers workers = everyCore());
    /// Takes up a game where it was left.
    explicit Game(GameRecord record, Workers workers = everyCore());

    /// None once the game is over.
    const std::optional<Prompt> &prompt() const { return m_prompt; }
    /// Not in a dispatch, nor while a month waits for the post: see core/post/keeper.h.
    bool takesAnswers() const;
    /// Plays on to the next question. It is a std::invalid_argument unless takesAnswers(), and the prompt accepts it.
    void answer(const Answer &answer);

    const View &view() const { return m_view; }
    /// Whose view, journal and chronicle these are: the general who is asked or, failing that, the keeper.
    Side viewer() const { return m_view.board.general(); }
    /// Whether it is between two generals, and holds the boards of both.
    bool hasBothSides() const { return !m_record.secondChronicle.empty(); }
    /// Either side may be looked at once a game between two generals has ended, and between months by a neutral keeper.
    void lookAs(Side general);
    /// While a battle waits on the table, either general's view, for his briefing. At other times it is view().
    View viewAtTheTable(Side general) const;
    /// What this side has seen, with the entries of the open step.
    Journal journal(Side side) const;
    Journal journal() const { return journal(viewer()); }
    /// How many of the first so many entries, of both sides, are in journal().
    int seenAmong(int entries) const;
    /// Where in journal() the results of the latest answer begin.
    int newsStart() const { return seenAmong(m_newsStart); }
    /// Rolls of the open step that no entry has told yet, for a player who is typing the next.
    const std::vector<RecordedRoll> &rollsInHand() const { return m_rollsInHand; }
    std::uint64_t seed() const { return m_record.seed; }
    const Preferences &preferences() const { return m_record.preferences; }
    /// The board at the start, and at the end of each month played.
    const std::vector<std::shared_ptr<const Board>> &chronicle() const
    {
        return showsSecond() ? m_record.secondChronicle : m_record.chronicle;
    }

    /// For saving only: it holds what is sealed.
    const GameRecord &record() const { return m_record; }
    /// A cheap copy, with nothing to undo.
    Game snapshot() const;
    /// Likewise, but the program rolls all the dice from here on, from another seed.
    Game withFreshDice(std::uint64_t seed) const;

    /// nullptr unless a seat is by post.
    const PostBook *post() const { return m_record.post.get(); }
    bool isDispatch() const;
    /// The viewer's. By post they are a draft, until they are sent. No undo touches them.
    GeneralsOrders orders() const;
    void setOrders(GeneralsOrders orders);
    /// Adds a line to the journals of both sides.
    void tellBoth(Message message) { write(std::move(message)); }

    void setPreferences(Preferences preferences);
    /// For a cunning general or commander. Threads change nothing, but a general who is stopped takes the best that he
    /// has. By post that could not be proved, so whoever stops him there must go back to the game as it was.
    void thinkWith(Workers workers) { m_workers = std::move(workers); }
    const Workers &workers() const { return m_workers; }
    /// Whether one holds a seat, or stands in for the month that is being played.
    bool hasCunningGeneral() const;
    /// The entries that only the enemy has seen. While the campaign lasts, a line in the journal says that they were
    /// read.
    Journal openSealedDice();
    /// In the viewer's journal, unless another general wrote it.
    void addNote(std::string_view text, std::optional<Side> writer = {});
    const Diary &diary() const { return showsSecond() ? m_record.secondDiary : m_record.diary; }
    void setDiary(Diary diary) { (showsSecond() ? m_record.secondDiary : m_record.diary) = std::move(diary); }

    /// Whether play stands between two steps of a campaign, where the umpire may step in.
    bool mayCorrect() const;
    /// It is a std::invalid_argument unless mayCorrect(), and objectionTo() has none.
    void correct(const Correction &correction);

    /// Takes effect as soon as no roll or battle is half done, with a line in the journal for each table changed.
    void changeRules(std::shared_ptr<const Rules> rules);
    /// The tables by which this entry of journal() was decided.
    const Rules &rulesAt(int entry) const;
    /// The first entry of journal() that today's tables decided.
    int firstUnderPresentRules() const
    {
        return m_record.formerRules.empty() ? 0 : seenAmong(m_record.formerRules.back().entries);
    }
    /// A change that waits for its moment, or nullptr.
    std::shared_ptr<const Rules> comingRules() const { return m_record.comingRules.value_or(nullptr); }

    bool mayGoIntoNewYear() const;
    /// Carries a finished campaign on for another year. It is a std::invalid_argument unless mayGoIntoNewYear().
    void goIntoNewYear();

    /// A game that was taken up from a record can be undone to the start of its month.
    bool canUndo() const { return !m_undo.empty() || lastInput(); }
    /// Whether undoing would take back a roll. That leaves a line in the journal.
    bool undoTakesBackDice() const;
    /// Whether it must first play the month again, which may take seconds.
    bool undoReplays() const { return m_undo.empty() && canUndo(); }
    void undo();
    bool canRedo() const { return !m_redo.empty(); }
    void redo();

private:
    static Workers everyCore() { return {static_cast<int>(std::thread::hardware_concurrency())}; }

    struct NewYear {
    };
    /// A whole record is the redo of an undo that could not go step by step.
    using Input =
        std::variant<Answer, Correction, std::shared_ptr<const Rules>, NewYear, std::shared_ptr<const GameRecord>>;

    struct Checkpoint {
        Position position;
        int entries = 0;
        int newsStart = 0;
        int rolls = 0;
        int rollsCommitted = 0;
        std::pair<std::shared_ptr<const Board>, std::shared_ptr<const Board>>
            lastMonth; ///< Which a correction at the month's end replaces.
        Input input;
        UndoTrail undoTrail;
    };

    bool showsSecond() const { return viewer() == Side::Enemy && hasBothSides(); }
    /// After play has gone on from a question to this general.
    void followChair(Side before);
    bool allows(const Input &input) const;
    Checkpoint checkpoint(const Input &input) const;
    /// The latest that can be undone, or nullptr.
    const PastInput *lastInput() const;
    void notePreferences();
    /// By post, where nothing is undone and all must be open to proof.
    void enterInBook(PastInput input, Side side);
    void showChosenSide();
    void retrace();
    void perform(const Input &input);
    void apply(const Input &input);
    void takeUpRules();
    /// Adds the board as it stands to each chronicle, or puts it in the place of the last.
    void chronicle(const State &state, bool replaces);
    void playOn();
    void commit(State state, const StepUmpire &umpire);
    void write(Message message, std::optional<Side> seenBy = {});
    int rollsMade() const { return m_rollsCommitted + m_rollsOpen; }

    GameRecord m_record;
    std::optional<Prompt> m_prompt;
    View m_view;
    std::optional<Side> m_lookingAs;
    Journal m_openEntries;
    std::vector<RecordedRoll> m_rollsInHand;
    int m_newsStart = 0;
    int m_hisNewsStart = 0; ///< For the general who is out of the chair.
    int m_rollsCommitted = 0;
    int m_rollsOpen = 0;
    std::deque<Checkpoint> m_undo;
    std::vector<Input> m_redo;
    Workers m_workers;
};

/// From the seed, either of two people could work out the other's armies.
inline bool mayTellSeed(const Game &game)
{
    return game.view().board.ending || !game.preferences().seats.keepSecrets();
}

} // namespace scoutmaster
