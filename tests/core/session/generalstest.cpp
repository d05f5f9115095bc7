// Games between two generals.
#include "core/base/arithmetic.h"
#include "core/battle/record.h"
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/rival.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/saidlist.h"
#include "core/country/country.h"
#include "core/forecast/council.h"
#include "core/forecast/simulation.h"
#include "core/forecast/trialumpire.h"
#include "core/opponent/staff.h"
#include "core/session/overhearing.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/support/houserules.h"
#include "tests/support/invariants.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

std::shared_ptr<const Scenario> campaignForGenerals(int number)
{
    const auto seed = static_cast<std::uint64_t>(number);
    switch (number % 6) {
    case 0: return bundledScenario("zell");
    case 1: return bundledScenario("west-1643");
    case 2: return bundledScenario("west-1645");
    case 3: return generatedScenario({.seed = seed, .size = CountrySize::Small});
    case 4: return generatedScenario({.seed = seed, .role = Role::Invader});
    default: return withChapters(bundledScenario("zell"), {});
    }
}

Game gameOfGenerals(int number, Seats seats = {Seat::Here, Seat::Here})
{
    const auto scenario = campaignForGenerals(number);
    return {scenario,
            layOver(standardRules(), scenario->texts.tables),
            static_cast<std::uint64_t>(number),
            {.seats = seats}};
}

int gamesToTry(int usual)
{
    const char *wanted = std::getenv("SCOUTMASTER_SEEDS");
    return wanted ? std::atoi(wanted) : usual;
}

/// All that the general in the chair is shown.
std::string whatIsShown(const State &state, Side general)
{
    const View view = viewOfGeneral(state, general);
    return stateText({view.board, view.agenda, view.meeting, view.battle, {}, {}, {}});
}

/// Each of his armies is where this board shows it, or behind one of its stacks.
void expectHisArmiesAccountedFor(const Board &board, const Board &his)
{
    for (const Force &army : his.forces) {
        if (!army.isArmy())
            continue;
        const auto host = std::ranges::find_if(
            board.hosts, [&](const Host &each) { return !each.destroyed && each.counterpart == army.id; });
        ASSERT_NE(host, board.hosts.end());
        EXPECT_EQ(host->hiding ? host->hiding->truePlace : host->location, army.location);
        EXPECT_EQ(host->general.name, army.general.name);
        EXPECT_EQ(host->sheltering, army.sheltering);
        EXPECT_EQ(host->contact.has_value(), his.inContact(army));
    }
}

void playAndCheck(State state, Policy policy, std::uint64_t seed)
{
    TrialUmpire umpire(state, playerFor(policy, seed));
    umpire.seatAsEnemy(playerFor(policy, seed + 1));
    for (int steps = 0; !state.agenda.empty() && !testing::Test::HasFailure(); ++steps) {
        ASSERT_LT(steps, 200'000);
        const TaskKind kind = state.agenda.front().kind;
        SCOPED_TRACE(nameOf(kind));
        runStep(state, umpire);
        expectInvariants(state);
        if (kind == TaskKind::NextMonth) {
            expectHisArmiesAccountedFor(state.board, *state.board.rival);
            expectHisArmiesAccountedFor(*state.board.rival, state.board);
        }
    }
    if (testing::Test::HasFailure())
        return;
    const Board &second = *state.board.rival;
    EXPECT_EQ(static_cast<int>(state.board.ending->verdict) + static_cast<int>(second.ending->verdict),
              static_cast<int>(Verdict::Loss));
    for (const CentreId id : second.centreIds())
        EXPECT_EQ(second.centre(id).owner, turned(state.board.centre(id).owner));
}

TEST(Generals, EveryStepLeavesBothBoardsSound)
{
    for (int game = 0; game < gamesToTry(18) && !HasFailure(); ++game) {
        SCOPED_TRACE(game);
        const auto scenario = campaignForGenerals(game);
        const auto rules = game / 6 % 3 == 2 ? drawnRules(game, 12) : standardRules();
        playAndCheck(openingOfGenerals(scenario, rules, game), game / 6 % 3 == 1 ? Policy::Random : Policy::Staff,
                     game);
    }
}

TEST(Generals, SoDoesEveryStepOfAMonthOfSeveralMarches)
{
    for (int game = 0; game < gamesToTry(9) && !HasFailure(); ++game) {
        SCOPED_TRACE(game);
        const auto rules = game / 3 % 3 == 2 ? drawnRules(game, 12) : standardRules();
        playAndCheck(openingOfGenerals(bundledScenario(campaignsOfHistory[game % 3]), rules, game),
                     game / 3 % 3 == 1 ? Policy::Random : Policy::Staff, game);
    }
}

TEST(Generals, EachHasOneTurnAMonthAndWhatIsForBothIsDoneOnce)
{
    State state = openingOfGenerals(bundledScenario("zell"), standardRules(), 1);
    TrialUmpire umpire(state, staffWith({}));
    umpire.seatAsEnemy(staffWith({}));
    std::map<TaskKind, PerSide<int>> done;
    for (; state.board.monthsPlayed < 3; runStep(state, umpire))
        ++done[state.agenda.front().kind][state.agenda.front().general];
    for (const TaskKind kind : {TaskKind::OwnTurn, TaskKind::ArmiesCome, TaskKind::Recovery})
        EXPECT_EQ(done[kind], (PerSide{3, 3})) << nameOf(kind);
    for (const TaskKind kind : {TaskKind::BeginMonth, TaskKind::OrderOfPlay, TaskKind::Loyalty, TaskKind::Victory})
        EXPECT_EQ(done[kind], (PerSide{3, 0})) << nameOf(kind);
    for (const TaskKind kind : {TaskKind::NewMarkers, TaskKind::OrderedSearch, TaskKind::EnemyTurn})
        EXPECT_EQ(done[kind], PerSide<int>()) << nameOf(kind);
}

TEST(Generals, TheSameDiceGiveTheSameGameWhoeverSitsAndHoweverOftenItIsSaved)
{
    for (int number = 0; number < gamesToTry(5); ++number) {
        SCOPED_TRACE(number);
        const Game opening = gameOfGenerals(number);
        State trial = openingOfGenerals(campaignForGenerals(number), opening.view().board.rules, number);
        TrialUmpire umpire(trial, staffWith({}));
        umpire.seatAsEnemy(staffWith({}));
        while (!trial.agenda.empty())
            runStep(trial, umpire);

        Game game = number % 2 == 0 ? opening : gameOfGenerals(number, {Seat::Plain, Seat::Here});
        for (int answers = 0; game.prompt(); ++answers) {
            game.answer(staffAdvice(game.view(), *game.prompt()).answer);
            if (answers % 9 == 0)
                game = reloaded(game);
        }
        EXPECT_EQ(stateText(reloaded(game).record().state), stateText(trial));
    }
}

TEST(Generals, NeitherIsShownWhatOnlyTheOtherKnows)
{
    for (int number = 0; number < gamesToTry(5); ++number) {
        Game game = gameOfGenerals(number);
        playUntil(game, staffWith({}), [&] {
            if (game.prompt()->kind != PromptKind::Orders)
                return false;
            const Side general = game.viewer();
            State state = game.record().state;
            state.turnTo(general);
            State other = state;
            other.generator.roll(6);
            Board &his = *other.board.rival;
            his.toCome.clear();
            for (Force &force : his.forces) {
                force.points += 1;
                force.location = force.isArmy() ? force.location : his.forces.front().location;
                for (Regiment &regiment : force.regiments)
                    regiment.men += 70;
            }
            for (Host &host : his.hosts)
                host.batches = {{9, 99'000}};
            for (Host &host : other.board.hosts) {
                host.truths = {1};
                for (const Stack &stack : other.board.stacks)
                    if (stack.trailOf == host.id)
                        host.hiding->truePlace = stack.location;
            }
            EXPECT_EQ(whatIsShown(other, general), whatIsShown(state, general));
            return HasFailure();
        });
    }
}

TEST(Generals, AJournalTellsNothingOfTheOthersScoutsSupplyOrSize)
{
    Game game = gameOfGenerals(0);
    playUntil(game, staffWith({}));
    for (const Side side : bothSides) {
        game.lookAs(side);
        const Board &board = game.view().board;
        int ownLines = 0;
        for (const auto &entry : game.journal()) {
            EXPECT_EQ(std::ranges::count(entry->rolls, "reported_strength", &RecordedRoll::name), 0);
            if (!entry->message.is(said::armyMusters, said::armyPromised, said::marches, said::scoutsRide,
                                   said::wastage, said::recruits))
                continue;
            ++ownLines;
            EXPECT_EQ(std::ranges::count_if(
                          board.hosts,
                          [&](const Host &host) { return host.general.name == entry->message.find("general")->text; }),
                      0)
                << entry->message.id;
        }
        EXPECT_GT(ownLines, 5);
        EXPECT_FALSE(game.openSealedDice().empty());
        EXPECT_FALSE(board.hosts.front().truths.empty());
    }
}

TEST(Generals, TheChairChangesAboutTwiceAMonthAndUndoNeverCrossesItOrARoll)
{
    int changes = 0;
    int months = 0;
    for (int number = 0; number < 3; ++number) {
        Game game = gameOfGenerals(number);
        EXPECT_TRUE(game.openSealedDice().empty());
        while (game.prompt()) {
            const Side before = game.viewer();
            game.answer(staffAdvice(game.view(), *game.prompt()).answer);
            changes += game.viewer() != before ? 1 : 0;
            EXPECT_FALSE(game.canUndo() && (game.viewer() != before || game.undoTakesBackDice()));
        }
        months += game.view().board.monthsPlayed;
    }
    EXPECT_GE(changes, months);
    EXPECT_LE(changes, 5 * months / 2);
}

TEST(Generals, SizesAndMonthsAreDicedWithinTheirRange)
{
    std::set<int> sizes;
    std::set<int> months;
    const auto scenario = bundledScenario("zell");
    const auto value = [](std::string_view row) { return standardRules()->value(TableId::Generals, row); };
    const int listed = menIn(scenario->armies.front().regiments);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        State state = openingOfGenerals(scenario, standardRules(), seed);
        TrialUmpire umpire(state, staffWith({}));
        runStep(state, umpire);
        sizes.insert(state.board.ownMen());
        months.insert(state.board.rival->toCome.front().month);
        EXPECT_EQ(state.board.rival->hosts.front().estimate(), listed);
    }
    EXPECT_GT(sizes.size(), 5U);
    EXPECT_NEAR(*sizes.begin(), listed, percentOf(listed, 5 * value("size_a_pip")) + menInFigure);
    EXPECT_NEAR(*sizes.rbegin(), listed, percentOf(listed, 5 * value("size_a_pip")) + menInFigure);
    EXPECT_THAT(months, testing::ElementsAre(value("months_between") - 1, value("months_between"),
                                             value("months_between") + 1));
}

TEST(Generals, AnArmyIsSeenInThePlaceThatItHasJustTaken)
{
    int taken = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        State state = openingOfGenerals(bundledScenario("zell"), standardRules(), seed);
        TrialUmpire umpire(state, staffWith({}));
        umpire.seatAsEnemy(staffWith({}));
        while (!state.agenda.empty()) {
            const Task task = state.agenda.front();
            runStep(state, umpire);
            if (task.kind != TaskKind::ShowArmies)
                continue;
            State after = state;
            after.turnTo(task.general);
            for (const Siege &siege : after.board.sieges) {
                const Force *army = after.board.fieldArmyAt(after.board.site(siege.centre).location);
                if (army && siege.besieger == Side::Own && siege.tookThePlace() && siege.month == after.board.month) {
                    ++taken;
                    EXPECT_FALSE(hostFor(*after.board.rival, army->id)->hiding) << seed;
                }
            }
        }
    }
    EXPECT_GT(taken, 3);
}

TEST(Generals, HeHearsOfAWingOnceEvenIfHeHasMetItAlready)
{
    Game game(bundledScenario("zell"), standardRules(), 1, {.seats = {Seat::Here, Seat::Plain}});
    const Player staff = staffWith({});
    playUntil(game, staff, [&] { return game.prompt()->kind == PromptKind::Orders; });
    game.answer(game.prompt()->answer({{Verb::Split, ForceId(0)}}));
    game.answer(staff(game.view(), *game.prompt()));
    game.answer(game.prompt()->answer({*std::ranges::find_if(game.prompt()->options, [](const Option &option) {
        return option.verb == Verb::March && option.force == ForceId(1);
    })}));
    GameRecord record = game.record();
    showArmy(record.state.board, record.state.board.forces.back());
    Game met(record);
    playUntil(met, playerFor(Policy::Passive, 0), [&] { return met.view().board.monthsPlayed == 2; });
    EXPECT_EQ(std::ranges::count(met.journal(Side::Enemy), said::hisWingParts.id,
                                 [](const auto &entry) { return entry->message.id; }),
              1);
}

TEST(Generals, TypedDiceBeginOnlyOnceThereAreArmiesToSave)
{
    for (const Seats seats :
         {Seats(Seat::Here, Seat::Plain), Seats(Seat::Plain, Seat::Here), Seats(Seat::Here, Seat::Here)}) {
        const Game game(bundledScenario("zell"), standardRules(), 1, {.typedDice = TypedDice::All, .seats = seats});
        EXPECT_EQ(reloaded(game).prompt()->kind, game.prompt()->kind);
        EXPECT_FALSE(game.view().board.forces.empty());
    }
}

TEST(Generals, ScoutsBesideAnArmyKeepHisAtADistance)
{
    State state = openingOfGenerals(bundledScenario("zell"), standardRules(), 1);
    TrialUmpire umpire(state, staffWith({}));
    runStep(state, umpire);
    Board &board = state.board;
    const LocationId place = board.forces.front().location;
    const std::vector<int> steps = stepsFrom(board.map(), {place});
    const auto stepsAway = [&](int wanted) {
        return LocationId(static_cast<int>(std::ranges::find(steps, wanted) - steps.begin()));
    };
    const auto addScouts = [](Board &to, LocationId where) {
        Force &scouts = to.forces.emplace_back();
        scouts.kind = ForceKind::Scouts;
        scouts.location = where;
    };
    EXPECT_FALSE(rivalWouldSee(board, board.forces.front(), place));
    addScouts(*board.rival, stepsAway(2));
    EXPECT_TRUE(rivalWouldSee(board, board.forces.front(), place));
    addScouts(board, stepsAway(1));
    EXPECT_FALSE(rivalWouldSee(board, board.forces.front(), place));
}

TEST(Generals, ABattleTurnedIsTheSameBattle)
{
    Game game = gameOfGenerals(1);
    playUntil(game, staffWith({}));
    ASSERT_FALSE(game.view().board.battles.empty());
    const Battle &field = **game.view().board.battles.front().field;
    const Battle other = turned(field);
    EXPECT_EQ(strainOf(other).own.count, strainOf(field).enemy.count);
    Battle indexed = other;
    indexed.index(field.tables);
    EXPECT_EQ(indexed.occupants, other.occupants);
    EXPECT_TRUE(std::ranges::equal(indexed.patches, other.patches, {}, &Patch::height, &Patch::height));
    EXPECT_EQ(battleAt(other, 0).bases.front().at, field.size - (Square{1, 1}) - battleAt(field, 0).bases.front().at);
    EXPECT_EQ(stateText({{}, {}, {}, turned(other), {}, {}, {}}), stateText({{}, {}, {}, field, {}, {}, {}}));
}

TEST(Generals, TwoPeopleFightOnScreenTurnAbout)
{
    Game game = gameOfGenerals(1);
    playUntil(game, staffWith({}), [&] { return game.prompt()->kind == PromptKind::HowToFight; });
    ASSERT_TRUE(game.prompt());
    const Side first = game.viewer();
    game.answer(game.prompt()->answer({{Verb::OnScreen}}));
    std::vector<Side> asked;
    while (game.view().battle && asked.size() < 6) {
        asked.push_back(game.viewer());
        const Battle &battle = *game.view().battle;
        EXPECT_EQ(std::ranges::count(game.view().board.forces, battle.generals.own.name,
                                     [](const Force &force) { return force.isArmy() ? force.general.name : ""; }),
                  1);
        EXPECT_TRUE(battle.bound == 0 || battle.active() == Side::Own);
        game.answer(game.prompt()->answer({{Verb::Done}}));
        game = reloaded(game);
    }
    ASSERT_EQ(asked.size(), 6U);
    EXPECT_EQ(asked[0], first);
    EXPECT_EQ(asked[1], opposite(first));
    for (std::size_t i = 3; i < asked.size(); ++i)
        EXPECT_EQ(asked[i], opposite(asked[i - 1]));
}

TEST(Generals, TheCouncilSitsForEither)
{
    for (const Seats seats : {Seats(Seat::Here, Seat::Plain), Seats(Seat::Plain, Seat::Here)}) {
        Game game = gameOfGenerals(1, seats);
        int battles = 0;
        playUntil(game, staffWith({}), [&] {
            if (councilSits(*game.prompt()))
                for (const Prospect &prospect : holdCouncil(game.view(), *game.prompt(), 2))
                    battles += prospect.battles;
            return false;
        });
        EXPECT_GT(battles, 0);
    }
}

TEST(Generals, AScenarioMayStateTheSecondSidesTerms)
{
    const auto scenario =
        readScenario(replaced(bundledScenario("zell")->texts.source, "win = 11", "win = 15\nenemy_win = 1"));
    EXPECT_EQ(readScenario(scenarioText(*scenario))->victory.enemyToWin, 1);
    State state = openingOfGenerals(scenario, standardRules(), 3);
    TrialUmpire umpire(state, playerFor(Policy::Passive, 0));
    umpire.seatAsEnemy(playerFor(Policy::Passive, 0));
    while (!state.agenda.empty())
        runStep(state, umpire);
    EXPECT_EQ(state.board.rival->scenario->victory.pointsToWin, 1);
    EXPECT_EQ(state.board.rival->ending->verdict, Verdict::Win);
}

TEST(Overhearing, TellsNamesakesOnTheTwoSidesApart)
{
    Scenario scenario = *bundledScenario("zell");
    scenario.hosts.front().general.name = scenario.armies.front().general.name;
    const Game game(finishedScenario(scenario), standardRules(), 1, {.seats = {Seat::Here, Seat::Here}});
    const Board &mine = game.record().state.board;
    const auto heardOf = [&](const General &general) {
        const Entry entry{0, Message(said::armyDestroyed, {.general = general, .place = LocationId(0)}), {}};
        return asOverheard(entry, mine)->message.find("general")->officer;
    };
    EXPECT_EQ(heardOf(mine.forces.front().general), mine.rival->hosts.front().general.id);
    EXPECT_EQ(heardOf(mine.hosts.front().general), mine.rival->forces.front().general.id);
}

} // namespace
} // namespace scoutmaster
