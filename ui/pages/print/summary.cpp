#include "ui/pages/print/summary.h"

#include "ui/common/text/wording.h"
#include "ui/pages/print/monthrecord.h"
#include "ui/pages/print/monthsmap.h"
#include "ui/pages/prose/narrative.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/wartips.h"

#include <QLocale>
#include <array>
#include <numeric>

namespace scoutmaster {
namespace {

/// How generously a sheet is set.
struct Typesetting {
    int storyPixels;
    bool regiments;
    int charts;
    bool sieges;
    int leastMap;
};

/// The first that fits is used. What a busy month leaves out is in the full record.
constexpr std::array<Typesetting, 8> typesettings{{{16, true, 4, true, 380},
                                                   {14, true, 4, true, 320},
                                                   {13, true, 4, true, 280},
                                                   {13, false, 4, true, 270},
                                                   {12, false, 2, true, 240},
                                                   {12, false, 1, false, 210},
                                                   {11, false, 1, false, 170},
                                                   {10, false, 0, false, 130}}};
constexpr int tallestMap = 560;
constexpr int columnGutter = 11;

QString masthead(const PrintedMonth &month, const QString &headline)
{
    const Scenario &scenario = *month.after.scenario;
    const auto cell = [](const char *alignment, int percent, const QString &text) {
        return QString("<td width='%3%' align='%1' style='padding: 3px 0 1px 0; font-size: 13px; "
                       "border-top: 2px solid black; border-bottom: 1px solid black'>%2</td>")
            .arg(alignment, text.toHtmlEscaped(), QString::number(percent));
    };
    const QString issue =
        month.index < month.after.monthsPlayed
            ? Text::tr("Month %1 of %2").arg(number(month.index + 1), number(scenario.calendar.months))
            : Text::tr("The month so far");
    return "<p align='center' style='margin: 0 0 2px 0; font-size: 17px'>"
           + QLocale().toUpper(Text::tr("A true relation of the war")).toHtmlEscaped()
           + "</p><table width='100%' cellspacing='0' style='border-collapse: collapse'><tr>"
           + cell("left", 35, scenarioName(scenario)) + cell("center", 30, capitalised(monthHeading(month.after)))
           + cell("right", 35, issue) + "</tr></table>"
           + "<h1 align='center' style='margin: 9px 0 3px 0'><font size='7'>" + headline.toHtmlEscaped()
           + "</font></h1>";
}

QString mapLegend()
{
    return "<p align='center' style='margin: 3px 0 6px 0; font-size: 11px'><i>"
           + Text::tr(
                 "Solid lines are your armies, dotted your scouts, and dashed the enemy. Beads are lines of supply. A square flag is yours, and a forked one his.")
                 .toHtmlEscaped()
           + "</i></p>";
}

QStringList storyParagraphs(const Diary &diary, int month, const MonthTale &tale, int pixels)
{
    QStringList paragraphs;
    for (const Paragraph &paragraph : tale.paragraphs) {
        const QString html = Page::prose(asKept(diary, month, paragraph),
                                         QString("font-size: %1px; ").arg(pixels)
                                             + (paragraph.key.starts_with("note") ? "font-style: italic" : ""));
        if (!html.isEmpty())
            paragraphs << html;
    }
    return paragraphs;
}

QString changedCentres(const PrintedMonth &month)
{
    const Board &board = month.after;
    QList<QStringList> rows;
    for (const CentreId id : board.centreIds()) {
        const Centre &was = month.before.centre(id);
        const Centre &now = board.centre(id);
        if (now.owner != was.owner || now.balance != was.balance || board.siegeOf(id))
            rows.append({qs(board.site(id).name),
                         now.owner == was.owner ? ownerText(board, id) : Text::tr("now %1").arg(ownerText(board, id)),
                         signedNumber(now.balance), changeText(now.balance - was.balance)});
    }
    if (rows.isEmpty())
        return Page::heading(Text::tr("The centres"))
               + Page::paragraph(Text::tr("None has changed.") + ' ' + scoreLine(board));
    return Page::heading(Text::tr("The centres that changed"))
           + Page::table("llrr", {Text::tr("Centre"), Text::tr("Held"), Text::tr("Loyalty"), Text::tr("Change")}, rows)
           + Page::paragraph(scoreLine(board));
}

/// What follows the story, in parts that are each kept in one column.
QStringList monthsReturns(Page &page, const PrintedMonth &month, const Typesetting &setting, int width)
{
    const Board &board = month.after;
    QStringList parts;
    if (setting.sieges)
        for (const Siege *siege : siegesOfTheMonth(board))
            parts << siegeAccount(board, *siege);
    parts << changedCentres(month);

    // Those in sight have the first claim to a chart.
    std::vector<const Host *> hosts = hostsOfTheMonth(board);
    std::ranges::stable_partition(hosts, &Host::isOnMap);
    int charts = 0;
    for (const Host *host : hosts)
        parts << intelligenceOf(page, month, *host,
                                !host->destroyed && ++charts <= setting.charts ? QSize(width, 104) : QSize());
    const QString coming = isApproached(board) ? Page::paragraph(approachText(board)) : QString();
    if (hosts.empty())
        parts << Page::heading(Text::tr("Intelligence"))
                     + (coming.isEmpty() ? Page::paragraph(Text::tr("No enemy host is known to be in the field."))
                                         : coming);
    else
        parts.last() += coming;

    if (board.scenario->has(Chapter::War) || !setting.regiments)
        parts << armyReturn(month);
    if (setting.regiments)
        parts << armyTable(month, false);
    return parts;
}

/// In their order, divided where the columns are most nearly level.
QString inTwoColumns(const QStringList &parts, int width)
{
    std::vector<int> heights;
    for (const QString &part : parts)
        heights.push_back(Page::heightOf(part, width));
    int surplus = std::accumulate(heights.begin(), heights.end(), 0);
    int onLeft = 0;
    for (; onLeft < countOf(heights) && surplus > heights[onLeft]; ++onLeft)
        surplus -= 2 * heights[onLeft];
    return QString(
               "<table class='pair' width='100%' cellspacing='0' style='border-collapse: collapse'><tr>"
               "<td width='50%' style='padding: 4px %1px 0 0; border-top: 1px solid black; border-right: 1px solid black'>%2</td>"
               "<td width='50%' style='padding: 4px 0 0 %1px; border-top: 1px solid black'>%3</td></tr></table>")
        .arg(QString::number(columnGutter), parts.first(onLeft).join(QString()), parts.sliced(onLeft).join(QString()));
}

void addNewsSheet(Page &page, const Diary &diary, const PrintedMonth &month, const MonthTale &tale)
{
    constexpr int mapDensity = 3;
    constexpr int spare = 8;
    const int column = page.width() / 2 - columnGutter - 3;
    const QString head = masthead(month, asKept(diary, month.index, tale.headline));
    const auto partsFor = [&](const Typesetting &setting) {
        return storyParagraphs(diary, month.index, tale, setting.storyPixels)
               + monthsReturns(page, month, setting, column);
    };
    const auto print = [&](int mapHeight, const QString &body) {
        const QSize size(page.width(), std::min(mapHeight, tallestMap));
        page.add(head
                 + page.picture(monthsMapFigure(month.after, size * mapDensity), 1, size,
                                Text::tr("The map of %1").arg(monthName(*month.after.scenario, month.index)))
                 + mapLegend() + body);
    };
    for (const Typesetting &setting : typesettings) {
        const QString body = inTwoColumns(partsFor(setting), column);
        const int room = static_cast<int>(page.bodySize().height())
                         - Page::heightOf(head + mapLegend() + body, page.width()) - spare;
        if (room >= setting.leastMap) {
            print(room, body);
            return;
        }
    }
    // Columns that ran over two sheets could not be read in order.
    print(typesettings[1].leastMap, partsFor(typesettings[1]).join(QString()));
}

} // namespace

Page summaryPage(const Game &game, int month, const PrintOptions &options)
{
    const Scenario &scenario = *game.view().board.scenario;
    const Journal entries = entriesByMonth(game)[month];
    const PrintedMonth printed(game, month, entries);
    Page page(scenarioName(scenario) + ", " + monthName(scenario, month), options);
    addNewsSheet(page, game.diary(), printed, narrate(game).at(month));
    if (options.appendix != Appendix::None) {
        page.newSheet();
        addMonthsRecord(page, printed, entries);
    }
    return page;
}

} // namespace scoutmaster
