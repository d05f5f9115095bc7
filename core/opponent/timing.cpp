#include "core/opponent/timing.h"

#include "core/base/arithmetic.h"
#include "core/campaign/chapters/siege/relief.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/opponent/missions.h"

#include <cmath>

namespace scoutmaster {
namespace {
// Strengths, as the player's men for every 100 of the enemy's.
constexpr int safeOdds = 125;
constexpr int goodOdds = 110;
constexpr int desperateOdds = 95;
// Where time costs men, slimmer odds must do.
constexpr int safeOddsAtWar = 110;
constexpr int goodOddsAtWar = 95;
constexpr int desperateOddsAtWar = 88;
constexpr int oddsAgainstAGeneral = 90;
// For an army that is sent to fight, and one that is sent not to.
constexpr int oddsToStrike = 65;
constexpr int oddsToTempt = 150;
/// Against the top of the band. With this, more reports could not change the choice.
constexpr int sureOdds = 90;
/// A month's fall in the odds that is worth fighting half blind to avoid, unless they would still have this to spare.
constexpr int fallWorthAvoiding = 4;
constexpr int ampleMargin = 25;
constexpr int lastMonths = 2;
constexpr int reportsWanted = 10;

/// Of so many of a side's men, those who would come to a battle between these two.
int menForTheField(const Board &board, const Force &army, const Host &host, Side side, int men)
{
    return men - (army.location == host.location ? menKeptInTheLines(board, side, host.location, men) : 0);
}

int menExpected(const Board &board, const Force &army, const Host &host)
{
    return menForTheField(board, army, host, Side::Enemy, std::max(menInFigure, host.estimate() - host.tally));
}

/// What the estimate will most likely be after a month's skirmishing, since reports scatter round his strength on
/// paper.
int menOnceKnown(const Board &board, const Force &army, const Host &host)
{
    const int reports = reportsIn(host.batches);
    const int more = std::max(0, manyReports - reports);
    return menForTheField(
        board, army, host, Side::Enemy,
        std::max(menInFigure, estimateOf({{reports, host.estimate()}, {more, host.datum}}) - host.tally));
}

int menToHand(const Board &board, const Force &army, const Host &host)
{
    // In the fog a host is fought as soon as it is found, before those who found it can be back.
    const bool inFog = board.scenario->has(Chapter::Fog);
    int men = army.men();
    for (const Force &force : board.forces)
        men += !force.isArmy() && !(force.halted && inFog) && findRegiment(army.regiments, force.regiments.front().id)
                   ? force.men()
                   : 0;
    return menForTheField(board, army, host, Side::Own, men);
}

int oddsWanted(const Board &board, const Force &army)
{
    if (const Mission *mission = missionOf(board, army))
        return seeksBattle(mission->aim) ? oddsToStrike : oddsToTempt;
    const bool war = board.scenario->has(Chapter::War);
    if (board.scenario->general) {
        // He who scores what is still neutral is not safe without a point to spare.
        const VictoryTerms &terms = board.scenario->victory;
        const int safe = terms.pointsToWin + int{terms.byDenial && board.scenario->objectives() == 0};
        return board.victoryPoints() >= safe ? safeOddsAtWar : oddsAgainstAGeneral;
    }
    // An invader who is beaten has no second chance.
    if (board.scenario->isInvasion())
        return safeOddsAtWar;
    if (board.victoryPoints() >= board.scenario->victory.pointsToWin)
        return war ? safeOddsAtWar : safeOdds;
    return board.scenario->calendar.months - board.month <= 4 ? (war ? desperateOddsAtWar : desperateOdds)
           : war                                              ? goodOddsAtWar
                                                              : goodOdds;
}

/// What a month face to face would add to each side, or take from it.
struct Drift {
    Supply supply;
    int drafts = 0;
    PerSide<int> men;
};

Drift driftOf(const Board &board, const Force &army, const Host &host)
{
    const auto mean = [](const Odds &odds) { return static_cast<int>(std::lround(meanOf(odds))); };
    Drift drift{supplyOf(board, army, host.location), mean(draftOdds(board, host)), {}};
    const Supply his = supplyOf(board, host);
    drift.men.own = -mean(wastageOdds(*board.rules, army, drift.supply));
    drift.men.enemy = drift.drafts - mean(wastageOdds(*board.rules, host, his));
    if (army.monthsToMend > 0 && drift.supply.isSupplied())
        for (const Regiment &regiment : army.regiments)
            drift.men.own += regiment.hurt / army.monthsToMend;
    if (host.monthsToMend > 0 && his.isSupplied())
        drift.men.enemy += host.hurt / host.monthsToMend;
    return drift;
}

} // namespace

int strengthAgainst(const Board &board, const Force &army, const Host &host)
{
    return rounded(std::int64_t{100} * menToHand(board, army, host), menExpected(board, army, host));
}

int hopeAgainst(const Board &board, const Force &army, const Host &host)
{
    return rounded(std::int64_t{100} * menToHand(board, army, host),
                   std::min(menExpected(board, army, host), menOnceKnown(board, army, host)));
}

bool mustBeDrivenOff(const Board &board, const Host &host)
{
    const CentreId id = board.scenario->calendar.marches > 1 ? board.centreAt(host.location) : CentreId();
    return id && board.site(id).kind == CentreKind::Capital && board.besiegerOf(id) == Side::Enemy;
}

bool wantsBattle(const Board &board, const Force &army, const Host &host, const Habits &habits)
{
    return habits.charges || mustBeDrivenOff(board, host)
           || (!habits.shirks && strengthAgainst(board, army, host) >= habits.odds.value_or(oddsWanted(board, army)));
}

Message oddsReason(const Board &board, std::string_view id, const Force &army, const Host &host)
{
    return Message(id, {{"own", menForTheField(board, army, host, Side::Own, army.men())},
                        {"enemy", menForTheField(board, army, host, Side::Enemy, host.estimate())},
                        {"reports", reportsIn(host.batches)}});
}

Timing timingOf(const Board &board, const Force &army, const Host &host, const Habits &habits)
{
    const int reports = reportsIn(host.batches);
    const bool war = board.scenario->has(Chapter::War);
    const Mission *mission = missionOf(board, army);
    if (habits.charges || mustBeDrivenOff(board, host) || (mission && seeksBattle(mission->aim))
        || reports >= (war || habits.dawdles ? manyReports : reportsWanted))
        return {true, oddsReason(board, "close", army, host)};
    if (!war || habits.dawdles)
        return {false, oddsReason(board, "learn_more", army, host)};

    const int own = menToHand(board, army, host);
    const Drift drift = driftOf(board, army, host);
    const int now = strengthAgainst(board, army, host);
    const int later = rounded(std::int64_t{100} * (own + drift.men.own),
                              std::max(menInFigure, menOnceKnown(board, army, host) + drift.men.enemy));
    const int most =
        menForTheField(board, army, host, Side::Enemy, likelyStrength(*board.rules, host.intelligence()).high);
    const auto because = [&](bool strikes, std::string_view id) {
        return Timing{strikes, Message(id, {{"now", now},
                                            {"later", later},
                                            {"men", drift.drafts},
                                            {"most", most},
                                            {"own", own},
                                            {"reports", reports}})};
    };
    if (100 * own >= sureOdds * most)
        return because(true, "strike_sure");
    if (board.scenario->calendar.months - board.month <= lastMonths
        && board.victoryPoints() < board.scenario->victory.pointsToWin)
        return because(true, "strike_season");
    // Odds that will still be ample next month are no reason to fight half blind.
    if (now - later >= fallWorthAvoiding && later < oddsWanted(board, army) + ampleMargin)
        return because(true, !drift.supply.isSupplied() ? "strike_unfed"
                             : drift.drafts > 0         ? "strike_drafts"
                                                        : "strike_best");
    return because(false, "time_to_learn");
}

bool shouldBreakOff(const Board &board, const Force &army, const Habits &habits)
{
    if (habits.charges || habits.shirks || !mayOrder(board, army, Verb::BreakOff))
        return false;
    if (missionOf(board, army))
        return isWantedElsewhere(board, army);
    const CentreId here = board.centreAt(army.location);
    const bool lastDitch = here && board.site(here).kind == CentreKind::Capital;
    return !lastDitch && hopeAgainst(board, army, *board.hostAt(army.location)) < hopelessOdds(board);
}

int hopelessOdds(const Board &board)
{
    // A general follows up, so there is more to be said for standing behind works.
    return board.scenario->general ? 60 : 75;
}

} // namespace scoutmaster
