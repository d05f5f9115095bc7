// Rules that turn on the whole board: each test sets out the pieces, and runs one step.
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"
#include "core/opponent/timing.h"
#include "core/storage/rulesfile.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {
namespace {

class SetOut : public testing::Test
{
protected:
    // The boxes and centres of the road.
    static constexpr LocationId home{0}, ash{1}, bury{2}, cross{3}, edge{5}, keep{6};
    static constexpr CentreId buryTown{1}, theKeep{2};

    void begin(const std::vector<Chapter> &chapters, const std::string &month = "May")
    {
        const std::string text = replaced(replaced(dataFile("road.toml"), noMarkers.first, ""), "May", month);
        state = openingState(withChapters(readScenario(text), chapters), standardRules(), 1);
    }

    Force &army() { return board.forces.front(); }

    void addHost(LocationId place, int men, int reported)
    {
        addReports(board, raiseHost(board, place, men), {8, reported});
    }

    void run(const Task &task)
    {
        state.next({task});
        TrialUmpire umpire(state, playerFor(Policy::Passive, 0));
        runStep(state, umpire);
    }

    void correct(const Correction &correction)
    {
        ASSERT_FALSE(objectionTo(board, correction));
        run({.kind = TaskKind::Correct, .correction = correction});
    }

    Siege &besiegeTheKeep()
    {
        army().location = keep;
        run({.kind = TaskKind::Invest, .centre = theKeep});
        return board.sieges.back();
    }

    PastBattle battleAt(LocationId place, int host, BattleOutcome outcome) const
    {
        PastBattle battle;
        battle.month = board.month;
        battle.place = place;
        battle.host = HostId(host);
        battle.outcome = outcome;
        return battle;
    }
    void addBattle(LocationId place, int host, BattleOutcome outcome)
    {
        board.battles.add(battleAt(place, host, outcome));
    }

    State state;
    Board &board = state.board;
};

TEST_F(SetOut, QuartersEndWhenTheTownIsLost)
{
    begin({Chapter::War}, "December");
    board.centre(buryTown).owner = Owner::Player;
    army().location = bury;
    army().wintering = true;
    run({TaskKind::Loyalty});
    EXPECT_TRUE(army().wintering);
    board.centre(buryTown).balance = -6;
    run({TaskKind::Loyalty});
    EXPECT_EQ(board.centre(buryTown).owner, Owner::Enemy);
    EXPECT_FALSE(army().wintering);
}

TEST_F(SetOut, QuartersEndWhenTheUmpireMovesAnArmyEvenToAFriendlyTown)
{
    begin({Chapter::War}, "December");
    board.centre(buryTown).owner = Owner::Player;
    army().location = home;
    addHost(keep, 3000, 3000);
    army().wintering = board.hosts[0].wintering = true;
    correct({.kind = CorrectionKind::MoveForce, .force = firstArmy, .place = bury});
    correct({.kind = CorrectionKind::MoveHost, .host = HostId(0), .place = edge});
    EXPECT_FALSE(army().wintering);
    EXPECT_FALSE(board.hosts[0].wintering);
}

TEST_F(SetOut, AGameTakenUpWithLapsedQuartersAndSiegesHasNeither)
{
    GameRecord record = onTheRoad({noMarkers}).game.record();
    record.state.board.forces.front().wintering = true;
    record.state.board.sieges.push_back({.centre = buryTown, .besieger = Side::Enemy, .byWeeks = false});
    const Game game(record);
    EXPECT_FALSE(game.view().board.forces.front().wintering);
    EXPECT_FALSE(game.view().board.siegeOf(buryTown));
}

TEST_F(SetOut, AHostThatJoinsAnotherBringsItsMenAndEndsItsSiege)
{
    begin({Chapter::War});
    army().location = home;
    addHost(cross, 3000, 2500);
    addHost(bury, 2000, 3100);
    board.sieges.push_back({.centre = buryTown, .besieger = Side::Enemy, .byWeeks = false});
    run({TaskKind::Reinforcing});
    EXPECT_EQ(board.hosts[1].joined, HostId(0));
    EXPECT_EQ(board.hosts[0].datum, 5000);
    EXPECT_EQ(board.hosts[0].estimate(), 5600);
    EXPECT_FALSE(board.siegeOf(buryTown));
}

TEST_F(SetOut, ANewYearRaisesAJoinedHostOnlyIfTheWholeWasDestroyed)
{
    for (const bool destroyed : {false, true}) {
        begin({Chapter::War});
        army().location = home;
        addHost(cross, 3000, 3000);
        addHost(bury, 2000, 2000);
        run({TaskKind::Reinforcing});
        board.hosts[0].destroyed = destroyed;
        // The second year adds none, since those of the first are still to come.
        for (int year = 0; year < 2; ++year) {
            board.ending.emplace();
            run({TaskKind::NewYear});
            EXPECT_EQ(countOf(board.scenario->hosts), destroyed ? 4 : 2);
        }
    }
}

TEST_F(SetOut, ARegimentInTwoArmiesHasOneHardMonth)
{
    begin({Chapter::War, Chapter::Story}, "December");
    const Regiment part = takePart(army().regiments.front(), 200);
    raiseForce(board, ForceKind::Army, board.spareGenerals.front(), cross).regiments = {part};
    run({TaskKind::Seasoning});
    for (const Regiment &regiment : board.muster())
        EXPECT_EQ(regiment.service.seasoning, 1) << regiment.name;
}

TEST_F(SetOut, AReliefIsBeatenByAVictoryNearThePlaceWhateverFollowsElsewhere)
{
    begin({Chapter::Sieges});
    const Siege &siege = besiegeTheKeep();
    const int before = summonsModifiers(board, siege, false).sum();
    const auto gain = [&] { return summonsModifiers(board, siege, false).sum() - before; };
    addBattle(edge, 1, BattleOutcome::EnemyBroke);
    EXPECT_EQ(gain(), 0);
    addBattle(keep, 0, BattleOutcome::EnemyBroke);
    addBattle(cross, 1, BattleOutcome::OwnBroke);
    EXPECT_EQ(gain(), 2);
    board.month += 2;
    EXPECT_EQ(gain(), 0);
    addBattle(keep, 0, BattleOutcome::EnemyBroke);
    addBattle(ash, 0, BattleOutcome::OwnBroke);
    EXPECT_EQ(gain(), 0);
}

TEST_F(SetOut, TheStaffLeaveOutTheMenInTheLines)
{
    begin({Chapter::Sieges});
    Siege &siege = besiegeTheKeep();
    addHost(keep, 2000, 2000);
    EXPECT_EQ(strengthAgainst(board, army(), board.hosts[0]), 200);
    siege.inTheLines = 1000;
    EXPECT_EQ(strengthAgainst(board, army(), board.hosts[0]), 150);
    siege.besieger = Side::Enemy;
    EXPECT_EQ(strengthAgainst(board, army(), board.hosts[0]), 400);
}

TEST_F(SetOut, AColourGoesToThoseWhoBrokeItsRegiment)
{
    begin({Chapter::Story});
    addHost(cross, 3000, 3000);
    PastBattle battle = battleAt(cross, 0, BattleOutcome::EnemyBroke);
    battle.regiments = {army().regiments, sizedTo(board.hosts[0].regiments, 3000)};
    battle.regiments.own.back().lost = 900;
    battle.regiments.enemy.back().lost = 1500;
    const auto takerIf = [&](int foe) {
        Battle field;
        for (int regiment = 0; regiment < 3; ++regiment)
            field.units.push_back({.side = Side::Own, .regiment = regiment});
        field.units.push_back({.side = Side::Enemy, .regiment = 1, .foe = foe});
        battle.field = std::make_shared<const Battle>(field);
        for (Regiment &regiment : army().regiments)
            regiment.service = {};
        board.battles.add(battle);
        run({TaskKind::Laurels, firstArmy});
        std::string takers;
        for (const Regiment &regiment : army().regiments)
            takers += regiment.service.coloursTaken > 0 ? regiment.name : "";
        return takers;
    };
    EXPECT_EQ(takerIf(1), "Dragoons");
    EXPECT_EQ(takerIf(2), "Guards");
    EXPECT_EQ(takerIf(-1), "Greys");
}

TEST_F(SetOut, AnInvaderNeedsNoGuardWhereTheTableAsksForNone)
{
    const auto rules = readRules("[garrisons]\nrows = [['town', 0], ['city', 0]]");
    for (int seed = 0; seed < 4; ++seed) {
        Game game(bundledScenario("west-1645"), rules, seed);
        playUntil(game, playerFor(Policy::Staff, 0));
        const Board &last = game.view().board;
        const Force invader{};
        for (const CentreId id : last.centreIds()) {
            if (mayDeclare(last.site(id)) && last.centre(id).owner == Owner::Player && !last.siegeOf(id)) {
                EXPECT_TRUE(holdsStores(last, invader, id));
            }
        }
    }
}

TEST(Dwindling, CostsATenthToAQuarterInEightIdleMonthsInTheField)
{
    for (const char *name : {"zell", "west-1643", "west-1645"}) {
        auto idle = std::make_shared<Scenario>(*bundledScenario(name));
        idle->markers = {.entries = {}, .stacks = {}, .eachMonth = 0, .hostByMonth = 99};
        idle->calendar.months = 8;
        double lost = 0;
        constexpr int games = 60;
        for (int seed = 0; seed < games; ++seed) {
            State state = openingState(idle, standardRules(), seed);
            Board &board = state.board;
            Force &army = board.forces.front();
            army.location = std::ranges::find_if(board.map()[army.location].links, [&](const Link &link) {
                                return board.map().passable(link.to) && !board.centreAt(link.to);
                            })->to;
            playOut(state, playerFor(Policy::Passive, 0));
            lost += 1 - static_cast<double>(board.ownMen()) / board.ledger.start;
        }
        EXPECT_THAT(lost / games, testing::AllOf(testing::Gt(0.1), testing::Lt(0.25))) << name;
    }
}

} // namespace
} // namespace scoutmaster
