#include "ui/pages/diary/diary.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/pages/diary/peoplepage.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/monthrecord.h"
#include "ui/pages/print/monthsmap.h"
#include "ui/pages/review/reviewpage.h"
#include "ui/views/battle/plans.h"
#include "ui/views/map/mapfigure.h"

#include <QPainter>

namespace scoutmaster {

namespace {

constexpr auto narrativeStyle = "font-size: 14px; ";

/// 168 dots to the inch. Any finer, and a campaign would make a file too large to pass on.
constexpr double bookDensity = 1.75;
constexpr int sitePixels = 1800;

QString playersWords(const Game &game, int month, std::string_view key)
{
    const Rewrite *passage = game.diary().passage(month, key);
    return passage ? Page::prose(qs(passage->text), narrativeStyle) : QString();
}

void addPhotographs(Page &page, const Game &game, int month, int battle)
{
    for (const auto &photograph : game.diary().photographs) {
        if (photograph->month != month || photograph->battle != battle)
            continue;
        const QImage image =
            QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(photograph->jpegInBase64)), "jpeg");
        if (image.isNull())
            continue;
        const Figure figure =
            Figure::painted(image.size(), [image](QPainter &painter) { painter.drawImage(0, 0, image); });
        page.add(Page::block(page.picture(figure, 1, {page.width(), 380}, qs(photograph->caption))
                             + Page::prose(qs(photograph->caption), "text-align: center; font-style: italic")));
    }
}

void addBattlesPage(Page &page, const Game &game, int index, DiaryForm form)
{
    const Board &board = game.view().board;
    const PastBattle &battle = board.battles[index];
    const QString name = battleName(board, index);
    const QSize room(page.width(), battle.field ? 385 : 320);
    page.addTitle(name,
                  Text::tr("%1 against %2, %3")
                      .arg(qs(battle.generals[Side::Own]), qs(battle.generals[Side::Enemy]),
                           monthName(*board.scenario, battle.month)),
                  20);
    if (battle.field) {
        const int pixels = form == DiaryForm::Site ? sitePixels : qRound(bookDensity * page.width());
        page.add(page.picture(battleFigure(**battle.field, pixels, PlanStyle::KeyedBeside), 1, room, name));
        page.add(Page::prose(Text::tr("The field at the end of the day. %1's army is in blue, and began at the bottom.")
                                 .arg(qs(battle.generals[Side::Own])),
                             "text-align: center; font-style: italic"));
    } else if (battle.ground) {
        page.add(page.picture(fieldFigure(*battle.ground, battle.encounter, page.options()), 2, room, name));
    }
    page.add(playersWords(game, battle.month, accountKey(index)));
    page.add(lossesTables(battle));
    addPhotographs(page, game, battle.month, index);
}

void addOpening(Page &page, const Game &game)
{
    const Board &start = *game.chronicle().front();
    const Scenario &scenario = *start.scenario;
    page.addTitle(scenarioName(scenario), Text::tr("A diary of the campaign, from %1").arg(monthName(scenario, 0)));
    page.add(page.picture(mapFigure(start, qRound(bookDensity * page.width())), 1, {page.width(), 460},
                          Text::tr("The map at the start")));
    QString briefing;
    for (const BriefingPart &part : campaignBriefing(start))
        briefing += Page::paragraph(part.line());
    page.add(Page::block(
        Page::prose(scenarioStory(scenario), narrativeStyle) + briefing
        + (mayTellSeed(game) ? Page::paragraph(Text::tr("The seed of its dice is %1.").arg(game.seed())) : QString())));
    for (const Force &army : start.forces) {
        QList<QStringList> rows;
        for (const Regiment &regiment : army.regiments)
            rows.append({qs(regiment.name), troopsName(regiment.troops), number(regiment.men)});
        rows.append({Text::tr("In all"), "", number(army.men())});
        page.add(Page::heading(Text::tr("The army of %1").arg(qs(army.general.name)))
                 + Page::table("llr", {Text::tr("Regiment"), Text::tr("Troops"), Text::tr("Men")}, rows, true));
    }
}

} // namespace

void addMonthsNarrative(Page &page, const Game &game, int month, const MonthTale &tale, DiaryForm form)
{
    const Board &now = game.view().board;
    const Board &board = month + 1 < countOf(game.chronicle()) ? *game.chronicle()[month + 1] : now;
    const QString date = monthName(*now.scenario, month);
    page.addTitle(asKept(game.diary(), month, tale.headline), capitalised(date));
    QString told;
    for (const Paragraph &paragraph : tale.paragraphs)
        told += Page::prose(asKept(game.diary(), month, paragraph),
                            QString(narrativeStyle)
                                + (paragraph.key.starts_with("note") ? "margin-left: 20px; font-style: italic" : ""));
    told += playersWords(game, month, ownWordsKey);
    page.add(told);
    const QSize room(page.width(), 250);
    page.add(page.picture(form == DiaryForm::Site ? mapFigure(board, sitePixels)
                                                  : monthsMapFigure(board, room * bookDensity),
                          1, room, Text::tr("The map of %1").arg(date)));
    addPhotographs(page, game, month, -1);
    for (int battle = 0; battle < countOf(now.battles); ++battle)
        if (now.battles[battle].month == month)
            addBattlesPage(page, game, battle, form);
}

Page diaryPage(const Game &game, const PrintOptions &options)
{
    const Board &board = game.view().board;
    Page page(scenarioName(*board.scenario), options);
    addOpening(page, game);
    const auto kept = std::make_shared<const Game>(game.snapshot());
    const auto follow = [&page](auto fill) {
        page.addChapter([fill = std::move(fill)](Page &chapter) {
            chapter.runOn();
            fill(chapter);
        });
    };
    std::vector<MonthTale> tales = narrate(game);
    for (int month = 0; month < countOf(tales); ++month)
        follow([=, tale = std::move(tales[month])](Page &chapter) {
            addMonthsNarrative(chapter, *kept, month, tale, DiaryForm::Book);
        });
    if (board.story)
        follow([kept](Page &chapter) { addPeople(chapter, *kept); });
    follow([kept](Page &chapter) { addReview(chapter, openReviewOf(*kept), 2); });
    if (options.appendix == Appendix::None)
        return page;

    page.addChapter([](Page &chapter) { chapter.addTitle(Text::tr("Appendix: the full record"), {}); });
    std::map<int, Journal> months = entriesByMonth(game);
    for (int month = 0, battle = 0; month <= board.month; ++month) {
        follow([=, entries = std::move(months[month])](Page &chapter) {
            addMonthsRecord(chapter, PrintedMonth(*kept, month, entries), entries);
        });
        for (; battle < countOf(board.battles) && board.battles[battle].month == month; ++battle)
            follow([=](Page &chapter) { addBattleReport(chapter, *kept, battle); });
    }
    if (board.ending && board.scenario->has(Chapter::Fog))
        follow([kept](Page &chapter) {
            addSealedDice(chapter, *kept->view().board.scenario, openReviewOf(*kept).sealed);
        });
    return page;
}

} // namespace scoutmaster
