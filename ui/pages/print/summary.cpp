#include "ui/pages/print/summary.h"

#include "core/campaign/centres.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/journalprose.h"
#include "ui/views/chart/intelligencechart.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/hoststrength.h"
#include "ui/views/map/mapfigure.h"

#include "ui/views/map/wartips.h"
#include "ui/views/siege/siegeplan.h"
#include "ui/views/siege/siegetext.h"
#include <QLocale>

namespace scoutmaster {
namespace {

constexpr Bounds mapHeights{200, 420};
/// More would be too fine to read.
constexpr int monthsCharted = 12;

QString changeText(int change)
{
    return change == 0 ? QString() : signedNumber(change);
}

QString armyTable(const Board &before, const Board &after)
{
    const Regiments earlier = before.muster();
    QList<QStringList> rows;
    for (const Regiment &regiment : after.muster()) {
        const Regiment *was = findRegiment(earlier, regiment.id);
        rows.append({qs(regiment.name), term(regiment.troops.type), number(regiment.men),
                     changeText(regiment.men - (was ? was->men : 0))});
    }
    rows.append({Text::tr("In all"), "", number(after.ownMen()), changeText(after.ownMen() - before.ownMen())});
    return Page::heading(Text::tr("The army"))
           + Page::table("llrr", {Text::tr("Regiment"), Text::tr("Type"), Text::tr("Men"), Text::tr("Change")}, rows,
                         true);
}

/// What it had, lost and gained, and why.
QString armyReturn(const Board &before, const Board &after)
{
    if (!after.scenario->has(Chapter::War))
        return {};
    QStringList headings{Text::tr("It had")};
    QStringList figures{number(before.ownMen())};
    for (const Fate fate : allOf<Fate>()) {
        if (const int change = after.ledger.menBy(fate) - before.ledger.menBy(fate)) {
            headings << capitalised(term(fate));
            figures << signedNumber(change);
        }
    }
    headings << Text::tr("It has");
    figures << number(after.ownMen());
    int inGarrisons = 0;
    for (const Centre &centre : after.centres)
        inGarrisons += menIn(centre.garrison);
    if (inGarrisons > 0) {
        headings << Text::tr("Of whom in garrisons");
        figures << number(inGarrisons);
    }
    return Page::heading(Text::tr("The return of the army"))
           + Page::table(QString(headings.size(), 'r'), headings, {figures});
}

QString centresTable(const Board &before, const Board &after)
{
    QList<QStringList> rows;
    for (const CentreId id : after.centreIds()) {
        const Centre &centre = after.centre(id);
        rows.append({qs(after.site(id).name), term(after.site(id).kind),
                     after.siegeOf(id) ? Text::tr("%1, besieged").arg(term(centre.owner)) : term(centre.owner),
                     signedNumber(centre.balance), changeText(centre.balance - before.centre(id).balance)});
    }
    return Page::heading(Text::tr("The centres"))
           + Page::table(
               "lllrr",
               {Text::tr("Centre"), Text::tr("Kind"), Text::tr("Held"), Text::tr("Loyalty"), Text::tr("Change")}, rows)
           + Page::paragraph(scoreLine(after));
}

QString intelligence(Page &page, const Board &board, const HostOnField &onField)
{
    QStringList blocks;
    const auto current = [&](const Host &host) {
        return !host.destroyed || (!host.joined && host.history.back().month == board.month);
    };
    const bool several = std::ranges::count_if(board.hosts, current) > 1;
    const QSize size(several ? page.width() * 48 / 100 : page.width(), 112);
    for (const Host &host : board.hosts) {
        if (!current(host))
            continue;

        const QString title = Text::tr("Intelligence of %1").arg(qs(host.general.name));
        const QString lost =
            host.hiding ? lastSeenText(board, host) + ' ' + whereaboutsText(board, host) + ' ' : QString();
        blocks << Page::heading(title)
                      + Page::paragraph(host.destroyed ? Text::tr("His host is destroyed.")
                                                       : lost + strengthText(board, host, onField))
                      + page.picture(IntelligenceChart::figure(board, host.id, size, onField, monthsCharted), 3, size,
                                     title);
    }
    if (blocks.isEmpty())
        return Page::heading(Text::tr("Intelligence"))
               + Page::paragraph(isApproached(board) ? approachText(board)
                                                     : Text::tr("No enemy host is known to be in the field."));
    QString html;
    for (int i = 0; i < blocks.size(); i += 2)
        html += several ? Page::sideBySide(blocks[i], blocks.value(i + 1), 48) : Page::block(blocks[i]);
    return isApproached(board) ? html + Page::paragraph(approachText(board)) : html;
}

void addSieges(Page &page, const Board &board)
{
    const QSize size(page.width() * 52 / 100, 240);
    for (const Siege &siege : board.sieges) {
        if (siege.month != board.month || siege.weeks.empty())
            continue;
        QStringList weeks;
        for (const SiegeWork work : siege.weeks)
            weeks << term(work);
        const QString title = siegeTitle(board, siege);
        page.add(Page::sideBySide(page.picture(siegeFigure(board, siege, 600), 2, size, title),
                                  Page::heading(title) + Page::paragraph(siegeLines(board, siege).join(' '))
                                      + Page::paragraph(Text::tr("Week by week: %1.").arg(weeks.join(", "))),
                                  54));
    }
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

std::map<int, Journal> entriesByMonth(const Game &game)
{
    std::map<int, Journal> months;
    for (const auto &entry : game.journal())
        months[entry->month].push_back(entry);
    return months;
}

void addMonth(Page &page, const Game &game, int month, const Journal &entries, int mapPixels)
{
    const auto &chronicle = game.chronicle();
    const Board &before = *chronicle[month];
    const bool past = month + 1 < countOf(chronicle);
    const Board &after = past ? *chronicle[month + 1] : game.view().board;
    const Scenario &scenario = *after.scenario;
    const HostOnField onField = past ? HostOnField() : hostOnField(game.view(), entries);

    if (mapPixels > 0)
        page.newSheet();
    page.addTitle(monthHeading(after),
                  month < after.monthsPlayed
                      ? Text::tr("%1, month %2 of %3")
                            .arg(scenarioName(scenario), number(month + 1), number(scenario.calendar.months))
                      : Text::tr("%1, the month so far").arg(scenarioName(scenario)));
    const QString told = Page::heading(Text::tr("What happened")) + monthNarrative(scenario, entries)
                         + Page::sideBySide(armyTable(before, after), centresTable(before, after), 48)
                         + armyReturn(before, after) + intelligence(page, after, onField);
    if (mapPixels > 0)
        page.add(page.picture(mapFigure(after, mapPixels), 1, {page.width(), page.heightBeside(told, mapHeights)},
                              Text::tr("The map of %1").arg(monthName(scenario, month))));
    page.add(told);
    addSieges(page, after);
    if (page.options().diceAppendix)
        addDice(page, scenario, month, entries);
}

Page summaryPage(const Game &game, int month, const PrintOptions &options)
{
    const Scenario &scenario = *game.view().board.scenario;
    Page page(scenarioName(scenario) + ", " + monthName(scenario, month), options);
    addMonth(page, game, month, entriesByMonth(game)[month], printedMapPixels);
    return page;
}

} // namespace scoutmaster
