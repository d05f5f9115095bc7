#include "app/commands/request.h"
#include "app/files/files.h"
#include "app/platform/platform.h"
#include "ui/common/text/simulationtext.h"

#include <QThread>

namespace scoutmaster {
namespace {

/// Redraws one line of a terminal, and wipes it at the end.
void showProgress(int done, int games)
{
    constexpr int width = 40;
    if (done > 1 && done < games && done % (1 + games / 200) != 0)
        return;
    const QString bar = QString(std::int64_t{width} * done / games, '#').leftJustified(width, '.');
    const QString line = QString("[%1] %2/%3").arg(bar).arg(done).arg(games);
    writeTo(Stream::Error, '\r' + (done == games ? QString(line.size(), ' ') + '\r' : line));
}

constexpr auto gameHeadings =
    "game,seed,verdict,cause,victory_points,months,hosts,battles,battles_won,first_battle,reports_at_first_battle,men_lost,men_lost_in_battle\r\n";

QByteArray gameRow(int game, std::uint64_t seed, const Board &board)
{
    SimulationSummary one;
    one.add(board);
    const bool fought = !board.battles.empty();
    const auto figure = [](auto value) { return QString::number(value); };
    const QStringList cells{figure(game + 1),
                            figure(seed),
                            qs(nameOf(board.ending->verdict)),
                            qs(nameOf(board.ending->cause)),
                            figure(board.victoryPoints()),
                            figure(board.monthsPlayed),
                            figure(board.hosts.size()),
                            figure(one.battles),
                            figure(one.battlesWon),
                            !fought                   ? ""
                            : one.firstBattleWon > 0  ? "won"
                            : one.firstBattleLost > 0 ? "lost"
                                                      : "drawn",
                            fought ? figure(board.battles.front().believed.reports) : "",
                            figure(one.menLost),
                            figure(one.menLostInBattle)};
    return cells.join(',').toUtf8() + "\r\n";
}

} // namespace

Reply simulateCommand(const Request &request)
{
    const auto scenario = request.scenario();
    const int games = request.number("games", {1, 1'000'000});
    const Policy policy = request.word("policy", Policy::Staff);
    const int threads = request.has("threads") ? request.number("threads", {1, 256}) : QThread::idealThreadCount();
    const bool onTerminal = isTerminal(Stream::Error);
    const std::uint64_t seed = request.seed();
    Simulation simulation{scenario, request.rules(*scenario), policy, games, seed};
    const Seats seats = request.seats(*scenario, Seat::Plain);
    if (seats.anyByPost() || seats.own == Seat::Here || seats.enemy == Seat::Here)
        throw UsageError(Text::tr("No person can play in a simulation."));
    simulation.enemy = seats.enemy;
    for (const Side side : bothSides)
        simulation.playouts[side] = seats[side] == Seat::Cunning ? playoutsOf(seats.cunning) : 0;
    QByteArrayList rows;
    if (request.has("each")) {
        if (!request.text("each").endsWith(".csv", Qt::CaseInsensitive))
            throw UsageError(Text::tr("%1: the name must end in .csv.").arg(request.text("each")));
        // A file that cannot be written is better found before the games than after them.
        writeFile(request.text("each"), gameHeadings);
        rows.resize(games);
        simulation.each = [&](int game, std::uint64_t itsSeed, const Board &board) {
            rows[game] = gameRow(game, itsSeed, board);
        };
    }
    const SimulationSummary summary = simulate(simulation, {threads}, [&](const SimulationSummary &soFar) {
        if (onTerminal)
            showProgress(soFar.games(), games);
    });

    if (request.has("each"))
        writeFile(request.text("each"), gameHeadings + rows.join());
    const Reply reply{QStringList{Text::tr("%1, played by the %2 policy.")
                                      .arg(scenarioName(*scenario),
                                           qs(seats.own == Seat::Cunning ? nameOf(seats.own) : nameOf(policy)))}
                          + simulationLines(summary),
                      {{"wins", summary.wins},
                       {"draws", summary.draws},
                       {"losses", summary.losses},
                       {"wins_by_destruction", summary.winsByDestruction},
                       {"wins_by_peace", summary.winsByPeace},
                       {"games_with_battle", summary.gamesWithBattle},
                       {"games_with_second_host", summary.gamesWithSecondHost},
                       {"median_skirmishes", summary.medianSkirmishes()},
                       {"battles", summary.battles},
                       {"battles_won", summary.battlesWon},
                       {"encounters", summary.encounters},
                       {"battles_within_band", summary.battlesWithinBand},
                       {"easy_rematches", summary.easyRematches},
                       {"first_battle_won", summary.firstBattleWon},
                       {"wins_after_first_won", summary.winsAfterFirstWon},
                       {"first_battle_lost", summary.firstBattleLost},
                       {"wins_after_first_lost", summary.winsAfterFirstLost},
                       {"battles_under_16_reports", summary.battlesOnFewReports},
                       {"battles_from_24_reports", summary.battlesOnManyReports},
                       {"sieges", summary.sieges},
                       {"sieges_within_month", summary.siegesWithinMonth},
                       {"sieges_stormed", summary.siegesStormed},
                       {"hosts_appeared", summary.hostsAppeared},
                       {"hosts_found_by_search", summary.scouting.hostsFound},
                       {"searches", summary.scouting.searches},
                       {"searches_that_found", summary.scouting.finds},
                       {"times_touch_lost", summary.scouting.touchLost},
                       {"men_lost", qint64{summary.menLost}},
                       {"men_lost_in_battle", qint64{summary.menLostInBattle}}}};
    return withSeed(reply, seed);
}

} // namespace scoutmaster
