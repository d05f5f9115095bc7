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

/// Without --sheet, the only one that is seen and holds a roster.
Worksheet sheetGiven(const Request &request, const QString &path, const RosterOptions &options)
{
    std::vector<Worksheet> sheets =
        readWorksheets(path, request.has("encoding") ? request.text("encoding") : QString());
    QStringList names;
    for (const Worksheet &sheet : sheets)
        names << qs(sheet.name);
    if (request.has("sheet")) {
        if (const qsizetype exact = names.indexOf(request.text("sheet")); exact >= 0)
            return sheets[exact];
        std::erase_if(sheets, [&](const Worksheet &sheet) {
            return keyword(sheet.name) != keyword(request.text("sheet").toStdString());
        });
    } else if (sheets.size() > 1) {
        std::erase_if(sheets, [](const Worksheet &sheet) { return sheet.hidden; });
        if (sheets.size() > 1)
            std::erase_if(sheets, [&](const Worksheet &sheet) { return !looksLikeRoster(sheet, options); });
    }
    if (sheets.size() != 1)
        throw UsageError(names.front().isEmpty()
                             ? Text::tr("%1 is no workbook, so it has no sheets.").arg(path)
                             : Text::tr("%1: choose one of its sheets with --sheet: %2.").arg(path, names.join(", ")));
    return sheets.front();
}

/// A roster's file, as the options say to read it.
struct GivenRoster {
    QString path;
    std::shared_ptr<const Period> period;
    RosterOptions options;
    RosterSheet sheet{};

    /// Throws FileError, with every fault.
    Roster read() const
    {
        Roster roster = surveyRoster(sheet, options);
        QStringList faults;
        for (const RosterFault &fault : roster.faults)
            faults << errorIn(path, fault.cause).what();
        if (!faults.isEmpty())
            throw FileError(faults.mid(0, 20).join('\n'));
        return roster;
    }

    Roster withoutRatio() const { return surveyRoster(sheet, {options.period, options.columns, options.words}); }
};

GivenRoster rosterGiven(const Request &request, int position)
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
        return {path, period, options, rosterSheet(sheetGiven(request, path, options), Quoting::Csv, options)};
    } catch (const InputError &error) {
        throw errorIn(path, error);
    }
}

/// Whatever the reader decided that the player might not expect.
QStringList remarksOn(const Roster &roster, const RosterSheet &sheet)
{
    QStringList remarks;
    const auto doubt = [](const SkippedRow &row) {
        return row.kind == RowKind::LoneText ? ' ' + Text::tr("If it is a regiment, give it a type and men.")
                                             : QString();
    };
    for (const SkippedRow &row : roster.corpsRows)
        remarks << Text::tr("Line %1 heads a corps: %2.").arg(row.line).arg(qs(row.text)) + doubt(row);
    for (const SkippedRow &row : roster.skipped) {
        if (row.kind == RowKind::Hidden)
            remarks << Text::tr("Line %1 was skipped, because it is hidden: %2.").arg(row.line).arg(qs(row.text));
        else if (row.kind == RowKind::LoneText)
            remarks
                << Text::tr("Line %1 was skipped, because it has only one text: %2.").arg(row.line).arg(qs(row.text))
                       + doubt(row);
    }
    for (const int column : sheet.hiddenColumns)
        if (column < countOf(roster.columns) && roster.columns[column] != RosterColumn::Unused)
            remarks << Text::tr("A hidden column was read: %1.").arg(capitalised(term(roster.columns[column])));
    if (roster.menPer > 1)
        remarks << Text::tr("Its strengths were multiplied by %1.").arg(number(roster.menPer));
    return remarks;
}

/// Nothing is said of an empty list, so that a clean roster gives its army and no more.
void addUnlessEmpty(QJsonObject &json, const QString &key, const QJsonArray &list)
{
    if (!list.isEmpty())
        json[key] = list;
}

PerSide<Regiments> armiesGiven(const Request &request, QStringList &remarks)
{
    PerSide<GivenRoster> given{rosterGiven(request, 0), rosterGiven(request, 1)};
    // There is one --men-per for both, and it is meant for the one that is in figures.
    const PerSide<bool> inPieces{given.own.withoutRatio().mayBePieces, given.enemy.withoutRatio().mayBePieces};
    PerSide<Regiments> armies;
    for (const Side side : bothSides) {
        if (!inPieces[side] && (inPieces.own || inPieces.enemy))
            given[side].options.menPer = 0;
        const Roster roster = given[side].read();
        armies[side] = roster.regiments;
        for (const QString &remark : remarksOn(roster, given[side].sheet))
            remarks << Text::tr("%1: %2").arg(given[side].path, remark);
    }
    return armies;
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

std::shared_ptr<const Scenario> battleGiven(const Request &request, QStringList &remarks)
{
    Scenario battle;
    if (request.arguments().size() == 2) {
        battle = *battleScenario("Battle", {{"Own"}, {"Enemy"}}, armiesGiven(request, remarks), Terrain::Open);
    } else if (!request.arguments().front().endsWith(".csv", Qt::CaseInsensitive)) {
        battle = *findScenario(request.arguments().front());
    }
    if (battle.kind != ScenarioKind::Battle)
        throw UsageError(Text::tr("Give two rosters, or the scenario of one battle."));
    if (battle.field.ground && (request.has("terrain") || request.has("own-ground")))
        throw UsageError(Text::tr("That battle has its own field, so --terrain and --own-ground do not apply."));
    Terrain &terrain = battle.map.locations.front().terrain;
    terrain = request.word("terrain", terrain);
    if (request.has("own-ground"))
        battle.field.setup.ownGround = groundGiven(request);
    if (request.has("attacker"))
        battle.field.setup.attacker = request.word("attacker", Side::Own);
    return std::make_shared<const Scenario>(std::move(battle));
}

} // namespace

Reply rosterCommand(const Request &request)
{
    const GivenRoster given = rosterGiven(request, 0);
    const Roster roster = given.read();
    Reply reply;
    QJsonArray regiments;
    for (const Regiment &regiment : roster.regiments) {
        reply.lines << number(regiment.men).rightJustified(7) + "  " + qs(regiment.name) + " ("
                           + troopsName(regiment.troops) + ')'
                           + (regiment.corps.empty() ? "" : ", " + qs(regiment.corps));
        regiments << regimentJson(regiment);
    }
    reply.lines << number(menIn(roster.regiments)).rightJustified(7) + "  " + Text::tr("In all");
    const auto rowJson = [](const SkippedRow &row) { return QJsonObject{{"line", row.line}, {"text", qs(row.text)}}; };
    QJsonArray skipped;
    for (const SkippedRow &row : roster.skipped) {
        if (row.kind == RowKind::Title)
            reply.lines << Text::tr("Line %1 was skipped as a title or a total.").arg(row.line);
        else
            skipped << rowJson(row);
    }
    QJsonArray headings;
    std::ranges::transform(roster.corpsRows, std::back_inserter(headings), rowJson);
    const QStringList remarks = remarksOn(roster, given.sheet);
    reply.lines << remarks;
    QStringList leftOut;
    for (const std::string &heading : roster.leftOut)
        leftOut << qs(heading);
    if (!leftOut.isEmpty())
        reply.lines << Text::tr("Columns left out: %1.").arg(leftOut.join(", "));
    reply.json = {{"men", menIn(roster.regiments)}, {"regiments", regiments}};
    addUnlessEmpty(reply.json, "corps_headings", headings);
    addUnlessEmpty(reply.json, "skipped", skipped);
    addUnlessEmpty(reply.json, "remarks", QJsonArray::fromStringList(remarks));
    return reply;
}

Reply fightCommand(const Request &request)
{
    const int games = request.has("games") ? request.number("games", {1, 1'000'000}) : 1;
    Reply reply;
    const auto battle = battleGiven(request, reply.lines);
    const QJsonArray remarks = QJsonArray::fromStringList(reply.lines);
    const PerSide<Generalship> commanders{request.word("own-commander", Generalship::Plain),
                                          request.word("enemy-commander", Generalship::Plain)};
    const std::uint64_t seed = request.seed();
    const FightSummary summary =
        fightMany(battle, request.rules(*battle), games, seed, commanders, {QThread::idealThreadCount()});
    const PerSide<QString> names =
        request.arguments().size() == 2
            ? PerSide<QString>{request.arguments().at(0), request.arguments().at(1)}
            : PerSide<QString>{qs(battle->armies.front().general.name), qs(battle->hosts.front().general.name)};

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
    addUnlessEmpty(reply.json, "remarks", remarks);
    return withSeed(reply, seed);
}

} // namespace scoutmaster
