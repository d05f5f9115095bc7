#include "ui/review/diary.h"

#include "ui/map/mapfigure.h"
#include "ui/print/battlereport.h"
#include "ui/print/summary.h"
#include "ui/review/reviewpage.h"
#include "ui/text/wording.h"

namespace scoutmaster {
namespace {

void addOpening(Page &page, const Game &game)
{
    const Board &start = *game.chronicle().front();
    const Scenario &scenario = *start.scenario;
    page.addTitle(scenarioName(scenario), Text::tr("A diary of the campaign, from %1").arg(monthName(scenario, 0)));
    page.add(page.picture(mapFigure(start, 2000).image(), {page.width(), 460}, Text::tr("The map at the start")));
    page.add(Page::block(Page::paragraph(scenarioDescription(scenario))
                         + Page::paragraph(Text::tr("The seed of its dice is %1.").arg(game.seed()))));
    for (const Force &army : start.forces) {
        QList<QStringList> rows;
        for (const Regiment &regiment : army.regiments)
            rows.append({qs(regiment.name), troopsName(regiment.troops), number(regiment.men)});
        rows.append({Text::tr("In all"), "", number(army.men())});
        page.add(Page::heading(
                     Text::tr("%1 (SA %2), at %3")
                         .arg(qs(army.general.name), number(army.general.ability), placeName(scenario, army.location)))
                 + Page::table("llr", {Text::tr("Regiment"), Text::tr("Troops"), Text::tr("Men")}, rows, true));
    }
}

} // namespace

Page diaryPage(const Game &game, const PrintOptions &options)
{
    const Board &board = game.view().board;
    Page page(scenarioName(*board.scenario), options);
    addOpening(page, game);
    for (int month = 0, battle = 0; month <= board.month; ++month) {
        addMonth(page, game, month);
        for (; battle < countOf(board.battles) && board.battles[battle].month == month; ++battle)
            addBattleReport(page, game, battle);
    }
    addReview(page, reviewOf(game));
    return page;
}

} // namespace scoutmaster
