// Corrections and changes of rule in mid-game.
#include "core/opponent/policy.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

/// Any kind, about anything on the board, and often impossible.
Correction someCorrection(const Board &board, Generator &dice)
{
    const auto below = [&](int count) { return dice.roll(std::max(1, count)) - 1; };
    const auto somewhere = [&] { return LocationId(below(countOf(board.map().locations))); };
    Correction wanted{allOf<CorrectionKind>()[below(countOf(allOf<CorrectionKind>()))]};
    wanted.force = board.forces[below(countOf(board.forces))].id;
    wanted.host = HostId(below(2));
    wanted.from = somewhere();
    wanted.place = somewhere();
    wanted.item = below(4);
    wanted.count = below(3);
    wanted.number = below(below(2) == 0 ? 6 : 4000);
    return wanted;
}

TEST(Corrections, AreJournalledUndoneSavedAndPlayedOnFrom)
{
    std::set<CorrectionKind> made;
    for (int seed = 0; seed < 12 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Game game(testScenario(seed % 4 == 0 ? "keilig" : "road"), standardRules(), seed,
                  {seed % 3 == 0 ? TypedDice::All : TypedDice::None});
        Generator dice = Generator::seeded(seed, 7);
        const Player player = leavingBattlesToOfficers(playerFor(seed % 2 == 0 ? Policy::Staff : Policy::Random, seed));
        while (game.prompt()) {
            const Correction wanted = someCorrection(game.view().board, dice);
            if (!game.mayCorrect() || objectionTo(game.view().board, wanted)) {
                EXPECT_THROW(game.correct(wanted), std::invalid_argument);
                game.answer(player(game.view(), *game.prompt()));
                continue;
            }
            const std::string before = stateText(game.record().state);
            const std::size_t entries = game.journal().size();
            game.correct(wanted);
            ASSERT_THAT(game.journal().at(entries)->message.id, testing::StartsWith("umpire_"));
            const std::string after = stateText(game.record().state);
            game.undo();
            ASSERT_EQ(stateText(game.record().state), before);
            game.redo();
            ASSERT_EQ(stateText(game.record().state), after);

            game = reloaded(game);
            const Board &board = game.view().board;
            ASSERT_EQ(board.ledger.start + board.ledger.recruited, board.ownMen() + board.ledger.lost);
            made.insert(wanted.kind);
        }
    }
    EXPECT_EQ(made.size(), allOf<CorrectionKind>().size());
}

TEST(Corrections, MakeAndBreakContact)
{
    DicedGame played(testScenario("keilig"));
    played.goOnTo(PromptKind::Skirmish);
    const LocationId field = played.board().hosts[0].location;
    played.game.setPreferences({});
    played.game.correct({.kind = CorrectionKind::MoveHost, .host = HostId(0), .place = LocationId(0)});
    EXPECT_FALSE(played.board().hosts[0].contact);
    played.goOnTo(PromptKind::NextMonth);
    played.game.correct({.kind = CorrectionKind::MoveForce, .force = ForceId(0), .place = LocationId(20)});
    played.game.correct({.kind = CorrectionKind::MoveHost, .host = HostId(0), .place = LocationId(20)});
    EXPECT_NE(field, LocationId(20));
    EXPECT_EQ(played.board().hosts[0].contact.value().range, Range::Near);
}

TEST(Corrections, OfAReportMoveTheEstimate)
{
    Game game(testScenario("keilig"), standardRules(), 1);
    EXPECT_EQ(objectionTo(game.view().board, {.kind = CorrectionKind::Report, .host = HostId(0), .number = 1}),
              Objection::LastReport);
    game.correct({.kind = CorrectionKind::Report, .host = HostId(0), .item = 1, .count = 6, .number = 3250});
    EXPECT_EQ(game.view().board.hosts[0].estimate(), 3100);
}

TEST(Corrections, HoweverWildLeaveASaveThatOpens)
{
    Game game(testScenario("keilig"), standardRules(), 1);
    for (int turn = 0; turn < 2; ++turn) {
        game.correct({.kind = CorrectionKind::Datum, .host = HostId(0), .number = 1});
        game.correct({.kind = CorrectionKind::Report, .host = HostId(0), .count = 1, .number = 1'000'000});
        game.correct({.kind = CorrectionKind::Datum, .host = HostId(0), .number = 1'000'000});
    }
    EXPECT_EQ(reloaded(game).view().board.hosts[0].estimate(), 10'000'000);
}

TEST(ChangedRules, WaitForTheOpenRollAndLeaveOldEntriesTheirTables)
{
    const auto sent = [](const Rules &rules) { return rules[TableId::EnemyCommitment].band(7).cells.front(); };
    DicedGame played(testScenario("keilig"));
    played.goOnTo(PromptKind::Skirmish);
    Game &game = played.game;
    game.answer(played.prompt().answer({played.prompt().options.front()}));
    game.answer(played.prompt().answer({}, {3, 4}));
    game.changeRules(readRules("[enemy_commitment]\nrows = [['2-12', 10]]"));
    EXPECT_FALSE(played.said("table_changed"));

    game = reloaded(game);
    played.goOnTo(PromptKind::Manoeuvre);
    EXPECT_EQ(played.said("skirmish_committed")->number("enemy"), 625);
    ASSERT_TRUE(played.said("table_changed"));
    EXPECT_EQ(played.said("table_changed")->find("table")->text, "table.enemy_commitment");

    game = reloaded(game);
    const int last = countOf(game.journal()) - 1;
    EXPECT_EQ(sent(game.rulesAt(last - 1)), 125);
    EXPECT_EQ(sent(game.rulesAt(last)), 10);
    EXPECT_EQ(sent(*played.board().rules), 10);
}

TEST(Corrections, AtTheMonthsEndReachTheChronicle)
{
    DicedGame played(testScenario("road"));
    played.goOnTo(PromptKind::NextMonth);
    played.game.correct(
        {.kind = CorrectionKind::Holder, .place = played.place("Home"), .number = static_cast<int>(Owner::Enemy)});
    EXPECT_EQ(played.game.record().chronicle.back()->ending.value().cause, EndCause::CapitalLost);
    played.game.undo();
    EXPECT_FALSE(played.game.record().chronicle.back()->ending);
}

TEST(ChangedRules, LeavePastMonthsTheirScoreAfterAReload)
{
    DicedGame played(testScenario("road"));
    played.goOnTo(PromptKind::NextMonth);
    played.game.changeRules(readRules("[centres]\nrows = [['capital', 3, 4, 200, 9]]"));
    played.goOn();
    played.goOnTo(PromptKind::NextMonth);
    const Game again = reloaded(played.game);
    std::vector<int> points;
    for (const auto &month : again.record().chronicle)
        points.push_back(month->pointsFor(CentreId(0)));
    EXPECT_THAT(points, testing::ElementsAre(4, 4, 9));
}

TEST(ChangedRules, LeaveABattleAndAReportTheTablesOfTheirDay)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return !game.view().board.battles.empty(); });
    game.changeRules(readRules("[marching]\nrows = [['scout_points', 9]]"));
    playUntil(game, playerFor(Policy::Staff, 0));
    const Board board = reloaded(game).view().board;
    const auto scoutPoints = [](const Rules &rules) { return rules.value(TableId::Marching, "scout_points"); };
    EXPECT_EQ(scoutPoints(*board.rules), 9);
    EXPECT_EQ(scoutPoints(*board.rulesOf(board.battles.front().rulesVersion)), 6);
    EXPECT_EQ(scoutPoints(board.battles.front().field.value()->rules()), 6);
    EXPECT_EQ(scoutPoints(*board.rulesOf(board.hosts.front().history.front().rulesVersion)), 6);
}

TEST(ChangedRules, WaitForABattleToEndAndCanBeUndone)
{
    const auto changed = readRules("[marching]\nrows = [['scout_points', 9]]");
    DicedGame played = closedToAnEncounter();
    played.game.changeRules(changed);
    EXPECT_NE(played.board().rules, changed);
    played.game.setPreferences({});
    played.answer({{Verb::HandOver}});
    EXPECT_EQ(played.board().rules, changed);

    Game game = zell(2);
    game.changeRules(changed);
    game.undo();
    EXPECT_EQ(saveText(game.record()), saveText(zell(2).record()));
}

} // namespace
} // namespace scoutmaster
