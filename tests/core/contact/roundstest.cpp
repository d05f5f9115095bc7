#include "core/contact/skirmish.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

/// At the first skirmish of the player's turn. The enemy is Steady.
DicedGame inContact(const std::string &range)
{
    DicedGame played(readScenario(replaced(dataFile("keilig.toml"), "range = \"close\"",
                                           "temper = \"steady\"\nrange = \"" + range + '"')),
                     {{"own_initiative", {6}}, {"enemy_initiative", {1}}});
    played.goOnTo(PromptKind::Skirmish);
    return played;
}

/// He believes his odds to be 1:3, so a 6 holds and a 1 opens.
void playRound(DicedGame &played, Manoeuvre own, int enemyDie, std::deque<int> range = {})
{
    played.goOnTo(PromptKind::Manoeuvre);
    played.give(
        {{"perception", {3, 4, 3, 4}}, {"enemy_choice", {enemyDie}}, {"action", {6, 6}}, {"range", std::move(range)}});
    played.manoeuvre(own);
}

const Contact &contactOf(const DicedGame &played)
{
    return played.board().hosts[0].contact.value();
}

TEST(BlownHorse, RollOnlyIfSentTwoRoundsRunningAndFounderSoonerIfUrgedOn)
{
    const auto squadron = [](int item) { return option::squadron(item); };
    for (const int shift : {0, 1}) {
        DicedGame played = inContact("distant");
        played.give({{"own_losses", std::deque<int>(12, 6)}, {"foundering", {3, 6}}});
        // One squadron of the eight goes, and then all of them.
        played.answer({squadron(1)}, {shift});
        EXPECT_EQ(played.unused().at("foundering").size(), 2);
        playRound(played, Manoeuvre::Hold, 6);
        played.answer(played.prompt().options, {shift});
        EXPECT_EQ(played.unused().at("foundering").size(), 1);
        EXPECT_EQ(played.board().ledger.lost, shift == 1 ? 50 : 0);
    }
}

TEST(Rounds, AreAQuarterOfBothAbilitiesToTheNearest)
{
    EXPECT_EQ(roundsInTurn(2, 2), 1);
    EXPECT_EQ(roundsInTurn(3, 3), 2);
    EXPECT_EQ(roundsInTurn(4, 5), 2);
    EXPECT_EQ(roundsInTurn(6, 6), 3);
}

TEST(Rounds, MusketeersGoOnlyAtCloseRangeAndOnlyWithHorse)
{
    const Option musketeers{.verb = Verb::Musketeers, .item = 8};
    EXPECT_FALSE(inContact("near").prompt().offers(musketeers));
    const Prompt close = inContact("close").prompt();
    EXPECT_FALSE(close.accepts(close.answer({musketeers})));
    EXPECT_TRUE(close.accepts(close.answer({close.options.front(), musketeers})));
}

TEST(Rounds, SendingNobodyGivesTheEnemyAnEdge)
{
    DicedGame played = inContact("near");
    played.goOn();
    EXPECT_EQ(contactOf(played).edge, -1);
}

TEST(Rounds, TheRangeClosesOnlyOnceInATurn)
{
    DicedGame played = inContact("near");
    playRound(played, Manoeuvre::Close, 6, {1, 1});
    playRound(played, Manoeuvre::Close, 6, {1, 1});
    EXPECT_EQ(contactOf(played).range, Range::Close);
    playRound(played, Manoeuvre::Close, 6, {1, 1});
    EXPECT_TRUE(played.said("meeting"));
}

TEST(Rounds, OpposedRollsForRangeCancel)
{
    DicedGame played = inContact("near");
    playRound(played, Manoeuvre::Close, 1, {1, 1, 6, 6});
    EXPECT_EQ(contactOf(played).range, Range::Near);
}

TEST(Rounds, OpeningTheRangeCostsWorksAndAControlPoint)
{
    DicedGame played = inContact("close");
    playRound(played, Manoeuvre::DigIn, 6);
    played.goOn();
    EXPECT_EQ(contactOf(played).ground.worksOf(Side::Own), 1);
    played.give({{"furnishing", std::deque<int>(17, 1)}});
    playRound(played, Manoeuvre::Open, 6, {6, 6});
    EXPECT_EQ(contactOf(played).range, Range::Near);
    EXPECT_TRUE(contactOf(played).ground.items.empty());
    EXPECT_EQ(played.centre("Zell").balance, -1);
}

TEST(Rounds, AHostThatOpensFromDistantFallsBackTowardItsEntry)
{
    DicedGame played = inContact("distant");
    playRound(played, Manoeuvre::Hold, 1, {6, 6});
    EXPECT_EQ(played.said("falls_back")->number("place"), played.place("Zell").value);
}

TEST(Rounds, AnArmyMarchesAwayOnlyAtDistantRange)
{
    for (const std::string range : {"near", "distant"}) {
        const DicedGame played(readScenario(replaced(dataFile("keilig.toml"), "\"close\"", '"' + range + '"')),
                               {{"own_initiative", {6}}, {"enemy_initiative", {1}}});
        EXPECT_EQ(played.prompt().offers({Verb::March, ForceId(0), played.place("Gustavburg")}), range == "distant");
    }
}

TEST(Temper, EmergesFromFourDecisions)
{
    for (const auto &[scores, temper] : {std::pair{std::array{1, 1, 0, 0}, Temper::Bold},
                                         {{1, -1, 0, 1}, Temper::Steady},
                                         {{-1, -1, -1, 1}, Temper::Cautious}}) {
        GivenDiceUmpire umpire({});
        Character character;
        for (const int score : scores) {
            EXPECT_FALSE(character.temper);
            character.judge(*standardRules(), umpire, {"He"}, score);
        }
        EXPECT_EQ(character.temper, temper);
    }
}

TEST(Meeting, FollowsTheTableButWorksAlwaysDeploy)
{
    const auto marching = [](int die, int edge, PerSide<bool> dugIn) {
        GivenDiceUmpire umpire({{"meeting", {die}}});
        const auto postures = rollMeeting(*standardRules(), umpire, Side::Enemy, edge, dugIn);
        return std::pair(postures.own == Posture::Marching, postures.enemy == Posture::Marching);
    };
    EXPECT_EQ(marching(1, -1, {}), std::pair(false, true));
    EXPECT_EQ(marching(2, 0, {}), std::pair(true, true));
    EXPECT_EQ(marching(3, 3, {}), std::pair(false, false));
    EXPECT_EQ(marching(6, 1, {}), std::pair(true, false));
    EXPECT_EQ(marching(6, 1, {true, false}), std::pair(false, false));
}

TEST(Ground, ASecondItemAlwaysHasRoom)
{
    for (const ItemKind first : allOf<ItemKind>())
        for (const Square place : Ground().placesFor(first, Sector::OwnLeft))
            for (const ItemKind second : allOf<ItemKind>())
                EXPECT_FALSE((Ground{{{first, place}}}.placesFor(second, Sector::OwnLeft).empty()));
}

TEST(ActualStrength, TakesOffTheTallyButNeverFallsBelowTheLargestForceSent)
{
    GivenDiceUmpire umpire({{"accuracy", {1, 1, 1, 1}}});
    EXPECT_EQ(rollActualStrength(*standardRules(), umpire, {3000, 5, 5000, 125, 750}).men, 2875);
    EXPECT_EQ(rollActualStrength(*standardRules(), umpire, {600, 5, 5000, 125, 750}).men, 750);
}

TEST(ExactOdds, MatchTheFrequenciesOfTheRealSkirmish)
{
    constexpr int trials = 20'000;
    for (const Skirmish &skirmish : {Skirmish{{4, 4}, {Shift::Add, Shift::None}, 400, 0, false, 5000},
                                     Skirmish{{3, 5}, {Shift::None, Shift::Subtract}, 600, 400, true, 8000}}) {
        Odds seen;
        for (int trial = 0; trial < trials; ++trial) {
            GivenDiceUmpire umpire({}, trial);
            seen[fightSkirmish(*standardRules(), umpire, skirmish).edge] += 1.0 / trials;
        }
        for (const auto &[edge, chance] : skirmishOdds(*standardRules(), skirmish))
            EXPECT_NEAR(seen[edge], chance, 0.012) << edge;
    }
}

TEST(ExactOdds, TheBandHoldsTheTruthAsOftenAsItSays)
{
    const Intelligence known{4100, 15, 5000};
    const StrengthBand band = likelyStrength(*standardRules(), known);
    int inside = 0;
    for (int trial = 0; trial < 10'000; ++trial) {
        GivenDiceUmpire umpire({}, trial);
        const int men = rollActualStrength(*standardRules(), umpire, known).men;
        inside += men >= band.low && men <= band.high ? 1 : 0;
    }
    EXPECT_NEAR(inside / 10'000.0, band.chance, 0.015);
    EXPECT_NEAR(band.chance, 0.8, 0.07);
}

} // namespace
} // namespace scoutmaster
