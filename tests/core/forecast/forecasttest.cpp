#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/forecast/council.h"
#include "core/forecast/simulation.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

Game zellAt(PromptKind kind)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == kind; });
    return game;
}

std::vector<Prospect> councilOf(const Game &game, int trials, int threads = 1)
{
    return holdCouncil(game.view(), *game.prompt(), trials, {threads});
}

const Prospect &prospectOf(const std::vector<Prospect> &prospects, Manoeuvre manoeuvre)
{
    return *std::ranges::find(prospects, option::manoeuvre(manoeuvre), &Prospect::option);
}

TEST(Simulation, GivesTheSameResultOnAnyNumberOfThreads)
{
    const Simulation simulation{bundledScenario("west-1643"), standardRules(), Policy::Staff, 24, 3};
    std::vector<int> heard;
    const SimulationSummary alone = simulate(simulation);
    EXPECT_EQ(simulate(simulation, {5}, [&](const SimulationSummary &soFar) { heard.push_back(soFar.games()); }),
              alone);
    EXPECT_EQ(heard.size(), 24);
    EXPECT_TRUE(std::ranges::is_sorted(heard));
}

TEST(Simulation, StopsWhenAsked)
{
    std::stop_source source;
    const SimulationSummary summary = simulate({bundledScenario("zell"), standardRules(), Policy::Passive, 1000},
                                               {1, source.get_token()}, [&](const SimulationSummary &soFar) {
                                                   if (soFar.games() == 3)
                                                       source.request_stop();
                                               });
    EXPECT_EQ(summary.games(), 3);
}

/// The published figures rest on 1,000 games. These bounds allow for a sample of 200.
TEST(Balance, SenseWinsAboutHalfAndIdlenessNextToNothing)
{
    for (const auto &scenario : {bundledScenario("zell"), bundledScenario("west-1643")}) {
        SCOPED_TRACE(scenario->name);
        const auto play = [&](Policy policy, int games) {
            return simulate({scenario, standardRules(), policy, games, 1}, {2});
        };
        const SimulationSummary staff = play(Policy::Staff, 200);
        EXPECT_THAT(staff.wins, testing::AllOf(testing::Ge(80), testing::Le(140)));
        EXPECT_GE(staff.battles, 400);
        EXPECT_GE(staff.winsAfterFirstLost, staff.firstBattleLost / 7);
        EXPECT_GE(staff.battlesOnFewReports, staff.battles / 4);
        EXPECT_GE(staff.battlesOnManyReports, staff.battles / 5);
        EXPECT_NEAR(static_cast<double>(staff.menLostInBattle) / static_cast<double>(staff.menLost), 0.525, 0.125);
        EXPECT_LT(staff.easyRematches, staff.battles / 4);
        EXPECT_LT(play(Policy::AllHorse, 200).wins, staff.wins);
        EXPECT_LE(play(Policy::Shirk, 100).wins, 20);
        EXPECT_LE(play(Policy::Passive, 100).wins, 8);
    }
}

TEST(Staff, AlwaysHasALegalAnswerInAnyCountry)
{
    for (int seed = 0; seed < 18; ++seed) {
        Game game(generatedScenario({static_cast<std::uint64_t>(seed), allOf<CountrySize>()[seed % 3],
                                     allOf<Difficulty>()[seed / 3 % 3]}),
                  standardRules(), seed);
        // Random play first, so that the staff take over a muddle.
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Random, seed)),
                  [&] { return game.view().board.month >= seed % 4; });
        playUntil(
            game,
            playerFor(std::array{Policy::Staff, Policy::NoScouts, Policy::Charge, Policy::AllHorse}[seed % 4], seed));
        EXPECT_TRUE(game.view().board.ending) << seed;
    }
}

TEST(Council, TellsTheManoeuvresApart)
{
    const std::vector<Prospect> prospects = councilOf(zellAt(PromptKind::Manoeuvre), 30, 2);
    ASSERT_EQ(prospects.size(), allOf<Manoeuvre>().size() + 2) << "and breaking off, and waiting";
    EXPECT_GT(prospectOf(prospects, Manoeuvre::Close).battles, 24);
    EXPECT_LT(prospectOf(prospects, Manoeuvre::Open).battles, 6);
    EXPECT_GT(prospectOf(prospects, Manoeuvre::Close).meanLoss(Side::Own),
              prospectOf(prospects, Manoeuvre::Open).meanLoss(Side::Own));
}

TEST(Council, OwesNothingToTheCampaignsDiceOrToThreads)
{
    const Game game = zellAt(PromptKind::Manoeuvre);
    GameRecord otherDice = game.record();
    otherDice.state.generator = Generator::seeded(99);
    EXPECT_TRUE(councilOf(game, 6) == councilOf(Game(otherDice), 6, 3));
}

TEST(Council, CannotSeeASealedStrength)
{
    const DicedGame played = closedToAnEncounter();
    ASSERT_EQ(played.prompt().kind, PromptKind::HowToFight);
    GameRecord giant = played.game.record();
    Regiments &sealed = giant.state.engagement->regiments.enemy;
    sealed = sizedTo(sealed, 30'000);
    const std::vector<Prospect> prospects = councilOf(played.game, 12);
    EXPECT_TRUE(prospects == councilOf(Game(giant), 12));
    EXPECT_EQ(prospects.at(0).battles, 12);
    EXPECT_GT(prospects.at(0).victories, 6) << "6,150 men against about 2,250";
}

TEST(Council, SitsBeforeABattleWithoutACampaign)
{
    const Game game(bundledScenario("kerrimans-valley"), standardRules(), 1);
    EXPECT_EQ(councilOf(game, 4).at(0).battles, 4);
}

TEST(Share, HasTheWilsonInterval)
{
    EXPECT_NEAR((Share{50, 100}.error()), 0.0962, 0.0001);
    EXPECT_NEAR((Share{0, 10}.error()), 0.1388, 0.0001);
}

TEST(Staff, PlayTheSameGameWithoutAListOfMarches)
{
    State listed = openingState(bundledScenario("zell"), standardRules(), 5);
    State unlisted = listed;
    playOut(listed, playerFor(Policy::Staff, 0));
    playOut(unlisted, playerFor(Policy::Staff, 0), Orders::Unlisted);
    EXPECT_EQ(stateText(unlisted), stateText(listed));
}

} // namespace
} // namespace scoutmaster
