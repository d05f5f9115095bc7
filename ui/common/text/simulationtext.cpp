#include "ui/common/text/simulationtext.h"

#include "ui/common/text/wording.h"

namespace scoutmaster {

QStringList simulationLines(const SimulationSummary &summary)
{
    const auto part = [](int count, int whole) {
        return Text::tr("%1 (%2)").arg(number(count), percent(static_cast<double>(count) / std::max(1, whole)));
    };
    const auto games = [&](int count) { return part(count, summary.games()); };
    const auto battles = [&](int count) { return part(count, summary.battles); };
    QStringList lines{
        Text::tr("Won %1, drawn %2, lost %3.").arg(games(summary.wins), games(summary.draws), games(summary.losses)),
        Text::tr("Won by destroying every host: %1; by a peace: %2. Games with a second host: %3.")
            .arg(games(summary.winsByDestruction), games(summary.winsByPeace), games(summary.gamesWithSecondHost)),
        Text::tr("Games with a battle: %1. Median skirmishes before the first: %2.")
            .arg(games(summary.gamesWithBattle), number(summary.medianSkirmishes())),
        Text::tr("Battles: %1, of which won %2, encounters %3, easy rematches %4.")
            .arg(number(summary.battles), battles(summary.battlesWon), battles(summary.encounters),
                 battles(summary.easyRematches)),
        Text::tr("Won after winning the first battle: %1; after losing it: %2.")
            .arg(part(summary.winsAfterFirstWon, summary.firstBattleWon),
                 part(summary.winsAfterFirstLost, summary.firstBattleLost)),
        Text::tr("Battles on fewer than %1: %2; on %3 or more: %4.")
            .arg(counted("reports", fewReports), battles(summary.battlesOnFewReports), number(manyReports),
                 battles(summary.battlesOnManyReports)),
        Text::tr("Share of your losses outside battle: %1.")
            .arg(percent(static_cast<double>(summary.menLost - summary.menLostInBattle)
                         / static_cast<double>(std::max<std::int64_t>(1, summary.menLost))))};
    lines
        << Text::tr(
               "Hosts: %1, of which found by a search %2. Searches: %3, of which found a host %4. Times that touch was lost: %5.")
               .arg(number(summary.hostsAppeared), part(summary.scouting.hostsFound, summary.hostsAppeared),
                    number(summary.scouting.searches), part(summary.scouting.finds, summary.scouting.searches),
                    number(summary.scouting.touchLost));
    if (summary.sieges > 0)
        lines << Text::tr("Places taken by siege: %1, of which within a month %2, by storm %3.")
                     .arg(number(summary.sieges), part(summary.siegesWithinMonth, summary.sieges),
                          part(summary.siegesStormed, summary.sieges));
    return lines;
}

} // namespace scoutmaster
