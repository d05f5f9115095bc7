// The commands that work on rosters.
#include "app/commands/request.h"
#include "core/forecast/fights.h"
#include "core/storage/scenariofile.h"

#include <QJsonArray>

namespace scoutmaster {
namespace {

Roster rosterGiven(const Request &request, int position)
{
    return readRosterFile(request.arguments().at(position),
                          request.has("encoding") ? request.text("encoding") : QString());
}

} // namespace

Reply rosterCommand(const Request &request)
{
    const Roster roster = rosterGiven(request, 0);
    Reply reply;
    QJsonArray regiments;
    for (const Regiment &regiment : roster.regiments) {
        reply.lines << number(regiment.men).rightJustified(7) + "  " + qs(regiment.name) + " ("
                           + troopsName(regiment.troops) + ')'
                           + (regiment.corps.empty() ? "" : ", " + qs(regiment.corps));
        regiments << regimentJson(regiment);
    }
    reply.lines << number(menIn(roster.regiments)).rightJustified(7) + "  " + Text::tr("In all");
    for (const SkippedRow &row : roster.skipped)
        reply.lines << Text::tr("Line %1 was skipped as a title or a total.").arg(row.line);
    reply.json = {{"men", menIn(roster.regiments)}, {"regiments", regiments}};
    return reply;
}

Reply fightCommand(const Request &request)
{
    const int games = request.has("games") ? request.number("games", {1, 1'000'000}) : 1;
    const Terrain terrain = request.word("terrain", Terrain::Open);
    const Regiments own = rosterGiven(request, 0).regiments;
    const auto scenario =
        battleScenario("Battle", {{"Own"}, {"Enemy"}}, {own, rosterGiven(request, 1).regiments}, terrain);
    const std::uint64_t seed = request.seed();
    const FightSummary summary = fightMany(scenario, request.rules(), games, seed, playerFor(Policy::Staff, seed));

    Reply reply;
    for (const Side side : bothSides)
        reply.lines << Text::tr("%1 wins %2 of %3.")
                           .arg(request.arguments().at(side == Side::Own ? 0 : 1), number(summary.wins[side]),
                                number(games));
    reply.lines << Text::tr("Drawn: %1. The median battle ends on move %2.")
                       .arg(number(summary.draws))
                       .arg(summary.medianMoves);
    if (summary.draws < games)
        reply.lines << Text::tr("The median winner loses %1 of his men, and the loser %2.")
                           .arg(percent(summary.medianWinnerLoss), percent(summary.medianLoserLoss));
    reply.json = {{"own_wins", summary.wins.own},
                  {"enemy_wins", summary.wins.enemy},
                  {"draws", summary.draws},
                  {"median_moves", summary.medianMoves},
                  {"median_winner_loss", summary.medianWinnerLoss},
                  {"median_loser_loss", summary.medianLoserLoss}};
    return withSeed(reply, seed);
}

} // namespace scoutmaster
