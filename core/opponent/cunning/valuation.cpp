#include "core/opponent/cunning/valuation.h"

namespace scoutmaster {

namespace {

// In hundredths of a victory point: what is to be expected beyond those held, and for each month that is left to take
// objectives from the dice.
constexpr int pointsToCome = 60;
constexpr int objectivesAMonth = 30;
/// In hundredths of the logarithm of the odds, for a lead of one per cent of all the men in the field.
constexpr int worthOfMen = 2;
constexpr int chanceOfASiege = 35;
constexpr int worthOfACapital = 6; ///< In victory points, beyond its own.
/// So many hundredths of a result go by its margin, so that he does not idle when it is certain.
constexpr int shareOfMargin = 15;

int menInTheField(const Board &board)
{
    int men = 0;
    for (const Force &force : board.forces)
        men += force.men();
    return men;
}

int leadInMen(const Board &first)
{
    int his = first.rival ? menInTheField(*first.rival) : 0;
    for (const Host &host : first.hosts)
        his += first.rival || host.destroyed ? 0 : host.datum;
    const int own = menInTheField(first);
    return 100 * (own - his) / std::max(1, own + his);
}

/// In hundredths, over what makes a draw.
int leadInPoints(const Board &first)
{
    const auto over = [](const Board &board) {
        return 100 * (board.victoryPoints() - board.scenario->victory.pointsToWin);
    };
    const VictoryTerms &terms = first.scenario->victory;
    if (first.rival && terms.enemyToWin > 0)
        return (over(first) - over(*first.rival)) / 2;
    return over(first) + 50 * (terms.pointsToWin - terms.pointsToDraw);
}

/// A place that is besieged may soon change hands, and the campaign with it if it is a capital.
int leadInSieges(const Board &first)
{
    int lead = 0;
    for (const Siege &siege : first.sieges) {
        if (siege.end || (siege.besieger == Side::Enemy && !first.scores(siege.centre)))
            continue;
        const bool mortal = first.site(siege.centre).kind == CentreKind::Capital
                            && (siege.besieger == Side::Enemy || (first.rival && first.scenario->objectives() == 0));
        lead +=
            signFor(siege.besieger) * chanceOfASiege * (first.scoreFor(siege.centre) + (mortal ? worthOfACapital : 0));
    }
    return lead;
}

} // namespace

int chanceAt(int logOdds)
{
    const std::int64_t x = std::min(std::abs(logOdds), 1000);
    const std::int64_t odds = 100 + x + x * x / 200 + x * x * x / 60'000 + x * x * x * x / 24'000'000;
    const auto likelier = static_cast<int>(certainty * odds / (100 + odds));
    return logOdds < 0 ? certainty - likelier : likelier;
}

int chancesOn(const Board &first)
{
    const Scenario &scenario = *first.scenario;
    const int men = worthOfMen * leadInMen(first);
    if (first.ending) {
        const int result = worthOf(first.ending->verdict);
        const bool onPoints = first.ending->cause == EndCause::Points || first.ending->cause == EndCause::Objectives;
        return onPoints ? result + shareOfMargin * (chanceAt((leadInPoints(first) + men) / 2) - result) / 100 : result;
    }
    const int left = std::min(scenario.calendar.months - first.monthsPlayed, 12);
    const int lead = leadInPoints(first) + leadInSieges(first) + pointsToCome
                     + (scenario.objectives() > 0 && !first.rival ? objectivesAMonth * left : 0);
    // A point counts for more as the turns in which it might be lost run out.
    return chanceAt(16 * lead / (2 * left * scenario.calendar.marches + 7) + men);
}

} // namespace scoutmaster
