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
    page.add(
        page.picture(mapFigure(start, printedMapPixels), 1, {page.width(), 460}, Text::tr("The map at the start")));
    page.add(Page::block(Page::prose(scenarioDescription(scenario))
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
    const auto kept = std::make_shared<const Game>(game.snapshot());
    std::map<int, Journal> months = entriesByMonth(game);
    // Years of maps at their finest would make a file too large to pass on.
    const int mapPixels = board.month < 24 ? printedMapPixels : 900;
    for (int month = 0, battle = 0; month <= board.month; ++month) {
        page.addChapter([=, entries = std::move(months[month])](Page &chapter) {
            addMonth(chapter, *kept, month, entries, mapPixels);
        });
        for (; battle < countOf(board.battles) && board.battles[battle].month == month; ++battle)
            page.addChapter([=](Page &chapter) { addBattleReport(chapter, *kept, battle); });
    }
    page.addChapter([kept](Page &chapter) { addReview(chapter, reviewOf(*kept)); });
    return page;
}

} // namespace scoutmaster
