#include "core/session/review.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/opponent/dice/diceenemy.h"
#include "core/storage/rulesfile.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

/// Lets the staff decide, and counts the faces as they fall.
class FaceCounter : public GivenDiceUmpire
{
public:
    FaceCounter(const State &state, std::uint64_t seed) : GivenDiceUmpire({}, seed), m_state(state) {}

    Answer ask(const Prompt &prompt) override
    {
        return prompt.side == Side::Enemy ? diceEnemy(m_state.board, *this, prompt) : m_staff(viewOf(m_state), prompt);
    }

    std::map<Roller, std::array<int, 6>> faces;

protected:
    void throwDice(Roll &roll) override
    {
        GivenDiceUmpire::throwDice(roll);
        if (roll.dice.sides == 6)
            for (const int face : roll.faces())
                ++faces[roll.roller][face - 1];
    }

private:
    const State &m_state;
    Player m_staff = leavingBattlesToOfficers(playerFor(Policy::Staff, 0));
};

TEST(Review, MeasuresDiceAgainstFairOnes)
{
    const DiceTally tally{{10, 10, 10, 10, 20, 40}};
    EXPECT_EQ(tally.thrown(), 100);
    EXPECT_DOUBLE_EQ(tally.mean(), 4.4);
    EXPECT_NEAR(tally.expectedOfEach(), 16.667, 0.001);
    EXPECT_NEAR(tally.standardError(), 0.17078, 0.00001);
    EXPECT_LT(tally.chanceOfSuchAMean(), 1e-6);
    EXPECT_DOUBLE_EQ((DiceTally{{5, 5, 5, 5, 5, 5}}.chanceOfSuchAMean()), 1);
    // A mean of 3.35 is 0.878 standard errors low.
    EXPECT_NEAR((DiceTally{{20, 17, 17, 16, 14, 16}}.chanceOfSuchAMean()), 0.380, 0.001);
}

TEST(Review, CountsEveryDieThatEachSideThrewOnce)
{
    int battles = 0;
    for (const int seed : {1, 2, 3, 4}) {
        State state = openingState(testScenario("keilig"), standardRules(), seed);
        FaceCounter umpire(state, seed);
        while (!state.agenda.empty())
            runStep(state, umpire);
        Journal journal;
        for (const Entry &entry : umpire.entries())
            journal.push_back(std::make_shared<const Entry>(entry));
        for (const Roller roller : {Roller::Own, Roller::Enemy})
            EXPECT_THAT(tallyDice(journal, roller, 6).faces, testing::ElementsAreArray(umpire.faces[roller])) << seed;
        battles += countOf(state.board.battles);
    }
    EXPECT_GT(battles, 0);
}

TEST(Review, AgreesWithTheLedgerAndTheChronicleOfAWholeCampaign)
{
    Game game = zell(4);
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    const Review review = reviewOf(reloaded(game));
    const Board &board = game.view().board;

    Ledger sums;
    for (const RegimentRecord &record : review.regiments) {
        sums.start += record.menAtStart;
        sums.recruited += record.recruits();
        sums.lost += record.regiment.lost;
        EXPECT_LE(countOf(record.regiment.honours), record.battles);
        EXPECT_LE(record.battles, countOf(board.battles));
    }
    EXPECT_EQ(sums.start, board.ledger.start);
    EXPECT_EQ(sums.recruited, board.ledger.recruited);
    EXPECT_EQ(sums.lost, board.ledger.lost);
    EXPECT_EQ(countOf(review.boards), board.month + 2);
    EXPECT_EQ(review.score.total, board.victoryPoints());
    ASSERT_FALSE(review.marches.empty());
    EXPECT_TRUE(std::ranges::is_sorted(review.marches, {}, &DatedMarch::month));
    EXPECT_LT(review.marches.front().month, review.marches.back().month);
}

TEST(Review, ShowsAnEncountersTruthOnlyWhenItIsOver)
{
    DicedGame played = closedToAnEncounter();
    const auto truth = [&] { return reviewOf(played.game).board().hosts[0].history.back().truth; };
    EXPECT_EQ(truth(), 0);
    EXPECT_EQ(countOf(reviewOf(played.game).boards), 2);

    played.answer({{Verb::OnTable}});
    EXPECT_EQ(truth(), 0);
    played.answer({option::outcome(BattleOutcome::OwnWithdrew)}, {125});
    const Review review = reviewOf(played.game);
    EXPECT_THAT(review.board().hosts[0].history.list(),
                testing::Contains(testing::Field(&IntelligencePoint::truth, testing::Gt(0))));
    EXPECT_EQ(review.score.battlesLost, 1);
    EXPECT_LT(review.score.fromBattles, 0);
    EXPECT_EQ(review.regiments[0].battles, 1);
    EXPECT_EQ(review.regiments[0].regiment.lost, 125);
}

} // namespace
} // namespace scoutmaster
