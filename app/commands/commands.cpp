#include "app/commands/commands.h"

#include "app/commands/request.h"
#include "app/platform/platform.h"
#include "core/army/period.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace scoutmaster {
namespace {

struct Command {
    QString name;
    QString arguments; ///< A last one that ends in "..." may be given any number of times.
    QString purpose;
    QList<QCommandLineOption> options;
    Reply (*run)(const Request &);
    QString details{};
};

QList<Command> allCommands()
{
    const QCommandLineOption seed("seed", Text::tr("Seed for the dice. The same seed gives the same dice."), "N");
    const QCommandLineOption tables("tables", Text::tr("Rule tables to lay over the standard ones."), "FILE");
    const QCommandLineOption encoding(
        "encoding", Text::tr("The encoding of a roster that is not Unicode, such as windows-1252."), "E");
    const QCommandLineOption policy(
        "policy",
        Text::tr("staff (the default), passive, random, or the staff with a bad habit: no-scouts, charge, all-horse, "
                 "dawdle, shirk, storm, blockade or plunder."),
        "P");
    const QCommandLineOption chapters("chapters",
                                      Text::tr("The optional chapters, in place of the scenario's: %1, or none.")
                                          .arg(qs(listed(wordsFor<Chapter>.names))),
                                      "A,B");
    const QCommandLineOption own(
        "own", Text::tr("Who plays the first side: here (the default), post, plain or cunning."), "SEAT");
    const QCommandLineOption enemy(
        "enemy", Text::tr("Who plays the second: dice (the default), here, post, plain or cunning."), "SEAT");
    const QCommandLineOption rank(
        "rank", Text::tr("How long a cunning general thinks: captain, colonel (the default) or marshal."), "RANK");
    const QList<QCommandLineOption> rosterOptions{
        encoding,
        {"column",
         Text::tr("What a column holds, by its heading or letter: %1.").arg(qs(listed(wordsFor<RosterColumn>.names))),
         "men=Figures"},
        {"word", Text::tr("What a word of yours means."), "Lobsters=pistols:superior"},
        {"men-per", Text::tr("The men to a figure or a base."), "N"},
        {"sheet", Text::tr("The sheet of a workbook."), "NAME"},
        {"period", Text::tr("The period whose words the roster uses: a bundled name, or a file."), "P"}};
    const auto output = [](const QString &what, const char *name) {
        return QCommandLineOption({"o", "output"}, what, name);
    };
    return {
        {"new",
         "SCENARIO",
         Text::tr("Start a game. SCENARIO is a bundled name, such as zell, a file, or a generated country, such as "
                  "country:7 or country:7:invasion:horse-and-musket."),
         {seed,
          output(Text::tr("The save to write."), "SAVE"),
          tables,
          chapters,
          own,
          enemy,
          {"own-players", Text::tr("By post, up to three people, among whom the first side's generals are dealt."),
           "A,B"},
          {"enemy-players", Text::tr("Likewise for the second."), "A,B"},
          rank,
          {"force", Text::tr("Replace the save if it exists.")}},
         newCommand},
        {"play",
         "SAVE",
         Text::tr("Let the staff play on, saving after each month."),
         {{"months", Text::tr("Stop after this many months. Without it, play to the end."), "N"},
          policy,
          {"next-year", Text::tr("First carry a finished campaign into another year.")}},
         playCommand},
        {"status", "SAVE", Text::tr("Show what the player knows."), {}, statusCommand},
        {"report",
         "SAVE",
         Text::tr("Write the diary of the whole campaign, or a month's summary, as .pdf, .html or .md."),
         {{"month", Text::tr("The Nth month, counted from 1."), "N"},
          output(Text::tr("The file to write."), "FILE"),
          {"paper", Text::tr("a4 or letter."), "SIZE"},
          {"record", Text::tr("Add the full record as an appendix.")},
          {"dice", Text::tr("Add the full record and the dice as an appendix.")},
          {"battle", Text::tr("Write the report of the Nth battle instead."), "N"},
          {"profile", Text::tr("For a briefing, the profile of your table: a bundled name, or a file."), "P"},
          {"site", Text::tr("Write the diary as a web site, into the folder that -o names.")},
          {"force", Text::tr("Write the site even into a folder that holds other files.")},
          {"form", Text::tr("Write a dispatch for a player who has no computer instead, with a form for his orders.")},
          {"briefing", Text::tr("Write the briefing for the battle that is waiting instead.")}},
         reportCommand},
        {"dispatch",
         "SAVE",
         Text::tr("By post: seal the keeper's own orders, and write a dispatch for each other player."),
         {output(Text::tr("The folder to write them into."), "FOLDER")},
         dispatchCommand},
        {"orders",
         "DISPATCH",
         Text::tr("By post: let the staff write the orders that a dispatch asks for."),
         {output(Text::tr("The file to write."), "FILE"), {"letter", Text::tr("A letter to all the players."), "TEXT"}},
         ordersCommand},
        {"receive",
         "SAVE FILE...",
         Text::tr("By post: take orders, and play the month when all are in."),
         {{"without-the-rest", Text::tr("Play the month now. The staff act for whoever is still awaited.")},
          {"stand-in", Text::tr("Who acts for a side from which no orders have come: plain (the default) or cunning."),
           "SEAT"},
          {"replace", Text::tr("Take a player's second set of orders in place of his first.")}},
         receiveCommand},
        {"resolve",
         "PROCEDURE key=value...",
         Text::tr("Settle one procedure alone, and explain it."),
         {{"dice", Text::tr("The faces of a named roll. Dice that are not given are rolled."), "NAME=FACE,FACE"},
          seed,
          tables},
         resolveCommand,
         proceduresHelp(false)},
        {"odds",
         "PROCEDURE key=value...",
         Text::tr("Give the exact odds of a procedure's headline result."),
         {tables},
         oddsCommand,
         proceduresHelp(true)},
        {"roster", "FILE", Text::tr("Read a roster from a .csv, .xlsx or .ods file."), rosterOptions, rosterCommand},
        {"fight", "(OWN.csv ENEMY.csv)|SCENARIO",
         Text::tr("Let two rosters, or the armies of a battle scenario, fight each other, both run by the program."),
         rosterOptions
             + QList<
                 QCommandLineOption>{{"games", Text::tr("How many battles. One by default."), "N"},
                                     seed,
                                     {"terrain",
                                      Text::tr(
                                          "The country: open (the default), enclosed, forest, hills, marsh or mountains."),
                                      "T"},
                                     {"own-ground",
                                      Text::tr(
                                          "The first army's whole row of sectors is hills, enclosures, woods or works."),
                                      "G"},
                                     {"attacker", Text::tr("Who must attack: own or enemy."), "SIDE"},
                                     {"own-commander",
                                      Text::tr("Who commands the first army: plain (the default) or cunning."), "C"},
                                     {"enemy-commander", Text::tr("Likewise for the second."), "C"},
                                     tables},
         fightCommand},
        {"simulate",
         "SCENARIO",
         Text::tr("Play many games, and count how they end."),
         {{"games", Text::tr("How many."), "N"},
          policy,
          seed,
          {"threads", Text::tr("How many at once. By default, one for each core."), "N"},
          {"each", Text::tr("Write a row for each game, with its seed."), "FILE.csv"},
          tables,
          chapters,
          {"own", Text::tr("Who plays the first side: plain (the default) or cunning."), "SEAT"},
          {"enemy", Text::tr("Who plays the second: dice (the default), plain or cunning."), "SEAT"},
          rank},
         simulateCommand},
        {"atlas",
         "PLACE",
         Text::tr("Make a campaign in a real place. PLACE is a region, a town, or LATITUDE,LONGITUDE."),
         {output(Text::tr("The scenario to write."), "FILE"),
          {"across", Text::tr("The width of the map, from west to east."), "KM"},
          {"year", Text::tr("By default, that of a war in those parts."), "Y"},
          {"period", Text::tr("A bundled period's name, or a file."), "P"},
          {"boxes", Text::tr("Boxes and lines, in place of hexes.")},
          {"seed", Text::tr("Seed for the woods and the generals' names. 0 by default."), "N"},
          {"gazetteer", Text::tr("A corrected copy of the gazetteer, to use in its place."), "FILE.csv"},
          {"force", Text::tr("Replace the file even if the atlas did not write it, or it has been changed.")}},
         atlasCommand},
        {"check",
         "FILE [KEPT]...",
         Text::tr(
             "Check a scenario, a period, a profile, a file of events or tables, a Tiled map, a save, a dispatch or orders. The last dispatch of a game is played again, and compared with any dispatches and orders that you have kept."),
         {},
         checkCommand},
    };
}

QString generalHelp()
{
    QStringList lines{Text::tr("Scoutmaster: umpire and opponent for a seventeenth-century campaign."), "",
                      "  scoutmaster [SAVE]", "      " + Text::tr("Open the window.")};
    for (const Command &command : allCommands())
        lines << "  " + commandName() + ' ' + command.name + ' ' + command.arguments << "      " + command.purpose;
    return (lines << "" << Text::tr("Each command has --help and --json, and works without a display.")).join('\n');
}

/// Its usage may give several forms, parted by |.
bool takes(const Command &command, qsizetype given)
{
    return std::ranges::any_of(command.arguments.split('|'), [&](const QString &form) {
        return form.endsWith("...") ? given >= form.count(' ') : given == form.count(' ') + 1;
    });
}

QString carryOut(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.purpose);
    parser.addOptions(command.options);
    parser.addOptions({{"json", Text::tr("Print one JSON object.")}, {{"h", "help"}, Text::tr("Show this help.")}});
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    const QString usage = commandName() + ' ' + command.name + ' ' + command.arguments;
    if (parser.isSet("help"))
        return Text::tr("Usage: %1 [options]").arg(usage) + '\n'
               + (parser.helpText().section('\n', 1) + '\n' + command.details).trimmed();

    if (!takes(command, parser.positionalArguments().size()))
        throw UsageError(Text::tr("Usage: %1 [options]").arg(usage));
    const Reply reply = command.run(Request(parser));
    return parser.isSet("json") ? QString::fromUtf8(QJsonDocument(reply.json).toJson(QJsonDocument::Compact))
                                : reply.lines.join('\n');
}

QString answerTo(const QStringList &arguments)
{
    const QString first = arguments.value(1);
    if (first == "--help" || first == "-h" || first == "help")
        return generalHelp();
    if (first == "--version")
        return "Scoutmaster " SCOUTMASTER_VERSION;
    for (const Command &command : allCommands())
        if (command.name == first)
            return carryOut(command, arguments.mid(1));
    if (arguments.size() == 1 || (arguments.size() == 2 && namesASave(first)))
        throw UsageError(
            Text::tr("There is no display for the window. %1 --help lists what works without one.").arg(commandName()));
    throw UsageError(Text::tr("\"%1\" is neither a command nor a saved game. %2 --help lists the commands.")
                         .arg(first, commandName()));
}

} // namespace

int runCommand(const QStringList &arguments)
{
    QString complaint;
    try {
        if (writeTo(Stream::Output, answerTo(arguments) + '\n'))
            return 0;
        complaint = Text::tr("The answer could not be written to standard output.");
    } catch (const InputError &error) {
        complaint = errorText(error);
    } catch (const FileError &error) {
        complaint = error.what();
    } catch (const UsageError &error) {
        complaint = error.what();
    }
    writeTo(Stream::Error, "scoutmaster: " + complaint + '\n');
    return 2;
}

bool namesASave(const QString &argument)
{
    const QList<Command> commands = allCommands();
    return std::ranges::find(commands, argument, &Command::name) == commands.end() && QFileInfo(argument).isFile();
}

bool commandPrints(const QString &name)
{
    return name == "report";
}

} // namespace scoutmaster
