#include "core/atlas/realcampaign.h"

#include "core/base/arithmetic.h"
#include "core/campaign/drafting/problems.h"
#include "core/forecast/simulation.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

constexpr int gamesARound = 16;
constexpr double winsWanted = 0.525;
/// By about how much the hosts must grow, in proportion, to take the staff from every win to none.
constexpr double leverage = 1.5;
// Beyond these shares of their proposed size, the points to win change instead, while they can.
constexpr double weakHosts = 0.7;
constexpr double strongHosts = 1.35;

std::shared_ptr<const Scenario> withTerms(const Scenario &draft, double hosts, int pointsToWin)
{
    auto scenario = std::make_shared<Scenario>(draft);
    for (HostListing &host : scenario->hosts)
        host.size = std::clamp(percentOf(host.size, static_cast<int>(std::lround(100 * hosts)), menInStrengthPoint),
                               hostSizes.least, hostSizes.most);
    scenario->victory.pointsToWin = pointsToWin;
    scenario->victory.pointsToDraw = pointsToWin - 1;
    return scenario;
}

} // namespace

std::shared_ptr<const Scenario> balancedCampaign(const Scenario &draft, const Workers &workers,
                                                 const std::function<void(int)> &progress)
{
    const auto rules = layOver(standardRules(), draft.texts.tables);
    const PointsAtStake stake = pointsAtStake(draft, *rules);
    int points = draft.victory.pointsToWin;
    double hosts = 1;
    // Robbins and Monro's way: each round corrects the hosts by less than the last, so that luck evens out.
    int corrections = 0;
    for (int played = 0; played < balancingGames; played += gamesARound) {
        const SimulationSummary round = simulate(
            {withTerms(draft, hosts, points), rules, Policy::Staff, gamesARound, static_cast<std::uint64_t>(played)},
            workers);
        if (workers.stop.stop_requested())
            return nullptr;
        const double change =
            leverage * (static_cast<double>(round.wins) / gamesARound - winsWanted) / (1.5 + corrections++);
        hosts = std::clamp(change > 0 ? hosts * (1 + change) : hosts / (1 - change), 0.1, 5.0);
        const int step = hosts < weakHosts && points > stake.held            ? -1
                         : hosts > strongHosts && points < stake.inReach - 1 ? 1
                                                                             : 0;
        if (step != 0 && played < balancingGames / 3) {
            points += step;
            hosts *= 1 - 0.15 * step;
            corrections = 0;
        }
        if (progress)
            progress(played + gamesARound);
    }
    return finishedScenario(*withTerms(draft, hosts, points));
}

} // namespace scoutmaster
