// The properties on which the design rests.
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/saidlist.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

std::string stateOf(const Game &game)
{
    return stateText(game.record().state);
}

std::vector<Entry> entriesOf(const Game &game)
{
    std::vector<Entry> entries;
    for (const auto &entry : game.journal())
        entries.push_back(*entry);
    return entries;
}

using Policies = testing::TestWithParam<Policy>;

TEST_P(Policies, StraightReloadedAndForecastPlayGiveTheSameState)
{
    const int seed = 4;
    Game straight = zell(seed);
    playUntil(straight, playerFor(GetParam(), seed));

    Game interrupted = zell(seed);
    playUntil(interrupted, playerFor(GetParam(), seed), [&] {
        interrupted = reloaded(interrupted);
        return false;
    });
    EXPECT_EQ(stateOf(interrupted), stateOf(straight));
    EXPECT_TRUE(entriesOf(interrupted) == entriesOf(straight));

    State trial = openingState(straight.view().board.scenario, standardRules(), seed);
    playOut(trial, playerFor(GetParam(), seed));
    EXPECT_EQ(stateText(trial), stateOf(straight));
}

TEST_P(Policies, AlwaysEndWithALegalAnswerAndATrueLedger)
{
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Game game = seed % 3 == 0 ? Game(withChapters(testScenario(seed % 2 == 0 ? "road" : "keilig"),
                                                      std::vector<Chapter>(seed % 4 / 2, Chapter::War)),
                                         standardRules(), seed, {TypedDice::Own, true})
                                  : zell(seed);
        playUntil(game, playerFor(GetParam(), seed), [&] {
            const Board &board = game.view().board;
            EXPECT_TRUE(game.prompt()->accepts(game.prompt()->plainAnswer()));
            EXPECT_EQ(board.ledger.start + board.ledger.recruited, board.ownMen() + board.ledger.lost);
            int byCause = 0;
            for (const LedgerLine &line : board.ledger.lines)
                byCause += line.men;
            EXPECT_EQ(board.ledger.start + byCause, board.ownMen());
            for (const Stack &stack : board.stacks)
                EXPECT_FALSE(board.anyForceAt(stack.location) || board.hostAt(stack.location)
                             || (board.centreAt(stack.location) && !stack.trailOf));
            for (const Host &host : board.hosts)
                EXPECT_TRUE(!host.isOnMap() || board.hostAt(host.location) == &host);
            return HasFailure();
        });
        ASSERT_TRUE(game.view().board.ending);
        EXPECT_EQ(stateOf(reloaded(game)), stateOf(game));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Policies, testing::Values(Policy::Staff, Policy::Passive, Policy::Random));

TEST(Undo, RestoresTheIdenticalStateAndRedoTheSameDice)
{
    for (const Policy policy : {Policy::Random, Policy::Staff}) {
        Game game = zell(7);
        const Player player = playerFor(policy, 7);
        while (game.prompt()) {
            const std::string before = stateOf(game);
            const std::vector<Option> offered = game.prompt()->options;
            game.answer(player(game.view(), *game.prompt()));
            const std::string after = stateOf(game);
            game.undo();
            ASSERT_EQ(stateOf(game), before);
            ASSERT_EQ(game.prompt()->options, offered);
            game.redo();
            ASSERT_EQ(stateOf(game), after);
        }
    }
}

TEST(Undo, IsFreeBackToTheLastRollAndLeavesALineBeyondIt)
{
    Game game = zell(2);
    const std::size_t opening = game.journal().size();
    game.answer(game.prompt()->answer({{Verb::Detach, ForceId(0)}}));
    game.answer(game.prompt()->plainAnswer());
    EXPECT_FALSE(game.undoTakesBackDice());
    game.addNote("Mine");
    game.undo();
    game.undo();
    ASSERT_EQ(game.journal().size(), opening + 1);
    EXPECT_EQ(game.journal().back()->message.id, "note");

    playUntil(game, playerFor(Policy::Passive, 0), [&] { return game.undoTakesBackDice(); });
    game.undo();
    EXPECT_EQ(game.journal().back()->message.id, "undone");
}

TEST(Journal, ReadsItsValuesBackByNameAndType)
{
    const General general{"Butler", 3, OfficerId(2)};
    Message message(said::ownChoice, {.general = general, .choice = Manoeuvre::DigIn});
    EXPECT_EQ(message, Message("own_choice", {{"general", general}, {"choice", Manoeuvre::DigIn}}));
    EXPECT_FALSE(message.as(said::enemyChoice));
    EXPECT_EQ(message.as(said::ownChoice)->general.officer, general.id);
    EXPECT_EQ(message.as(said::ownChoice)->choice, Manoeuvre::DigIn);

    message.values.pop_back();
    EXPECT_EQ(message.as(said::ownChoice)->choice, std::nullopt) << "an old save may lack it";
}

TEST(Journal, ShowsEachSideOnlyWhatItSaw)
{
    GivenDiceUmpire umpire({});
    umpire.tell(Side::Enemy, said::enemyHoldsOut, {.target = 7});
    umpire.say(said::defeatCosts);
    GameRecord record = zell(2).record();
    const int opening = countOf(Game(record).journal());
    for (const Entry &entry : umpire.entries())
        record.journal.push_back(std::make_shared<const Entry>(entry));
    Game before(record);
    before.addNote("Mine");

    Game game(readSave(saveText(before.record())));
    const auto seen = [&](Side side, const Saying &saying) {
        return std::ranges::any_of(game.journal(side), [&](const auto &entry) { return entry->message.is(saying); });
    };
    EXPECT_TRUE(seen(Side::Own, said::defeatCosts) && seen(Side::Enemy, said::defeatCosts));
    EXPECT_TRUE(seen(Side::Own, said::note) && !seen(Side::Enemy, said::note));
    EXPECT_TRUE(seen(Side::Enemy, said::enemyHoldsOut) && !seen(Side::Own, said::enemyHoldsOut));
    ASSERT_EQ(countOf(game.journal()), opening + 2);
    game.answer(game.prompt()->plainAnswer());
    EXPECT_EQ(game.newsStart(), opening + 2);
}

TEST(Journal, ExplainsEveryRoll)
{
    for (int seed = 0; seed < 12; ++seed) {
        Game game(zell(0).view().board.scenario, standardRules(), seed, {TypedDice::All});
        std::size_t asked = 0;
        playUntil(game, playerFor(seed % 2 == 0 ? Policy::Staff : Policy::Random, seed), [&] {
            asked += game.prompt()->kind == PromptKind::Dice ? 1 : 0;
            return false;
        });
        std::size_t told = 0;
        for (const auto &entry : game.journal())
            told += entry->rolls.size() - std::ranges::count_if(entry->rolls, [](const RecordedRoll &roll) {
                        return roll.roller == Roller::Sealed || roll.roller == Roller::Program;
                    });
        EXPECT_EQ(told, asked) << seed;
    }
}

TEST(TypedDice, RefuseImpossibleFacesAndNeverReopenARoll)
{
    Game game(testScenario("keilig"), standardRules(), 1);
    playUntil(game, playerFor(Policy::Passive, 0), [&] { return game.prompt()->kind == PromptKind::Skirmish; });
    game.setPreferences({TypedDice::Own});
    game.answer(game.prompt()->answer({game.prompt()->options.front()}));
    const Prompt prompt = *game.prompt();
    EXPECT_EQ(prompt.diceName, "own_aggression") << "the enemy's commitment is not the player's roll";
    for (const std::vector<int> &faces : {std::vector{7, 1}, {0, 1}, {3}, {1, 2, 3}})
        EXPECT_FALSE(prompt.accepts(prompt.answer({}, faces)));
    game.setPreferences({TypedDice::All});
    EXPECT_EQ(game.prompt()->diceName, "own_aggression");
}

TEST(OpenStep, KeepsTheAnswersThatStillFitAndAsksAgain)
{
    Game game(testScenario("keilig"), standardRules(), 1, {TypedDice::All});
    for (int roll = 0; roll < 3; ++roll)
        game.answer(game.prompt()->answer({}, {1}));
    GameRecord record = game.record();
    record.answers[1].dice = "a_roll_of_an_older_rule";
    EXPECT_EQ(Game(record).record().answers.size(), 1);
}

TEST(Sealed, AnEncountersStrengthStaysOutOfTheJournalUntilItEnds)
{
    DicedGame played = closedToAnEncounter();
    const auto told = [&] { return played.said("strength_known") || played.said("strength_blunder"); };
    played.game = reloaded(played.game);
    EXPECT_FALSE(told());
    while (played.board().battles.empty())
        played.goOn();
    EXPECT_TRUE(told());
}

TEST(Sealed, NoViewOrChronicleHoldsAnObjectiveOrAHostStillToCome)
{
    Game game = zell(0);
    const auto hasObjective = [&] {
        const std::vector<Host> &hosts = game.record().state.board.hosts;
        return game.prompt() && game.chronicle().size() > 2 && !hosts.empty() && hosts[0].objective.centre;
    };
    for (int seed = 0; seed < 20 && !hasObjective(); ++seed) {
        game = zell(seed);
        playUntil(game, playerFor(Policy::Passive, 0), hasObjective);
    }
    ASSERT_TRUE(hasObjective());
    const Game opened = reloaded(game);
    for (const Board *board :
         {&game.view().board, game.chronicle().back().get(), &opened.view().board, opened.chronicle().back().get()}) {
        EXPECT_EQ(board->scenario->texts.source, "");
        for (const HostListing &listing : board->scenario->hosts)
            EXPECT_TRUE(listing.general.name.empty() && listing.size == 0 && listing.regiments.empty());
        for (const Host &host : board->hosts)
            EXPECT_FALSE(host.objective.centre || host.objective.army);
    }
    EXPECT_EQ(stateOf(Game(game.view().board.scenario, standardRules(), 3)), stateOf(zell(3)));
}

TEST(Officers, HaveOneRecordThatEveryCopyFollows)
{
    Game game = zell(2);
    game.answer(game.prompt()->answer({{Verb::Detach, ForceId(0)}}));
    game.answer(game.prompt()->answer({game.prompt()->options.front()}));
    GameRecord record = game.record();
    record.state.board.officers.at(record.state.board.forces[0].general.id.index()).ability = 6;
    const Board board = readSave(saveText(record)).state.board;
    ASSERT_EQ(board.forces.size(), 2);
    for (const Force &force : board.forces)
        EXPECT_EQ(std::tuple(force.general.name, force.general.ability), std::tuple("Keilig", 6));
    EXPECT_EQ(board.spareGenerals.at(0).ability, 3);
}

TEST(OpenStep, FindsItsSquadronsByIdWhenTheirListHasChanged)
{
    Game game(testScenario("keilig"), standardRules(), 1);
    playUntil(game, playerFor(Policy::Passive, 0), [&] { return game.prompt()->kind == PromptKind::Skirmish; });
    game.setPreferences({TypedDice::All});
    game.answer(game.prompt()->answer({option::squadron(1)}));
    GameRecord record = readSave(saveText(game.record()));
    Regiments &regiments = record.state.board.forces[0].regiments;
    Regiment newcomers = regiments.front();
    newcomers.id = RegimentId(9);
    regiments.insert(regiments.begin(), newcomers);
    EXPECT_EQ(Game(record).record().answers.at(0).picks, std::vector{option::squadron(9)});
}

} // namespace
} // namespace scoutmaster
