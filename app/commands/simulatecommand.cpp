#include "app/commands/request.h"
#include "core/forecast/simulation.h"

#include <QThread>

namespace scoutmaster {

Reply simulateCommand(const Request &request)
{
    const auto scenario = findScenario(request.arguments().front());
    const int games = request.number("games", {1, 1'000'000});
    const Policy policy = request.word("policy", Policy::Staff);
    const int threads = request.has("threads") ? request.number("threads", {1, 256}) : QThread::idealThreadCount();
    const SimulationSummary summary =
        simulate(scenario, request.rules(*scenario), policy, games, request.seed(), threads);
    const auto share = [games](int count) {
        return Text::tr("%1 (%2)").arg(number(count), percent(static_cast<double>(count) / games));
    };
    return {
        {Text::tr("%1, played by the %2 policy.").arg(qs(scenario->name), qs(nameOf(policy))),
         Text::tr("Won %1, drawn %2, lost %3.").arg(share(summary.wins), share(summary.draws), share(summary.losses)),
         Text::tr("Games with a battle: %1. Battles: %2, of which encounters: %3.")
             .arg(share(summary.gamesWithBattle), number(summary.battles), number(summary.encounters))},
        {{"wins", summary.wins},
         {"draws", summary.draws},
         {"losses", summary.losses},
         {"games_with_battle", summary.gamesWithBattle},
         {"battles", summary.battles},
         {"encounters", summary.encounters}}};
}

} // namespace scoutmaster
