#include "app/commands/request.h"
#include "app/files/files.h"
#include "ui/text/simulationtext.h"

#include <QThread>
#include <iostream>
#include <unistd.h>

namespace scoutmaster {
namespace {

/// Redraws one line of a terminal, and wipes it at the end.
void showProgress(int done, int games)
{
    constexpr int width = 40;
    const auto filled = [games](int count) { return static_cast<int>(std::int64_t{width} * count / games); };
    if (done == games)
        std::cerr << "\r\033[K";
    else if (done == 1 || done % (1 + games / 200) == 0)
        std::cerr << "\r[" << std::string(filled(done), '#') << std::string(width - filled(done), '.') << "] " << done
                  << '/' << games;
}

} // namespace

Reply simulateCommand(const Request &request)
{
    const auto scenario = findScenario(request.arguments().front());
    const int games = request.number("games", {1, 1'000'000});
    const Policy policy = request.word("policy", Policy::Staff);
    const int threads = request.has("threads") ? request.number("threads", {1, 256}) : QThread::idealThreadCount();
    const bool onTerminal = isatty(STDERR_FILENO) != 0;
    const std::uint64_t seed = request.seed();
    const SimulationSummary summary = simulate({scenario, request.rules(*scenario), policy, games, seed}, {threads},
                                               [&](const SimulationSummary &soFar) {
                                                   if (onTerminal)
                                                       showProgress(soFar.games(), games);
                                               });

    const Reply reply{
        QStringList{Text::tr("%1, played by the %2 policy.").arg(scenarioName(*scenario), qs(nameOf(policy)))}
            + simulationLines(summary),
        {{"wins", summary.wins},
         {"draws", summary.draws},
         {"losses", summary.losses},
         {"wins_by_destruction", summary.winsByDestruction},
         {"games_with_battle", summary.gamesWithBattle},
         {"games_with_second_host", summary.gamesWithSecondHost},
         {"median_skirmishes", summary.medianSkirmishes()},
         {"battles", summary.battles},
         {"battles_won", summary.battlesWon},
         {"encounters", summary.encounters},
         {"easy_rematches", summary.easyRematches}}};
    return withSeed(reply, seed);
}

} // namespace scoutmaster
