// The commands that work on rosters.
#include "app/commands/request.h"
#include "core/forecast/fights.h"
#include "core/storage/scenariofile.h"

#include <QJsonArray>
#include <QThread>
#include <map>

namespace scoutmaster {
namespace {

Roster rosterGiven(const Request &request, int position)
{
    return readRosterFile(request.arguments().at(position),
                          request.has("encoding") ? request.text("encoding") : QString());
}

ItemKind groundGiven(const Request &request)
{
    const std::map<std::string, ItemKind> kinds{{"hills", ItemKind::Hill},
                                                {"enclosures", ItemKind::Enclosures},
                                                {"woods", ItemKind::Wood},
                                                {"works", ItemKind::Works}};
    if (const auto found = kinds.find(keyword(request.text("own-ground").toStdString())); found != kinds.end())
        return found->second;
    throw UsageError(Text::tr("--%1 must be one of: %2.").arg("own-ground", "hills, enclosures, woods, works"));
}

std::shared_ptr<const Scenario> battleGiven(const Request &request)
{
    Scenario battle;
    if (request.arguments().size() == 2) {
        const Regiments own = rosterGiven(request, 0).regiments;
        battle =
            *battleScenario("Battle", {{"Own"}, {"Enemy"}}, {own, rosterGiven(request, 1).regiments}, Terrain::Open);
    } else if (!request.arguments().front().endsWith(".csv", Qt::CaseInsensitive)) {
        battle = *findScenario(request.arguments().front());
    }
    if (battle.kind != ScenarioKind::Battle)
        throw UsageError(Text::tr("Give two rosters, or the scenario of one battle."));
    if (battle.ground && (request.has("terrain") || request.has("own-ground")))
        throw UsageError(Text::tr("That battle has its own field, so --terrain and --own-ground do not apply."));
    Terrain &terrain = battle.map.locations.front().terrain;
    terrain = request.word("terrain", terrain);
    if (request.has("own-ground"))
        battle.setup.ownGround = groundGiven(request);
    if (request.has("attacker"))
        battle.setup.attacker = request.word("attacker", Side::Own);
    return std::make_shared<const Scenario>(std::move(battle));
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
    const auto battle = battleGiven(request);
    const PerSide<Wit> commanders{request.word("own-commander", Wit::Plain),
                                  request.word("enemy-commander", Wit::Plain)};
    const std::uint64_t seed = request.seed();
    const FightSummary summary =
        fightMany(battle, request.rules(*battle), games, seed, commanders, {QThread::idealThreadCount()});
    const PerSide<QString> names =
        request.arguments().size() == 2
            ? PerSide<QString>{request.arguments().at(0), request.arguments().at(1)}
            : PerSide<QString>{qs(battle->armies.front().general.name), qs(battle->hosts.front().general.name)};

    Reply reply;
    for (const Side side : bothSides)
        reply.lines << Text::tr("%1 wins %2 of %3.").arg(names[side], number(summary.wins[side]), number(games));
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
