#include "ui/pages/print/monthrecord.h"

#include "core/campaign/centres.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/journalprose.h"
#include "ui/views/chart/intelligencechart.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/wartips.h"
#include "ui/views/siege/siegeplan.h"
#include "ui/views/siege/siegetext.h"

namespace scoutmaster {
namespace {

/// More would be too fine to read.
constexpr int monthsCharted = 12;

QString centresTable(const Board &before, const Board &after)
{
    QList<QStringList> rows;
    for (const CentreId id : after.centreIds()) {
        const Centre &centre = after.centre(id);
        rows.append({qs(after.site(id).name), term(after.site(id).kind), ownerText(after, id),
                     signedNumber(centre.balance), changeText(centre.balance - before.centre(id).balance)});
    }
    return Page::heading(Text::tr("The centres"))
           + Page::table(
               "lllrr",
               {Text::tr("Centre"), Text::tr("Kind"), Text::tr("Held"), Text::tr("Loyalty"), Text::tr("Change")}, rows)
           + Page::paragraph(scoreLine(after));
}

void addDice(Page &page, const Scenario &scenario, int month, const Journal &entries)
{
    QList<QStringList> rows;
    for (const auto &entry : entries)
        for (const RecordedRoll &roll : entry->rolls)
            rows.append({rollName(roll), rollWorking(roll, &scenario), rollSource(roll),
                         &roll == &entry->rolls.back() ? sentence(entry->message, &scenario) : QString()});
    page.newSheet();
    page.addTitle(Text::tr("The dice"), monthName(scenario, month));
    page.add(Page::table("llll", {Text::tr("Roll"), Text::tr("Working"), Text::tr("Table"), Text::tr("Result")}, rows));
}

} // namespace

PrintedMonth::PrintedMonth(const Game &game, int month, const Journal &entries)
    : index(month),
      before(*game.chronicle()[month]),
      after(month + 1 < countOf(game.chronicle()) ? *game.chronicle()[month + 1] : game.view().board),
      onField(&after == &game.view().board ? hostOnField(game.view(), entries) : HostOnField())
{
}

std::map<int, Journal> entriesByMonth(const Game &game)
{
    std::map<int, Journal> months;
    for (const auto &entry : game.journal())
        months[entry->month].push_back(entry);
    return months;
}

QString changeText(int change)
{
    return change == 0 ? QString() : signedNumber(change);
}

QString armyReturn(const PrintedMonth &month)
{
    QList<QStringList> rows{{Text::tr("It had"), number(month.before.ownMen())}};
    for (const Fate fate : allOf<Fate>())
        if (const int change = month.after.ledger.menBy(fate) - month.before.ledger.menBy(fate))
            rows.append({capitalised(term(fate)), signedNumber(change)});
    int inGarrisons = 0;
    for (const Centre &centre : month.after.centres)
        inGarrisons += menIn(centre.garrison);
    rows.append(
        {inGarrisons > 0 ? Text::tr("It has, with %1 in garrisons").arg(number(inGarrisons)) : Text::tr("It has"),
         number(month.after.ownMen())});
    return Page::heading(Text::tr("The return of the army")) + Page::table("lr", {"", Text::tr("Men")}, rows, true);
}

QString armyTable(const PrintedMonth &month, bool withTypes)
{
    const auto row = [&](const QString &name, const QString &type, const QString &men, const QString &change) {
        return withTypes ? QStringList{name, type, men, change} : QStringList{name, men, change};
    };
    const Regiments earlier = month.before.muster();
    QList<QStringList> rows;
    for (const Regiment &regiment : month.after.muster()) {
        const Regiment *was = findRegiment(earlier, regiment.id);
        rows << row(qs(regiment.name), term(regiment.troops.type), number(regiment.men),
                    changeText(regiment.men - (was ? was->men : 0)));
    }
    const int men = month.after.ownMen();
    rows << row(Text::tr("In all"), "", number(men), changeText(men - month.before.ownMen()));
    return Page::heading(Text::tr("The army"))
           + Page::table(withTypes ? "llrr" : "lrr",
                         row(Text::tr("Regiment"), Text::tr("Type"), Text::tr("Men"), Text::tr("Change")), rows, true);
}

QString ownerText(const Board &board, CentreId id)
{
    const QString owner = term(board.centre(id).owner);
    return board.siegeOf(id) ? Text::tr("%1, besieged").arg(owner) : owner;
}

std::vector<const Host *> hostsOfTheMonth(const Board &board)
{
    std::vector<const Host *> hosts;
    for (const Host &host : board.hosts)
        if (!host.destroyed || (!host.joined && host.history.back().month == board.month))
            hosts.push_back(&host);
    return hosts;
}

QString intelligenceOf(Page &page, const PrintedMonth &month, const Host &host, QSize chart)
{
    const Board &board = month.after;
    const QString title = Text::tr("Intelligence of %1").arg(qs(host.general.name));
    const QString lost = host.hiding ? lastSeenText(board, host) + ' ' + whereaboutsText(board, host) + ' ' : QString();
    QString html = Page::heading(title)
                   + Page::paragraph(host.destroyed ? Text::tr("His host is destroyed.")
                                                    : lost + strengthText(board, host, month.onField));
    if (!chart.isEmpty())
        html += page.picture(IntelligenceChart::figure(board, host.id, chart, month.onField, monthsCharted), 3, chart,
                             title);
    return html;
}

std::vector<const Siege *> siegesOfTheMonth(const Board &board)
{
    std::vector<const Siege *> sieges;
    for (const Siege &siege : board.sieges)
        if (siege.month == board.month && !siege.weeks.empty())
            sieges.push_back(&siege);
    return sieges;
}

QString siegeAccount(const Board &board, const Siege &siege)
{
    QStringList weeks;
    for (auto week = siege.weeks.begin(); week != siege.weeks.end();) {
        const auto next = std::find_if(week, siege.weeks.end(), [&](SiegeWork work) { return work != *week; });
        const auto run = static_cast<int>(next - week);
        weeks << (run == 1 ? term(*week) : QString("%1 (%2)").arg(term(*week), counted("weeks", run)));
        week = next;
    }
    return Page::heading(siegeTitle(board, siege)) + Page::paragraph(siegeLines(board, siege).join(' '))
           + Page::paragraph(Text::tr("Week by week: %1.").arg(weeks.join(", ")));
}

void addMonthsRecord(Page &page, const PrintedMonth &month, const Journal &entries)
{
    const Board &board = month.after;
    page.addTitle(monthHeading(board), Text::tr("The full record"));
    page.add(Page::heading(Text::tr("What happened")) + monthNarrative(*board.scenario, entries)
             + Page::sideBySide(armyTable(month, true), centresTable(month.before, board), 48));

    QStringList halves;
    if (board.scenario->has(Chapter::War))
        halves << armyReturn(month);
    for (const Host *host : hostsOfTheMonth(board))
        halves << intelligenceOf(page, month, *host, {page.width() * 48 / 100, 112});
    for (int i = 0; i < halves.size(); i += 2)
        page.add(Page::sideBySide(halves[i], halves.value(i + 1), 48));
    if (isApproached(board))
        page.add(Page::paragraph(approachText(board)));
    for (const Siege *siege : siegesOfTheMonth(board))
        page.add(Page::sideBySide(
            page.picture(siegeFigure(board, *siege, 600), 2, {page.width() * 52 / 100, 240}, siegeTitle(board, *siege)),
            siegeAccount(board, *siege), 54));
    if (page.options().appendix == Appendix::RecordAndDice)
        addDice(page, *board.scenario, month.index, entries);
}

} // namespace scoutmaster
