// The commands that work on rosters.
#include "app/commands/request.h"
#include "core/forecast/fights.h"
#include "core/storage/scenariofile.h"

#include <QJsonArray>
#include <QThread>
#include <map>

namespace scoutmaster {
namespace {

/// Each KEY=VALUE that was given with this option.
std::vector<std::pair<std::string, std::string>> pairsGiven(const Request &request, const QString &option)
{
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const QString &text : request.texts(option)) {
        if (!text.contains('='))
            throw UsageError(
                Text::tr("--%1 needs an equals sign, as in --column men=Figures or --word Lobsters=pistols:superior.")
                    .arg(option));
        pairs.emplace_back(text.section('=', 0, 0).toStdString(), text.section('=', 1).toStdString());
    }
    return pairs;
}

/// Without --sheet, the only one that holds a roster.
Worksheet sheetGiven(const Request &request, const QString &path, const RosterOptions &options)
{
    std::vector<Worksheet> sheets =
        readWorksheets(path, request.has("encoding") ? request.text("encoding") : QString());
    QStringList names;
    for (const Worksheet &sheet : sheets)
        names << qs(sheet.name);
    if (request.has("sheet")) {
        std::erase_if(sheets, [&](const Worksheet &sheet) {
            return qs(sheet.name).trimmed().compare(request.text("sheet").trimmed(), Qt::CaseInsensitive) != 0;
        });
    } else if (sheets.size() > 1) {
        std::erase_if(sheets, [&](const Worksheet &sheet) { return !looksLikeRoster(sheet.csv, options); });
    }
    if (sheets.size() != 1)
        throw UsageError(names.front().isEmpty()
                             ? Text::tr("%1 is no workbook, so it has no sheets.").arg(path)
                             : Text::tr("%1: choose one of its sheets with --sheet: %2.").arg(path, names.join(", ")));
    return sheets.front();
}

Roster rosterGiven(const Request &request, int position)
{
    const QString path = request.arguments().at(position);
    const auto period = request.has("period") ? findPeriod(request.text("period")) : nullptr;
    RosterOptions options{period.get(),
                          {},
                          pairsGiven(request, "word"),
                          request.has("men-per") ? request.number("men-per", menToAPiece) : 0};
    for (const auto &[column, heading] : pairsGiven(request, "column")) {
        if (!named<RosterColumn>(keyword(column)))
            throw UsageError(
                Text::tr("--%1 must be one of: %2.").arg("column", qs(listed(wordsFor<RosterColumn>.names))));
        options.columns.emplace_back(heading, *named<RosterColumn>(keyword(column)));
    }
    try {
        Roster roster =
            surveyRoster(rosterSheet(sheetGiven(request, path, options).csv, Quoting::Csv, options), options);
        QStringList faults;
        for (const RosterFault &fault : roster.faults)
            faults << errorIn(path, fault.cause).what();
        if (!faults.isEmpty())
            throw FileError(faults.mid(0, 20).join('\n'));
        return roster;
    } catch (const InputError &error) {
        throw errorIn(path, error);
    }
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
    QStringList leftOut;
    for (const std::string &heading : roster.leftOut)
        leftOut << qs(heading);
    if (!leftOut.isEmpty())
        reply.lines << Text::tr("Columns left out: %1.").arg(leftOut.join(", "));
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
