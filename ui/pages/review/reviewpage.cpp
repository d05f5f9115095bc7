#include "ui/pages/review/reviewpage.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/counseltext.h"
#include "ui/common/text/wording.h"
#include "ui/pages/review/bothsides.h"
#include "ui/pages/review/reviewpictures.h"
#include "ui/pages/review/reviewtext.h"
#include "ui/views/chart/intelligencechart.h"
#include "ui/views/chart/strengthchart.h"

namespace scoutmaster {
namespace {

QString sectionHeading(const QString &text, int above = 18)
{
    return QString("<h2 style='margin: %1px 0 3px 0; color: #6e1c15'>%2</h2>")
        .arg(QString::number(above), text.toHtmlEscaped());
}

QString caption(const QString &text)
{
    return "<p align='center' style='margin: 2px 0 0 0'><i>" + text.toHtmlEscaped() + "</i></p>";
}

QString verdictBlock(const Review &review)
{
    const Board &board = review.board();
    const QColor colour = !board.ending                            ? ink::dark
                          : board.ending->verdict == Verdict::Win  ? ink::own
                          : board.ending->verdict == Verdict::Loss ? ink::enemy
                                                                   : ink::dark;
    const QString span =
        Text::tr("%1, %2 to %3")
            .arg(scenarioName(*board.scenario), monthName(*board.scenario, 0), monthName(*board.scenario, board.month));
    return QString("<p align='center' style='margin: 0; font-size: 40px; font-weight: bold; color: %1'>%2</p>"
                   "<p align='center' style='margin: 0; font-size: large'>%3</p>")
               .arg(colour.name(), reviewTitle(review).toHtmlEscaped(), reviewReason(review).toHtmlEscaped())
           + caption(span);
}

QString diceColumn(const Review &review, Side side, int width, const PictureKeeper &keep)
{
    const QSize size(width, 140);
    const QString title = side == Side::Own ? Text::tr("Your dice") : Text::tr("The enemy's dice");
    QString html = sectionHeading(title);
    if (review.sixes[side].thrown() > 0)
        html += keep(facesFigure(review.sixes[side], side, size), 2, size, title);
    html += Page::block(Page::paragraph(diceRemark(review.sixes[side])));
    if (review.tens[side].thrown() > 0)
        html += Page::block(Page::paragraph(diceRemark(review.tens[side])));
    return html;
}

QString turningBlock(const OpenReview &review)
{
    if (review.turningMonths.empty())
        return {};
    QString html = sectionHeading(Text::tr("Where it turned"))
                   + Page::paragraph(Text::tr("As a cunning general judges it, from what you knew at the time."));
    for (const TurningMonth &month : review.turningMonths)
        html += Page::paragraph(turningMonthText(*review.boards[month.month], month));
    return Page::block(html);
}

QString hindsightBlock(const OpenReview &review, int width, double density, const PictureKeeper &keep)
{
    constexpr int abreast = 3;
    const std::vector<Hindsight> all = hindsightOf(review, 3 * abreast);
    if (all.empty())
        return {};
    const MapSheet sheet(review.board().scenario);
    const QSize size(width / abreast - 16, width / 4 - 12);
    QString html = sectionHeading(Text::tr("What you believed, and where he was"))
                   + Page::paragraph(
                       Text::tr("The shields are where he might have been. The purple arrow and ring are the truth."));
    for (int row = 0; row < countOf(all); row += abreast) {
        html += "<table class='pair' width='100%' cellspacing='0' style='margin-top: 6px'><tr>";
        for (int i = row; i < row + abreast; ++i) {
            html += "<td width='33%' valign='top' style='padding: 0 5px'>";
            if (i < countOf(all)) {
                const QString text = hindsightText(all[i]);
                html += keep(hindsightFigure(all[i], sheet, size * density), 1, size, text) + caption(text);
            }
            html += "</td>";
        }
        html += "</tr></table>";
    }
    return html;
}

/// The reader's side on the left, and the other general's on the right.
QString abreast(const PerSide<QString> &cells)
{
    return "<table class='pair' width='100%' cellspacing='0' style='margin-top: 8px'><tr>"
           "<td width='50%' valign='top' style='padding: 0 5px'>"
           + cells.own + "</td><td width='50%' valign='top' style='padding: 0 5px'>" + cells.enemy
           + "</td></tr></table>";
}

QString overPicture(const QString &text)
{
    return "<p align='center' style='margin: 0 0 2px 0'><b>" + elided(text).toHtmlEscaped() + "</b></p>";
}

QString monthsOfBoth(const OpenReview &review, int width, double density, const PictureKeeper &keep)
{
    const MapSheet sheet(review.board().scenario);
    const QSize size(width / 2 - 16, width * 3 / 10);
    QString html = sectionHeading(Text::tr("What each general believed, and the truth"));
    // Under the first pair, so that the heading stays on a page with its maps.
    QString legend = Page::paragraph(Text::tr(
        "Each map is a general's own at the month's end, with his side in blue. Over it, in purple, are the other's true marches, his armies in large rings and his scouts in small."));
    for (int end = 1; end < std::min(countOf(review.boards), countOf(review.his)); ++end) {
        const PerSide<const Board *> boards{review.boards[end].get(), review.his[end].get()};
        if (end > 1 && !anArmyMarched(*boards.own) && !anArmyMarched(*boards.enemy))
            continue;
        PerSide<QString> cells;
        for (const Side side : bothSides) {
            const Board &believer = *boards[side];
            const Board &other = *boards[opposite(side)];
            const QString title =
                Text::tr("%1: %2's map")
                    .arg(monthName(*believer.scenario, believer.month), sideName(*believer.scenario, Side::Own));
            cells[side] = overPicture(title)
                          + keep(beliefFigure(believer, other, sheet, size * density), 1, size, title)
                          + caption(beliefCaption(believer, other));
        }
        html += abreast(cells) + std::exchange(legend, {});
    }
    return html;
}

QString chartsOfBoth(const OpenReview &review, int width, const PictureKeeper &keep)
{
    const QSize size(width / 2 - 16, 170);
    const PerSide<const Board *> boards{&review.board(), review.his.back().get()};
    PerSide<QStringList> charts;
    for (const Side side : bothSides) {
        for (const Host &host : boards[side]->hosts) {
            const QString title =
                Text::tr("What %1 made of %2").arg(sideName(*boards[side]->scenario, Side::Own), qs(host.general.name));
            charts[side] << overPicture(title)
                                + keep(IntelligenceChart::figure(*boards[side], host.id, size), 2, size, title);
        }
    }
    QString html = sectionHeading(Text::tr("Both charts, against the truth"));
    for (int i = 0; i < std::max(charts.own.size(), charts.enemy.size()); ++i)
        html += abreast({charts.own.value(i), charts.enemy.value(i)});
    return html;
}

} // namespace

QStringList reviewHtml(const OpenReview &review, int width, double density, const PictureKeeper &keep)
{
    const int mapWidth = width * 58 / 100;
    const QSize chart(width - 8, 230);
    QString html = verdictBlock(review);
    html += Page::sideBySide(
        keep(marchesFigure(review, qRound(density * mapWidth)), 1, {mapWidth, mapWidth},
             Text::tr("The campaign's marches"))
            + caption(Text::tr("Your armies march in blue, scouts dotted, and hosts in red. A large burst is a battle.")
                      + (review.guesses.empty() ? QString()
                                                : ' ' + Text::tr("The marches that you did not see are in purple."))),
        sectionHeading(Text::tr("Victory points"), 0) + pointsTable(review), 59);
    html += turningBlock(review);
    if (!review.board().battles.empty())
        html += Page::block(sectionHeading(Text::tr("The battles")) + battlesTable(review));
    html += Page::block(sectionHeading(Text::tr("Strengths"))
                        + keep(strengthsFigure(review, chart), 2, chart, Text::tr("Strengths")));
    const QString dice = Page::sideBySide(diceColumn(review, Side::Own, width * 46 / 100, keep),
                                          diceColumn(review, Side::Enemy, width * 46 / 100, keep), 48);
    QStringList parts{
        html,
        review.his.empty() ? hindsightBlock(review, width, density, keep)
                           : chartsOfBoth(review, width, keep) + monthsOfBoth(review, width, density, keep),
        dice
            + caption(Text::tr("Some rolls want low dice and some want high, so neither mean is a measure of luck. "
                               "The umpire's dice and sealed dice are not counted."))
            + Page::block(sectionHeading(Text::tr("The regiments")) + regimentsTable(review))};
    parts.removeAll(QString());
    return parts;
}

void addReview(Page &page, const OpenReview &review, double density)
{
    page.newSheet();
    page.addTitle(scenarioName(*review.board().scenario), Text::tr("The campaign in review"));
    page.add(reviewHtml(review, page.width(), density, std::bind_front(&Page::picture, &page)).join(QString()));
}

void addWholeReview(Page &page, const OpenReview &review)
{
    addReview(page, review);
    if (!review.sealed.empty())
        addSealedDice(page, *review.board().scenario, review.sealed);
}

void addSealedDice(Page &page, const Scenario &scenario, const Journal &sealed)
{
    std::map<int, QList<QStringList>> months;
    for (const auto &entry : sealed) {
        QStringList rolls;
        for (const RecordedRoll &roll : entry->rolls)
            rolls << rollLine(roll, &scenario);
        months[entry->month].append({sentence(entry->message, &scenario), rolls.join(". ")});
    }
    page.newSheet();
    page.addTitle(Text::tr("The sealed dice"), scenario.general
                                                   ? Text::tr("What lay behind your reports")
                                                   : Text::tr("What the enemy thought, and where he went"));
    if (months.empty())
        page.add(Page::paragraph(Text::tr("Nothing has been sealed.")));
    for (const auto &[month, rows] : months)
        page.add(Page::heading(monthName(scenario, month))
                 + Page::table("ll", {Text::tr("What happened"), Text::tr("The dice")}, rows));
}

} // namespace scoutmaster
