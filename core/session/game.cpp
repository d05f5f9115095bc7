#include "core/session/game.h"

#include "core/campaign/chapters/winter/newyear.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/saidlist.h"
#include "core/session/postbook.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace scoutmaster {
namespace {

constexpr std::size_t undoDepth = 500;

bool isSealed(const Entry &entry)
{
    return std::ranges::find(entry.rolls, Roller::Sealed, &RecordedRoll::roller) != entry.rolls.end();
}

/// The player's own lines, which an undo must not wipe.
bool outlivesUndo(const std::shared_ptr<const Entry> &entry)
{
    return entry->message.is(said::note, said::undone, said::sealsOpened);
}

std::shared_ptr<const Board> chronicled(const State &state, Side general)
{
    auto board = std::make_shared<Board>(general == state.board.general() ? knownOf(state.board, state)
                                                                          : viewOfGeneral(state, general).board);
    // The journal tells what became of people, and a copy of them all for each month would swell a save.
    board->story.reset();
    return board;
}

/// Until the keeper names them, people go by the names of their generals.
std::shared_ptr<const PostBook> blankBook(const Scenario &scenario, const Preferences &preferences)
{
    auto book = std::make_shared<PostBook>();
    for (const Side side : bothSides)
        if (preferences.seats[side] == Seat::Here || preferences.seats[side] == Seat::Post)
            book->people[side] = {
                {side == Side::Own ? scenario.armies.front().general.name : scenario.hosts.front().general.name}};
    book->deeds.add({.input = PastInput{.preferences = preferences}});
    return book;
}

std::shared_ptr<const Entry> dated(Entry entry, const State &state)
{
    entry.month = state.board.month;
    return std::make_shared<const Entry>(std::move(entry));
}

} // namespace

Journal sealedAmong(Journal journal)
{
    std::erase_if(journal, [](const auto &entry) { return entry->isSeenBy(Side::Own); });
    return journal;
}

Game::Game(const std::shared_ptr<const Scenario> &scenario, std::shared_ptr<const Rules> rules, std::uint64_t seed,
           Preferences preferences, Workers workers)
    : m_workers(std::move(workers))
{
    m_record.seed = seed;
    m_record.preferences = preferences;
    m_record.state = preferences.seats.areGenerals() ? openingOfGenerals(scenario, rules, seed)
                                                     : openingState(scenario, std::move(rules), seed);
    // Orders are written before a month begins.
    if (preferences.seats.anyByPost()) {
        m_record.state.agenda.back().kind = TaskKind::NextMonth;
        m_record.post = blankBook(*withSecrets(scenario), preferences);
    }
    keepKnownScenario(m_record.state);
    chronicle(m_record.state, false);
    playOn();
}

Game::Game(GameRecord record, Workers workers) : m_record(std::move(record)), m_workers(std::move(workers))
{
    keepKnownScenario(m_record.state);
    const int entries = countOf(m_record.journal);
    if (isDispatch())
        m_lookingAs = post()->envelope->to.side;
    playOn();
    // Of what he has seen, or the recap would tell how much was sealed.
    int recap = 3;
    for (m_newsStart = entries; m_newsStart > 0 && recap > 0;)
        recap -= m_record.journal[--m_newsStart]->isSeenBy(viewer()) ? 1 : 0;
    // By post, the whole of the latest month is news.
    if (post())
        m_newsStart = static_cast<int>(std::ranges::count_if(
            m_record.journal, [&](const auto &entry) { return entry->month < m_view.board.month; }));
    m_hisNewsStart = m_newsStart;
}

void Game::lookAs(Side general)
{
    if (!m_record.state.board.ending && !post())
        return;
    m_lookingAs = general;
    showChosenSide();
}

void Game::showChosenSide()
{
    const Seats &seats = m_record.preferences.seats;
    const bool isNeutral = seats[seats.keeper()] != Seat::Here;
    if (m_lookingAs && m_record.state.board.rival && (!m_prompt || (m_prompt->kind == PromptKind::Post && isNeutral)))
        m_view = viewOfGeneral(m_record.state, *m_lookingAs);
}

bool Game::isDispatch() const
{
    return post() && post()->envelope;
}

bool Game::takesAnswers() const
{
    return m_prompt && m_prompt->kind != PromptKind::Post && !isDispatch();
}

bool Game::hasCunningGeneral() const
{
    const auto standsIn = [this](Side side) { return m_record.orders[side] && m_record.orders[side]->cunningStandIn; };
    return preferences().seats.anyCunning() || (takesAnswers() && std::ranges::any_of(bothSides, standsIn));
}

bool Game::mayGoIntoNewYear() const
{
    return !post() && scoutmaster::mayGoIntoNewYear(m_record.state.board);
}

GeneralsOrders Game::orders() const
{
    if (post() && post()->draft)
        return stillInForce(m_view.board, *post()->draft);
    const std::shared_ptr<const GeneralsOrders> &written = m_record.orders[viewer()];
    return written ? ordersLeft(m_view.board, *written) : GeneralsOrders();
}

void Game::setOrders(GeneralsOrders orders)
{
    if (!post()) {
        m_record.orders[viewer()] = std::make_shared<const GeneralsOrders>(std::move(orders));
        return;
    }
    auto book = std::make_shared<PostBook>(*post());
    book->draft = std::move(orders);
    m_record.post = std::move(book);
}

void Game::enterInBook(PastInput input, Side side)
{
    if (isDispatch())
        return;
    auto book = std::make_shared<PostBook>(*post());
    input.entries = 0;
    input.rolled = false;
    book->deeds.add({.to = {side}, .input = std::move(input)});
    m_record.post = std::move(book);
}

View Game::viewAtTheTable(Side general) const
{
    return m_view.briefing && general != viewer() ? viewOfGeneral(m_record.state, general) : m_view;
}

void Game::followChair(Side before)
{
    if (viewer() == before || post())
        return;
    std::swap(m_newsStart, m_hisNewsStart);
    m_undo.clear();
    m_redo.clear();
}

void Game::chronicle(const State &state, bool replaces)
{
    const auto enter = [&](std::vector<std::shared_ptr<const Board>> &months, Side general) {
        (replaces ? months.back() : months.emplace_back()) = chronicled(state, general);
    };
    enter(m_record.chronicle, state.board.rival ? Side::Own : state.board.general());
    if (state.board.rival)
        enter(m_record.secondChronicle, Side::Enemy);
}

void Game::answer(const Answer &answer)
{
    perform(answer);
}

bool Game::mayCorrect() const
{
    // Once the dispatches have gone, the keeper might be correcting for what the orders say.
    if (post())
        return m_prompt && m_prompt->kind == PromptKind::Post && !isDispatch() && !post()->sending();
    constexpr std::array openings{PromptKind::PlaceMarker, PromptKind::CentreSearch, PromptKind::Orders,
                                  PromptKind::Skirmish,    PromptKind::Manoeuvre,    PromptKind::NextMonth,
                                  PromptKind::Siege,       PromptKind::Governor};
    return m_prompt && m_record.answers.empty() && std::ranges::count(openings, m_prompt->kind) > 0;
}

void Game::correct(const Correction &correction)
{
    perform(correction);
}

void Game::changeRules(std::shared_ptr<const Rules> rules)
{
    perform(std::move(rules));
}

void Game::goIntoNewYear()
{
    perform(NewYear());
}

const Rules &Game::rulesAt(int entry) const
{
    const auto former = std::ranges::upper_bound(m_record.formerRules, entry, {},
                                                 [this](const FormerRules &each) { return seenAmong(each.entries); });
    return former == m_record.formerRules.end() ? *m_record.state.board.rules : *former->rules;
}

Game Game::withFreshDice(std::uint64_t seed) const
{
    GameRecord record = m_record;
    record.undoTrail = {};
    record.seed = seed;
    record.state.generator = Generator::seeded(seed);
    record.preferences = {.opponent = record.preferences.opponent, .seats = record.preferences.seats};
    return Game(std::move(record));
}

Journal Game::journal(Side side) const
{
    Journal seen;
    seen.reserve(m_record.journal.size() + m_openEntries.size());
    for (const Journal *part : {&m_record.journal, &m_openEntries})
        std::ranges::copy_if(*part, std::back_inserter(seen), [&](const auto &entry) { return entry->isSeenBy(side); });
    return seen;
}

int Game::seenAmong(int entries) const
{
    const int closed = countOf(m_record.journal);
    int seen = 0;
    for (int i = 0; i < std::min(entries, closed + countOf(m_openEntries)); ++i)
        seen += (i < closed ? m_record.journal[i] : m_openEntries[i - closed])->isSeenBy(viewer()) ? 1 : 0;
    return seen;
}

void Game::setPreferences(Preferences preferences)
{
    if (preferences.seats.areGenerals() != m_record.preferences.seats.areGenerals())
        throw std::invalid_argument("the dice cannot take or leave a seat");
    if (preferences.seats != m_record.preferences.seats && (post() || preferences.seats.anyByPost()))
        throw std::invalid_argument("a game is by post, or not, from first to last");
    if (post() && m_prompt && preferences != m_record.preferences)
        enterInBook({.preferences = preferences}, Side::Own);
    m_record.preferences = preferences;
    notePreferences();
    const Side before = viewer();
    playOn();
    followChair(before);
}

Journal Game::openSealedDice()
{
    if (!m_view.board.ending && m_view.board.scenario->general)
        return {};
    if (!m_view.board.ending)
        write(Message(said::sealsOpened), Side::Own);
    if (!m_view.board.scenario->general)
        return sealedAmong(m_record.journal);
    Journal sealed;
    std::ranges::copy_if(m_record.journal, std::back_inserter(sealed),
                         [&](const auto &entry) { return entry->sealed && entry->seenBy == viewer(); });
    return sealed;
}

void Game::addNote(std::string_view text, std::optional<Side> writer)
{
    write(Message(said::note, {.text = text}), writer.value_or(viewer()));
}

void Game::undo()
{
    if (!canUndo())
        return;
    if (m_undo.empty())
        retrace();
    const bool tookBackDice = undoTakesBackDice();
    Checkpoint checkpoint = std::move(m_undo.back());
    m_undo.pop_back();
    m_redo.push_back(std::move(checkpoint.input));

    Journal &journal = m_record.journal;
    journal.erase(std::remove_if(journal.begin() + checkpoint.entries, journal.end(), std::not_fn(outlivesUndo)),
                  journal.end());
    checkpoint.position.preferences = m_record.preferences;
    checkpoint.position.orders = m_record.orders;
    m_record.goBackTo(std::move(checkpoint.position));
    m_record.chronicle.back() = std::move(checkpoint.lastMonth.first);
    if (checkpoint.lastMonth.second)
        m_record.secondChronicle.back() = std::move(checkpoint.lastMonth.second);
    m_rollsCommitted = checkpoint.rollsCommitted;
    m_newsStart = checkpoint.newsStart;
    m_record.undoTrail = std::move(checkpoint.undoTrail);
    notePreferences();
    if (tookBackDice)
        write(Message(said::undone), viewer());
    playOn();
}

void Game::redo()
{
    if (!canRedo())
        return;
    const Input input = std::move(m_redo.back());
    m_redo.pop_back();
    if (const auto *whole = std::get_if<std::shared_ptr<const GameRecord>>(&input)) {
        m_undo.push_back(checkpoint(input));
        Diary diary = std::move(m_record.diary);
        m_record = **whole;
        m_record.diary = std::move(diary);
        playOn();
    } else if (allows(input)) {
        apply(input);
    } else {
        // A change of who rolls has changed the question.
        m_redo.clear();
    }
}

bool Game::allows(const Input &input) const
{
    if (const auto *correction = std::get_if<Correction>(&input))
        return mayCorrect()
               && !objectionTo(m_record.state.board.rival ? m_view.board : m_record.state.board, *correction);
    if (std::holds_alternative<NewYear>(input))
        return mayGoIntoNewYear();
    const auto *answer = std::get_if<Answer>(&input);
    return m_prompt && (!answer || (takesAnswers() && m_prompt->accepts(*answer)));
}

void Game::perform(const Input &input)
{
    if (!allows(input))
        throw std::invalid_argument("not allowed at the open prompt");
    m_redo.clear();
    apply(input);
}

void Game::takeUpRules()
{
    if (!m_record.comingRules || !m_record.answers.empty() || m_record.state.engagement)
        return;
    // A month by post is played by the tables that its dispatches had.
    if (post() && (isDispatch() || post()->sending() || m_record.state.agenda.front().kind != TaskKind::NextMonth))
        return;
    std::shared_ptr<const Rules> &rules = m_record.state.board.rules;
    const std::shared_ptr<const Rules> former =
        std::exchange(rules, *std::exchange(m_record.comingRules, std::nullopt));
    m_record.formerRules.push_back({countOf(m_record.journal), former});
    m_record.state.board.earlierRules.push_back(former);
    ++m_record.state.board.rulesVersion;
    for (const TableId id : allOf<TableId>())
        if (!(*rules)[id].hasRowsOf((*former)[id]))
            write(Message(said::tableChanged, {.table = id}));
}

Game::Checkpoint Game::checkpoint(const Input &input) const
{
    return {m_record,
            countOf(m_record.journal),
            m_newsStart,
            rollsMade(),
            m_rollsCommitted,
            {m_record.chronicle.back(), m_record.secondChronicle.empty() ? nullptr : m_record.secondChronicle.back()},
            input,
            m_record.undoTrail};
}

void Game::apply(const Input &input)
{
    m_undo.push_back(checkpoint(input));
    UndoTrail &undoTrail = m_record.undoTrail;
    PastInput past{.entries = countOf(m_record.journal)};
    if (!undoTrail.start || (*undoTrail.start)->state.board.month != m_record.state.board.month)
        undoTrail = {std::make_shared<const Position>(m_record), {}};
    if (m_undo.size() > undoDepth)
        m_undo.pop_front();
    const auto *answer = std::get_if<Answer>(&input);
    // Typing a die only carries on what the last decision began.
    if (!answer || answer->kind != PromptKind::Dice)
        m_newsStart = countOf(m_record.journal) + countOf(m_openEntries);
    if (answer)
        past.answer = m_record.answers.emplace_back(m_prompt->withIds(*answer));
    else if (const auto *correction = std::get_if<Correction>(&input))
        m_record.state.next({{.kind = TaskKind::Correct, .correction = past.correction = *correction}}, viewer());
    else if (std::holds_alternative<NewYear>(input))
        m_record.state.next({{TaskKind::NewYear}});
    else
        past.rules = m_record.comingRules = std::get<std::shared_ptr<const Rules>>(input);
    const Side before = viewer();
    if (post())
        enterInBook(past, before);
    playOn();
    past.rolled = m_undo.back().rolls != rollsMade();
    followChair(before);
    if (post() || (past.rolled && m_record.preferences.seats.keepSecrets()))
        m_undo.clear();
    // A new year changes the scenario, of which a save holds only one. Nor does it hold two boards twice over.
    if (std::holds_alternative<NewYear>(input) || m_record.state.board.rival || post())
        undoTrail = {};
    else
        undoTrail.inputs.push_back(std::make_shared<const PastInput>(std::move(past)));
}

void Game::playOn()
{
    m_prompt.reset();
    m_openEntries.clear();
    m_rollsInHand.clear();
    m_rollsOpen = 0;
    while (!m_record.state.agenda.empty()) {
        takeUpRules();
        State working = m_record.state;
        StepUmpire umpire(working, m_record.answers, m_record.orders, m_record.preferences);
        umpire.thinkWith(m_workers);
        try {
            runStep(working, umpire);
        } catch (Pause &pause) {
            m_prompt = std::move(pause.prompt);
            m_view = viewOf(working);
            for (const Entry &entry : umpire.entries())
                if (!isSealed(entry))
                    m_openEntries.push_back(dated(entry, working));
            std::ranges::copy_if(umpire.rollsNotYetTold(), std::back_inserter(m_rollsInHand),
                                 [](const RecordedRoll &roll) { return roll.roller != Roller::Sealed; });
            m_rollsOpen = umpire.rollsMade();
            showChosenSide();
            return;
        }
        commit(std::move(working), umpire);
    }
    m_view = m_record.state.board.rival ? viewOfGeneral(m_record.state, m_record.preferences.seats.keeper())
                                        : viewOf(m_record.state);
    showChosenSide();
}

void Game::commit(State state, const StepUmpire &umpire)
{
    if (!state.engagement)
        std::ranges::move(std::exchange(m_record.sealed, {}), std::back_inserter(m_record.journal));
    for (const Entry &entry : umpire.entries())
        (isSealed(entry) && state.engagement ? m_record.sealed : m_record.journal).push_back(dated(entry, state));
    const TaskKind done = m_record.state.agenda.front().kind;
    if (state.board.monthsPlayed >= countOf(m_record.chronicle))
        chronicle(state, false);
    else if (done == TaskKind::RaiseArmies
             || (state.board.monthsPlayed > state.board.month && done == TaskKind::Correct))
        chronicle(state, true);
    m_record.state = std::move(state);
    keepKnownScenario(m_record.state);
    m_record.answers.clear();
    m_rollsCommitted += umpire.rollsMade();
}

void Game::write(Message message, std::optional<Side> seenBy)
{
    m_record.journal.push_back(dated({0, std::move(message), {}, seenBy}, m_record.state));
}

} // namespace scoutmaster
