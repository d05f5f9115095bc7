// The commands that work on a saved game.
#include "app/commands/request.h"
#include "app/files/opensave.h"
#include "app/files/pictures.h"
#include "app/files/streaming.h"
#include "core/base/limits.h"
#include "core/campaign/centres.h"
#include "core/campaign/drafting/problems.h"
#include "core/campaign/hiding.h"
#include "core/campaign/month/victory.h"
#include "core/opponent/policy.h"
#include "core/storage/rulesfile.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/pagefiles.h"
#include "ui/pages/print/summary.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/maptips.h"

#include "app/files/postfiles.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/newyear.h"
#include "core/campaign/saidlist.h"
#include "core/storage/eventfile.h"
#include "core/storage/imports/tiled.h"
#include "core/storage/periodfile.h"
#include "core/storage/profilefile.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/language.h"
#include "ui/pages/diary/site.h"
#include "ui/post/paperform.h"
#include "ui/post/posting.h"
#include "ui/views/map/wartips.h"
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace scoutmaster {
namespace {

template <Named Enum>
QString wordOf(Enum value)
{
    return qs(nameOf(value));
}

QJsonObject forceJson(const Board &board, const Force &force)
{
    QJsonArray regiments;
    for (const Regiment &regiment : force.regiments) {
        QJsonObject fields = regimentJson(regiment);
        fields["lost"] = regiment.lost;
        regiments << fields;
    }
    QJsonObject json{{"kind", wordOf(force.kind)},
                     {"general", qs(force.general.name)},
                     {"location", placeName(*board.scenario, force.location)},
                     {"men", force.men()},
                     {"regiments", regiments}};
    if (board.scenario->has(Chapter::War) && force.isArmy())
        json["supply"] = wordOf(supplyOf(board, force).feeding);
    return json;
}

Game gameGiven(const Request &request)
{
    Game game = readGame(request.arguments().front());
    speakOf(periodOf(*game.view().board.scenario));
    return game;
}

QString endingText(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    const Verdict verdict = board.ending->verdict;
    const EndCause cause = board.ending->cause;
    if (!scenario.isCampaign())
        return capitalised(term(verdict));
    const QString end =
        sentence(Message(said::campaignEnds, {.verdict = verdict, .cause = cause, .score = 0}), &scenario);
    return verdict == Verdict::Draw
               ? end
               : end + ' ' + sentence(Message(said::standing, {.standing = standingOf(board)}), &scenario);
}

LocationId lastSeenAt(const Host &host)
{
    return host.hiding ? host.hiding->lastSeen : host.location;
}

QString monthWord(const Scenario &scenario, int month)
{
    return capitalised(wordOf(scenario.calendar.monthAt(month))) + ' '
           + QString::number(scenario.calendar.yearAt(month));
}

QJsonObject stackJson(const Board &board, const Stack &stack)
{
    QJsonObject json{{"location", placeName(*board.scenario, stack.location)},
                     {"count", stack.markers},
                     {"kind", stack.trailOf   ? "lost_host"
                              : stack.raiders ? "raiders"
                                              : "rumour"}};
    if (const Host *lost = board.host(stack.trailOf)) {
        json["general"] = qs(lost->general.name);
        json["chance"] = chanceOfHiding(board, stack);
    }
    return json;
}

QJsonValue approachJson(const Board &board)
{
    if (!isApproached(board))
        return {};
    return QJsonObject{{"from", placeName(*board.scenario, board.approach->entry)},
                       {"toward", placeName(*board.scenario, board.approach->goal)},
                       {"due", monthWord(*board.scenario, monthOfBlow(board))}};
}

QJsonObject hostJson(const Board &board, const Host &host)
{
    return {{"general", qs(host.general.name)},
            {"location", placeName(*board.scenario, lastSeenAt(host))},
            {"lost_since", host.hiding ? monthWord(*board.scenario, host.hiding->month) : QJsonValue()},
            {"datum", host.datum},
            {"estimate", host.estimate()},
            {"reports", reportsIn(host.batches)},
            {"in_contact", host.contact.has_value()},
            {"destroyed", host.destroyed},
            {"joined", host.joined ? qs(board.hosts[host.joined.index()].general.name) : QJsonValue()}};
}

Reply statusOf(const Game &game)
{
    // There is no map here to point at.
    numberHexes(true);
    const Board &board = game.view().board;
    const Scenario &scenario = *board.scenario;
    Reply reply;
    const QString march = marchHeading(board);
    reply.lines << Text::tr("%1, %2: %3")
                       .arg(scenarioName(scenario), monthHeading(board) + (march.isEmpty() ? march : ", " + march),
                            term(board.phase))
                << Text::tr("Months played: %1 of %2. Victory points: %3, of %4 needed.")
                       .arg(board.monthsPlayed)
                       .arg(scenario.calendar.months)
                       .arg(board.victoryPoints())
                       .arg(scenario.victory.pointsToWin);
    QJsonArray forces;
    QJsonArray hosts;
    QJsonArray markers;
    QJsonArray centres;
    std::vector<LocationId> places;
    for (const Force &force : board.forces) {
        forces << forceJson(board, force);
        places.push_back(force.location);
    }
    for (const Host &host : board.hosts) {
        hosts << hostJson(board, host);
        if (!host.destroyed)
            places.push_back(lastSeenAt(host));
    }
    for (const Stack &stack : board.stacks) {
        markers << stackJson(board, stack);
        places.push_back(stack.location);
    }
    for (const CentreId id : board.centreIds()) {
        centres << QJsonObject{{"name", qs(board.site(id).name)},         {"kind", wordOf(board.site(id).kind)},
                               {"owner", wordOf(board.centre(id).owner)}, {"balance", board.centre(id).balance},
                               {"garrison", garrisonOf(board, id)},       {"besieged", board.siegeOf(id) != nullptr},
                               {"objective", board.site(id).objective}};
        places.push_back(board.site(id).location);
    }
    if (isApproached(board))
        places.push_back(board.approach->entry);
    for (auto place = places.begin(); place != places.end(); ++place) {
        if (std::find(places.begin(), place, *place) != place)
            continue;
        const QStringList lines = describePlace(board, *place);
        reply.lines << "  " + lines.front() + ": " + lines.mid(1).join(' ');
    }
    for (const Host &host : board.hosts)
        if (host.destroyed)
            reply.lines << "  " + fateText(board, host);
    if (scenario.isCampaign() && board.monthsPlayed == 0)
        for (const BriefingPart &part : campaignBriefing(board))
            reply.lines << part.line();
    reply.lines << (board.ending ? endingText(board) : question(game.prompt()->question, &scenario));
    reply.json = {{"scenario", qs(scenario.name)},
                  {"month", monthWord(scenario, board.month)},
                  {"year", scenario.calendar.yearAt(board.month)},
                  {"month_of_year", static_cast<int>(scenario.calendar.monthAt(board.month)) + 1},
                  {"seed", mayTellSeed(game) ? QString::number(game.seed()) : QJsonValue()},
                  {"phase", wordOf(board.phase)},
                  {"months_played", board.monthsPlayed},
                  {"finished", board.ending.has_value()},
                  {"verdict", board.ending ? wordOf(board.ending->verdict) : QJsonValue()},
                  {"standing", board.ending && scenario.isCampaign() ? wordOf(standingOf(board)) : QJsonValue()},
                  {"waiting_for", game.prompt() ? wordOf(game.prompt()->kind) : QJsonValue()},
                  {"victory_points", board.victoryPoints()},
                  {"men", board.ownMen()},
                  {"battles", countOf(board.battles)},
                  {"forces", forces},
                  {"hosts", hosts},
                  {"approach", approachJson(board)},
                  {"markers", markers},
                  {"centres", centres}};
    if (scenario.calendar.marches > 1)
        reply.json["march"] = board.march + 1;
    if (scenario.has(Chapter::War))
        reply.json["weather"] = wordOf(board.weather);
    return reply;
}

/// Adds what is amiss with a scenario that can be played all the same.
Reply withWarnings(Reply reply, const Scenario &scenario, const std::vector<Problem> &doubts = {})
{
    QStringList warnings{missingPictureNotice(scenario)};
    warnings.removeAll(QString());
    for (const Problem &doubt : doubts)
        warnings << errorText(doubt.cause);
    for (const QString &warning : warnings)
        reply.lines << Text::tr("Warning: %1").arg(warning);
    reply.json["warnings"] = QJsonArray::fromStringList(warnings);
    return reply;
}

Page pageWanted(const Request &request, const Game &game)
{
    if (int{request.has("month")} + int{request.has("battle")} + int{request.has("briefing")} + int{request.has("form")}
        > 1)
        throw UsageError(Text::tr("Give only one of --month, --battle, --briefing and --form."));
    PrintOptions options;
    options.appendix = request.has("dice")     ? Appendix::RecordAndDice
                       : request.has("record") ? Appendix::Record
                                               : Appendix::None;
    if (request.has("paper")) {
        const QString paper = request.text("paper").toLower();
        if (paper != "a4" && paper != "letter")
            throw UsageError(Text::tr("--%1 must be one of: %2.").arg("paper", "a4, letter"));
        options.paper = paper == "a4" ? QPageSize::A4 : QPageSize::Letter;
    }
    if (request.has("profile"))
        options.profile = findProfile(request.text("profile"));
    if (request.has("form")) {
        if (!wantsOrders(game))
            throw UsageError(Text::tr("--form is for a dispatch that asks for orders."));
        return paperDispatch(game, options);
    }
    if (request.has("briefing")) {
        if (!game.view().briefing)
            throw UsageError(Text::tr("%1: no battle is waiting to be fought.").arg(request.arguments().front()));
        return briefingPage(game, game.viewer(), options);
    }
    const Board &board = game.view().board;
    if (request.has("battle") || !board.scenario->isCampaign()) {
        if (board.battles.empty())
            throw UsageError(Text::tr("%1: no battle has been fought yet.").arg(request.arguments().front()));
        return battleReportPage(
            game, request.has("battle") ? request.number("battle", {1, countOf(board.battles)}) - 1 : 0, options);
    }
    return request.has("month") ? summaryPage(game, request.number("month", {1, board.month + 1}) - 1, options)
                                : diaryPage(game, options);
}

} // namespace

Reply newCommand(const Request &request)
{
    const QString path = request.text("output");
    const auto scenario = request.scenario();
    const std::uint64_t seed = request.seed();
    const Game game = withPlayersNamed(
        {scenario, request.rules(*scenario), seed, {.seats = request.seats(*scenario, Seat::Here)}}, request);
    if (QFileInfo(path).size() > 0 && !request.has("force"))
        throw UsageError(Text::tr("%1 exists already. Give another name, or --force to replace it.").arg(path));
    const auto lock = lockSave(path);
    keepGeneration(path);
    writeGame(path, game.record());
    return withWarnings({{Text::tr("%1 begins in %2, with seed %3. It is saved as %4.")
                              .arg(scenarioName(*scenario), monthName(*scenario, 0), QString::number(seed), path)},
                         {{"save", path}, {"scenario", qs(scenario->name)}, {"seed", QString::number(seed)}}},
                        *scenario);
}

Reply playCommand(const Request &request)
{
    const QString path = request.arguments().front();
    const Policy policy = request.word("policy", Policy::Staff);
    const int months = request.has("months") ? request.number("months", {0, limits::months}) : limits::months;
    OpenSave save(path);
    Game game = gameGiven(request);
    if (game.post())
        throw UsageError(
            Text::tr("%1 is played by post: its months are played by dispatch, orders and receive.").arg(path));
    save.takeUp(game.record());
    const auto played = [&] { return game.view().board.monthsPlayed; };
    const int last = played() + months;
    const int firstEntry = game.seenAmong(countOf(game.record().journal));
    if (request.has("next-year")) {
        if (!mayGoIntoNewYear(game.view().board))
            throw UsageError(
                Text::tr("%1: only a campaign that has ended, with an army and its capital, can go into another year.")
                    .arg(path));
        game.goIntoNewYear();
        save.write(game.record());
    }
    while (game.prompt() && played() < last && !game.view().briefing) {
        // Seeded by the month, so that playing month by month gives the same game as playing straight through.
        const int month = played();
        const Player player = leavingBattlesToOfficers(playerFor(policy, game.seed() * limits::months + month));
        while (game.prompt() && played() == month && !game.view().briefing)
            game.answer(player(game.view(), *game.prompt()));
        save.write(game.record());
    }

    Reply reply{{}, statusOf(game).json};
    const Journal journal = game.journal();
    for (const auto &entry : std::span(journal).subspan(firstEntry))
        reply.lines << sentence(entry->message, game.view().board.scenario.get());
    if (game.view().briefing)
        reply.lines
            << Text::tr(
                   "Play stops here, at a battle. Open %1 in the window to print the briefing and enter the result.")
                   .arg(path);
    else if (reply.lines.isEmpty())
        reply.lines << Text::tr("Nothing was left to play.");
    return reply;
}

Reply statusCommand(const Request &request)
{
    const Game game = gameGiven(request);
    return withPostsState(statusOf(game), game);
}

Reply reportCommand(const Request &request)
{
    const QString path = request.text("output");
    if (request.has("site")) {
        const Game game = gameGiven(request);
        if (!game.view().board.scenario->isCampaign() || request.has("month") || request.has("battle")
            || request.has("briefing") || request.has("form"))
            throw UsageError(Text::tr("--site is for the diary of a whole campaign."));
        if (holdsOtherFiles(path) && !request.has("force"))
            throw FileError(
                Text::tr(
                    "%1 holds files that are not a site of Scoutmaster's. Name another folder, or add --force to write among them.")
                    .arg(path));
        writeSite(game, path, streamFile, [](int, int) {});
        const QString index = QDir(path).filePath("index.html");
        const QString title = scenarioName(*game.view().board.scenario);
        return {{Text::tr("Wrote %1: %2.").arg(index, title)}, {{"file", index}, {"title", title}}};
    }
    if (!isPageFormat(path))
        throw UsageError(Text::tr("%1: the name of a report must end in .pdf, .html or .md.").arg(path));
    const Page page = pageWanted(request, gameGiven(request));
    writePage(page, path, streamFile);
    return {{Text::tr("Wrote %1: %2.").arg(path, page.title())}, {{"file", path}, {"title", page.title()}}};
}

Reply checkCommand(const Request &request)
{
    const QString path = request.arguments().front();
    const auto sound = [&](const char *kind, const QString &what) {
        return Reply{{Text::tr("%1 is sound: %2.").arg(path, what)},
                     {{"ok", true}, {"kind", kind}, {"warnings", QJsonArray()}}};
    };
    const bool isFile = QFileInfo::exists(path);
    try {
        if (isOrdersFile(path)) {
            const WrittenOrders orders = readOrdersFile(path);
            checkHash(orders, programsSealer());
            return sound("orders", Text::tr("orders for month %1 of a game by post").arg(orders.month + 1));
        }
        const bool isSave = path.endsWith(".scoutmaster") || isDispatchFile(path) || request.arguments().size() > 1
                            || (isFile && readBytes(path, limits::saveBytes).startsWith('{'));
        const std::string text = isFile && !isSave ? readText(path, limits::saveBytes) : std::string();
        if (isSave || trimmed(text).starts_with('{')) {
            const Game game = readGame(path);
            const Board &board = game.view().board;
            const Reply reply = sound(game.isDispatch() ? "dispatch" : "save",
                                      Text::tr("a game of %1, in %2")
                                          .arg(scenarioName(*board.scenario), monthName(*board.scenario, board.month)));
            return withWarnings(withProof(reply, game, request.arguments()), *board.scenario);
        }
        if (isFile && path.endsWith(".tmx", Qt::CaseInsensitive)) {
            const HexGrid grid = readTiledMap(text).grid;
            return sound("tiled", Text::tr("a Tiled map of %1 by %2 hexes").arg(grid.columns).arg(grid.rows));
        }
        const TomlKind kind = isFile ? kindOfToml(text) : TomlKind::Scenario;
        if (kind == TomlKind::Period)
            return sound("period", qs(readPeriod(text)->name));
        if (kind == TomlKind::Events)
            return sound("events", Text::tr("%Ln event(s)", nullptr, countOf(readEvents(text))));
        if (kind == TomlKind::Profile)
            return sound("profile", qs(readProfile(text).name));
        if (kind == TomlKind::Tables) {
            readRules(text);
            return sound("tables", Text::tr("a set of rule tables"));
        }
    } catch (const InputError &error) {
        throw errorIn(path, error);
    }
    const auto scenario = findScenario(path);
    const Reply reply =
        sound("scenario", Text::tr("the scenario %1 (locations %2, centres %3, hosts %4)")
                              .arg(scenarioName(*scenario), number(countOf(scenario->map.locations)),
                                   number(countOf(scenario->centres)), number(countOf(scenario->hosts))));
    return scenario->isCampaign()
               ? withWarnings(reply, *scenario,
                              doubtsAbout(*scenario, *layOver(standardRules(), scenario->texts.tables)))
               : reply;
}

} // namespace scoutmaster
