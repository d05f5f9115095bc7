#include "ui/post/paperform.h"

#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/saidlist.h"
#include "core/post/saidlist.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/summary.h"
#include "ui/post/arrows.h"
#include "ui/post/ordersform.h"
#include "ui/post/posting.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/maptips.h"
#include "ui/views/map/piecepainter.h"

#include <QPainter>

namespace scoutmaster {
namespace {

Figure orderedMapFigure(const Board &board, const GeneralsOrders &orders)
{
    MapSheet sheet(board.scenario);
    sheet.frame(sheet.land, false);
    sheet.numbered = true;
    const QRect whole({}, sheet.paper.size().scaled(2100, 2600, Qt::KeepAspectRatio).toSize());
    return Figure::painted(whole.size(),
                           [board, sheet, whole, arrows = arrowsOf(atMonthsStart(board), orders)](QPainter &painter) {
                               const Camera camera = Camera::fitting(sheet.paper, whole);
                               painter.fillRect(whole, ink::paper);
                               paintLand(painter, sheet, camera, whole);
                               painter.setRenderHint(QPainter::Antialiasing);
                               paintArrows(painter, board.map(), camera, arrows);
                               paintPieces(painter, board, sheet, camera, whole);
                           });
}

/// A box that is not parted from its words. What stands from last month is ticked.
QString boxFor(const QString &text, bool ticked)
{
    return (ticked ? "☑ " : "☐ ") + QString(text).replace(' ', QChar::Nbsp);
}

QString boxesFor(const auto &choices, const auto &chosen)
{
    QStringList boxes;
    for (const auto choice : choices)
        boxes << boxFor(term(choice), choice == chosen);
    return boxes.join(QString(QChar::Nbsp) + "  ");
}

QString formOf(const QList<QStringList> &rows)
{
    QString html = "<table width='100%' cellspacing='0' style='border-collapse: collapse'>";
    for (const QStringList &row : rows)
        html += QString("<tr><td width='17%' style='%1 font-style: italic'>%2</td><td style='%1'>%3</td></tr>")
                    .arg("padding: 10px 4px 4px 0; border-bottom: 1px solid #999;", row.front().toHtmlEscaped(),
                         row.back().toHtmlEscaped());
    return html + "</table>";
}

QList<QStringList> armysRows(const Board &board, const Force &army, const Conduct &conduct)
{
    const Scenario &scenario = *board.scenario;
    QList<QStringList> rows;
    if (scenario.has(Chapter::War))
        rows << QStringList{{}, boxFor(OrdersForm::tr("By a forced march this month"), false)};
    if (mayOrder(board, army, Verb::Detach))
        rows << QStringList{Text::tr("Scouts"), Text::tr("Squadrons, and their route:")};
    if (mayOrder(board, army, Verb::Split))
        rows << QStringList{Text::tr("A wing"), Text::tr("Regiments, and their route:")};
    if (scenario.general)
        rows << QStringList{Text::tr("Feints"), {}};
    rows << QStringList{conductLabel("stance"), boxesFor(allOf<Stance>(), conduct.stance)}
         << QStringList{OrdersForm::tr("Odds"), (conduct.stance == Stance::AtOdds ? number(conduct.odds) : "______")
                                                    + ' ' + OrdersForm::tr("to his 100")}
         << QStringList{conductLabel("skirmishing"), boxesFor(allOf<Skirmishing>(), conduct.skirmishing)}
         << QStringList{conductLabel("on_finding"), boxesFor(allOf<OnFinding>(), conduct.onFinding)}
         << QStringList{conductLabel("besieging"), boxesFor(allOf<Besieging>(), conduct.besieging)};
    if (mayOrder(board, army, Verb::ChooseLiving))
        rows << QStringList{conductLabel("living"), boxesFor(allOf<Living>(), conduct.living)};
    return rows << QStringList{{},
                               boxFor(OrdersForm::tr("The staff may send out scouts"), conduct.staffSendScouts) + "  "
                                   + boxFor(OrdersForm::tr("Its scouts stand if attacked"), conduct.scoutsStand) + "  "
                                   + boxFor(OrdersForm::tr("Its battles wait for our table"), conduct.onTable)};
}

QString forcesForm(const Board &board, const Force &force, const ForceOrders &orders)
{
    QList<QStringList> rows{{OrdersForm::tr("Route"), routeText(board, orders.route, orders.quarry)},
                            {conductLabel("at_end"), boxesFor(endsOpenTo(board, force), orders.atEnd)}};
    if (force.isArmy())
        rows << armysRows(board, force, orders.conduct);
    QStringList regiments;
    for (const Regiment &regiment : force.regiments)
        if (regiment.men > 0)
            regiments << qs(regiment.name) + ' ' + number(regiment.men);
    return Page::block(
        Page::heading(capitalised(forceName(board, force)))
        + Page::paragraph(Text::tr("%1: %2.").arg(placeHeading(*board.scenario, force.location), regiments.join(", ")))
        + formOf(rows));
}

/// What the month's sheet does not tell.
QString postOfTheMonth(const Game &dispatch)
{
    QString html;
    const Board &board = dispatch.view().board;
    for (const auto &entry : dispatch.journal())
        if (const Message &message = entry->message;
            entry->month == board.month
            && (std::ranges::count(said::ofThePost, message.id, &Saying::id) > 0
                || message.is(said::hisCorrection, said::umpireMen, said::umpireLoyalty, said::tableChanged)))
            html += Page::prose(sentence(message, board.scenario.get()));
    return html;
}

} // namespace

Page paperDispatch(const Game &dispatch, const PrintOptions &options)
{
    const Board &board = dispatch.view().board;
    const PostBook &book = *dispatch.post();
    const Addressee to = book.envelope->to;
    GeneralsOrders orders = dispatch.orders();
    const QString title = ordersTitle(board);
    const QString subtitle = Text::tr("%1. For %2 alone").arg(scenarioName(*board.scenario), qs(book[to].name));

    Page page = board.monthsPlayed > 0 ? summaryPage(dispatch, board.month, options)
                                       : Page(scenarioName(*board.scenario), options);
    if (board.monthsPlayed > 0)
        page.newSheet();
    page.addTitle(title, subtitle);
    QString text = postOfTheMonth(dispatch);
    if (board.monthsPlayed == 0)
        for (const BriefingPart &part : campaignBriefing(board))
            text += Page::paragraph(part.line());
    page.add(page.picture(orderedMapFigure(board, orders), 1, {page.width(), page.heightBeside(text, {480, 860})},
                          Text::tr("The map"))
             + text);

    page.newSheet();
    page.addTitle(title, subtitle);
    page.add(
        Page::paragraph(Text::tr("Name places, or give the numbers of their hexes. What is ticked stands unless you "
                                 "change it. Return this form to the keeper.")));
    const Board fresh = atMonthsStart(board);
    for (const Force &force : fresh.forces)
        if (book.commanderOf(to.side, force) == to)
            page.add(forcesForm(fresh, force, orders.of(force.id)));
    if (to.player == 0 && board.scenario->has(Chapter::Sieges))
        page.add(Page::block(Page::heading(OrdersForm::tr("Your towns"))
                             + formOf({{conductLabel("holding"), boxesFor(allOf<Holding>(), orders.holding)},
                                       {OrdersForm::tr("Weeks"),
                                        orders.holding == Holding::ForWeeks ? number(orders.weeks) : QString()}})));
    page.add(
        Page::block(Page::heading(OrdersForm::tr("A letter")) + formOf(QList<QStringList>(4, {QChar(QChar::Nbsp)}))));
    return page;
}

} // namespace scoutmaster
