// The cunning general.
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"
#include "core/country/country.h"
#include "core/forecast/counsel.h"
#include "core/forecast/simulation.h"
#include "core/forecast/trialumpire.h"
#include "core/opponent/cunning/guesses.h"
#include "core/opponent/cunning/quickbattle.h"
#include "core/opponent/cunning/schemes.h"
#include "core/opponent/cunning/valuation.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"

#include <gmock/gmock.h>
#include <set>

namespace scoutmaster {
namespace {

/// Even numbers are against the dice, and odd ones against a general.
State openingForCunning(int number)
{
    const auto seed = static_cast<std::uint64_t>(number);
    const std::array scenarios{bundledScenario("zell"), bundledScenario("west-1643"), bundledScenario("west-1645")};
    const auto scenario =
        number / 2 % 5 < 3
            ? scenarios[number / 2 % 5]
            : generatedScenario({.seed = seed, .role = number / 2 % 5 == 3 ? Role::Defender : Role::Invader});
    const auto rules = layOver(standardRules(), scenario->texts.tables);
    return number % 2 == 0 ? openingState(scenario, rules, seed) : openingOfGenerals(scenario, rules, seed);
}

/// Both sides by the staff, with a look at the state before each step.
void watchTheStaff(State &state, const std::function<void(TaskKind)> &look)
{
    TrialUmpire umpire(state, staffWith({}), Orders::Unlisted);
    if (state.board.rival)
        umpire.seatAsEnemy(staffWith({}));
    while (!state.agenda.empty()) {
        state.turnTo(state.agenda.front().general);
        look(state.agenda.front().kind);
        runStep(state, umpire);
    }
    state.turnTo(Side::Own);
}

/// Changes all that the general whose board is uppermost cannot know.
void changeWhatIsHidden(State &state)
{
    Board &board = state.board;
    state.generator.roll(6);
    for (Host &host : board.hosts) {
        host.objective = {};
        for (const Stack &stack : board.stacks)
            if (stack.trailOf == host.id)
                host.hiding->truePlace = stack.location;
    }
    if (!board.rival) {
        auto scenario = std::make_shared<Scenario>(*board.scenario);
        for (HostListing &listing : std::span(scenario->hosts).subspan(board.hosts.size()))
            listing.size *= 3;
        board.scenario = scenario;
        state.knownScenario.reset();
        return;
    }
    board.rival->toCome.clear();
    board.rival->scheme.clear();
    for (Force &force : board.rival->forces) {
        force.location = force.isArmy() ? force.location : board.rival->forces.front().location;
        for (Regiment &regiment : force.regiments)
            regiment.men *= 2;
    }
}

Scheme devisedIn(State state)
{
    TrialUmpire umpire(state, staffWith({}));
    umpire.setPlayouts({20, 20});
    Scheme scheme;
    umpire.devise(scheme);
    return scheme;
}

TEST(Cunning, GamesThatDifferOnlyInWhatHeCannotKnowGetTheSameOrders)
{
    int missions = 0;
    for (int number = 0; number < 10; ++number) {
        State state = openingForCunning(number);
        watchTheStaff(state, [&](TaskKind next) {
            if (next != TaskKind::Counsel || (state.board.month + number) % 2 == 0)
                return;
            State other = state;
            changeWhatIsHidden(other);
            const Scheme scheme = devisedIn(state);
            missions += countOf(scheme);
            EXPECT_EQ(devisedIn(other), scheme) << "game " << number << ", month " << state.board.month;
        });
    }
    EXPECT_GT(missions, 20);
}

TEST(Cunning, HisGuessesLookToHimLikeTheGameAndMostHoldTheReportedStrength)
{
    int guessed = 0;
    int withinBand = 0;
    for (int number = 1; number < 10; number += 2) {
        State state = openingForCunning(number);
        watchTheStaff(state, [&](TaskKind next) {
            if (next != TaskKind::Counsel)
                return;
            const Board known = viewOf(state).board;
            const Guesses guesses(known);
            for (int draw = 0; draw < 8; ++draw) {
                const Board guess = guesses.draw(Generator::seeded(guessed)).board;
                EXPECT_EQ(guess.victoryPoints(), known.victoryPoints());
                for (const Host &host : guess.hosts) {
                    if (host.destroyed)
                        continue;
                    const Force &army = *guess.rival->force(host.counterpart);
                    const Stack *stack = known.stackAt(army.location);
                    EXPECT_TRUE(known.host(host.id)->hiding ? stack && stack->trailOf == host.id
                                                            : army.location == known.host(host.id)->location);
                    const StrengthBand band = likelyStrength(*known.rules, known.host(host.id)->intelligence());
                    ++guessed;
                    withinBand += int{army.men() >= band.low && army.men() <= band.high};
                }
            }
        });
    }
    EXPECT_NEAR(100.0 * withinBand / guessed, 80, 7);
}

TEST(Cunning, HeNeverCountsOnAnEnemyLeavingHisCapitalInPeace)
{
    State state = openingOfGenerals(bundledScenario("zell"), standardRules(), 1);
    TrialUmpire umpire(state, staffWith({}));
    while (state.agenda.front().kind != TaskKind::Counsel)
        runStep(state, umpire);
    Board known = viewOfGeneral(state, Side::Own).board;
    const LocationId capital = known.hosts.front().location = capitalOf(known);
    const Guesses guesses(known);
    for (int draw = 0; draw < 30; ++draw) {
        const Scheme his = guesses.draw(Generator::seeded(draw)).board.rival->scheme;
        ASSERT_EQ(his.size(), 1);
        EXPECT_EQ(his.front().aim, Aim::Besiege);
        EXPECT_EQ(his.front().place, capital);
    }
}

TEST(Cunning, HeThinksOfCoveringEachOfHisCapitals)
{
    Board known = Game(bundledScenario("zell"), standardRules(), 1, {.seats = {Seat::Here, Seat::Plain}}).view().board;
    const auto scenario = std::make_shared<Scenario>(*known.scenario);
    for (CentreSite &site : scenario->centres)
        site.kind = CentreKind::Capital;
    known.scenario = scenario;
    const std::vector<Scheme> schemes = schemesOpenTo(known);
    for (const LocationId home : known.placesHeldBy(Owner::Player))
        EXPECT_EQ(std::ranges::count(schemes, Scheme{{known.forces.front().general.id, Aim::DigIn, home}}), 1);
}

TEST(Cunning, ThreadsChangeNothingAndHeKeepsToHisBudget)
{
    State state = openingForCunning(1);
    watchTheStaff(state, [&](TaskKind next) {
        if (next != TaskKind::Counsel || state.board.month != 1)
            return;
        const Board known = viewOf(state).board;
        const std::vector<WeighedScheme> schemes = weighSchemes(known, 90, {1});
        EXPECT_EQ(weighSchemes(known, 90, {3}), schemes);
        int playouts = 0;
        for (const WeighedScheme &each : schemes)
            playouts += each.playouts;
        EXPECT_THAT(playouts, testing::AllOf(testing::Gt(60), testing::Le(90)));
    });
}

/// Forecasts in hundredths, against what came of them.
class Calibration
{
public:
    void add(int forecast, int result)
    {
        Bin &bin = m_bins[forecast < 35 ? 0 : forecast < 70 ? 1 : 2];
        ++bin.count;
        bin.excess += forecast - result;
    }

    void expectWithin(int points) const
    {
        for (const Bin &bin : m_bins) {
            ASSERT_GE(bin.count, 50);
            EXPECT_NEAR(1.0 * bin.excess / bin.count, 0, points) << "of " << bin.count;
        }
    }

private:
    struct Bin {
        int count = 0;
        int excess = 0;
    };
    std::array<Bin, 3> m_bins;
};

TEST(Cunning, HisQuickBattleAndHisValuationAgreeWithGamesPlayedInFull)
{
    Calibration battles;
    Calibration campaigns;
    std::int64_t lossesForecast = 0;
    std::int64_t losses = 0;
    for (int number = 100; number < 250; ++number) {
        State state = openingForCunning(number);
        std::vector<int> valuations;
        std::optional<Engagement> open;
        Side whose = Side::Own;
        int forecast = 0;
        watchTheStaff(state, [&](TaskKind next) {
            const Board &board = state.board;
            if (next == TaskKind::NextMonth) {
                valuations.push_back(chancesOn(board) / 10);
            } else if (next == TaskKind::HowToFight && state.engagement) {
                open = state.engagement;
                whose = board.general();
                forecast = forecastOf(board, *open).won;
            } else if (open && !state.engagement) {
                const PastBattle &battle = (board.general() == whose ? board : *board.rival).battles.back();
                battles.add(forecast, winnerOf(battle.outcome) == Side::Own ? 100 : 0);
                for (const Side side : bothSides) {
                    lossesForecast += menIn(open->regiments[side]) * usualLoss(*open, battle.outcome, side) / 1000;
                    losses += menLost(battle.regiments[side]);
                }
                open.reset();
            }
        });
        for (const int valuation : valuations)
            campaigns.add(valuation, 100 - 50 * static_cast<int>(state.board.ending->verdict));
    }
    battles.expectWithin(12);
    campaigns.expectWithin(15);
    EXPECT_NEAR(100.0 * lossesForecast / losses, 100, 20);
}

TEST(Cunning, HeBeatsTheStaffFromEitherSide)
{
    const auto scenario = bundledScenario("zell");
    Simulation simulation{scenario, standardRules(), Policy::Staff, 10, 3};
    simulation.enemy = Seat::Plain;
    simulation.playouts = {40, 0};
    const SimulationSummary first = simulate(simulation, {2});
    simulation.playouts = {0, 40};
    const SimulationSummary second = simulate(simulation, {2});
    EXPECT_GT(first.wins + second.losses, first.losses + second.wins);
}

Game gameAgainstCunning(Seats seats)
{
    seats.cunning = Cunning::Captain;
    return {bundledScenario("zell"), standardRules(), 5, {.seats = seats}};
}

TEST(Cunning, HePlaysInAGameAsInASimulationHoweverOftenItIsSaved)
{
    for (const Seats seats :
         {Seats(Seat::Here, Seat::Cunning), Seats(Seat::Cunning, Seat::Here), Seats(Seat::Cunning)}) {
        Game game = gameAgainstCunning(seats);
        for (int answers = 0; game.prompt(); ++answers) {
            game.answer(staffAdvice(game.view(), *game.prompt()).answer);
            if (answers % 9 == 0)
                game = Game(readSave(saveText(game.record())));
        }
        State state = (seats.areGenerals() ? openingOfGenerals
                                           : +[](const std::shared_ptr<const Scenario> &scenario,
                                                 const std::shared_ptr<const Rules> &rules, std::uint64_t seed) {
                                                 return openingState(scenario, rules, seed);
                                             })(bundledScenario("zell"), standardRules(), 5);
        TrialUmpire umpire(state, staffWith({}));
        if (seats.areGenerals())
            umpire.seatAsEnemy(staffWith({}));
        const int playouts = playoutsOf(Cunning::Captain);
        umpire.setPlayouts({seats.own == Seat::Cunning ? playouts : 0, seats.enemy == Seat::Cunning ? playouts : 0});
        while (!state.agenda.empty())
            runStep(state, umpire);
        EXPECT_EQ(game.record().state.generator.state, state.generator.state);

        const auto missionsSeenBy = [&](Side side) {
            return std::ranges::count_if(game.journal(side),
                                         [](const auto &entry) { return entry->message.is(said::mission); });
        };
        for (const Side side : bothSides)
            EXPECT_EQ(missionsSeenBy(side) > 0, seats[side] == Seat::Cunning);
    }
}

TEST(Cunning, IfHeIsStoppedTheGameGoesOn)
{
    Game game = gameAgainstCunning({Seat::Here, Seat::Cunning});
    const std::stop_source stop;
    stop.request_stop();
    game.thinkWith({2, stop.get_token()});
    while (game.prompt())
        game.answer(staffAdvice(game.view(), *game.prompt()).answer);
    EXPECT_TRUE(Game(readSave(saveText(game.record()))).view().board.ending);
}

TEST(Cunning, HeOffersThreePlansThatTheStaffCanCarryOut)
{
    Game game(bundledScenario("zell"), standardRules(), 2);
    while (game.prompt()->kind != PromptKind::Orders)
        game.answer(game.prompt()->plainAnswer());
    const std::vector<Counsel> plans = bestPlans(game.view().board, 60);
    ASSERT_EQ(plans.size(), 3);
    EXPECT_GE(plans[0].weighed.chance(), plans[2].weighed.chance());
    EXPECT_EQ((std::set{plans[0].mission.aim, plans[1].mission.aim, plans[2].mission.aim}.size()), 3);
    for (const Counsel &plan : plans) {
        EXPECT_EQ(plan.way.front(), game.view().board.forces.front().location);
        EXPECT_EQ(plan.way.back(), plan.mission.place);
        View view = game.view();
        view.board.scheme = plan.weighed.scheme;
        EXPECT_TRUE(game.prompt()->accepts(staffAdvice(view, *game.prompt()).answer));
    }
}

TEST(Cunning, HeNamesTheMonthInWhichACampaignWasThrownAway)
{
    Game game(bundledScenario("zell"), standardRules(), 2);
    while (game.prompt())
        game.answer(game.prompt()->plainAnswer());
    ASSERT_EQ(game.view().board.ending->verdict, Verdict::Loss);
    const std::vector<TurningMonth> months = turningMonths(game.chronicle(), {2});
    ASSERT_EQ(months.size(), 2);
    EXPECT_LT(months[0].month, months[1].month);
    EXPECT_GT(std::max(months[0].before - months[0].after, months[1].before - months[1].after), 10);
}

} // namespace
} // namespace scoutmaster
