#include "core/contact/saidlist.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/pattern.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/print/monthsmap.h"
#include "ui/pages/print/pagination.h"
#include "ui/pages/print/summary.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <set>

namespace scoutmaster {
namespace {

Game foughtToTheEnd(std::string_view name, int seed)
{
    Game game(bundledScenario(name), standardRules(), seed);
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, seed)));
    return game;
}

int sheetsIn(const Page &page)
{
    Pagination pages(page);
    pages.countTheRest([](int, int) {});
    return pages.pageCount();
}

TEST(NewsSheets, TellHowTheScoutsFaredWhenTheyStood)
{
    std::set<bool> told;
    const Player staff = playerFor(Policy::Staff, 0);
    for (int seed = 1; seed <= 40 && told.size() < 2; ++seed) {
        Game game = zell(seed);
        playUntil(game, staff,
                  [&] { return game.prompt()->kind == PromptKind::ScoutsAttacked || game.view().board.month > 2; });
        if (!game.prompt() || game.prompt()->kind != PromptKind::ScoutsAttacked)
            continue;
        game.answer(game.prompt()->answer({game.prompt()->options.at(seed % 2 == 0 ? 1 : 3)}));
        const Journal journal = game.journal();
        const auto decided = std::find_if(journal.begin() + game.newsStart(), journal.end(), [](const auto &entry) {
            return entry->message.is(said::skirmishWon, said::skirmishLost);
        });
        if (decided == journal.end())
            continue;
        const bool won = (*decided)->message.is(said::skirmishWon);
        const QTemporaryDir folder;
        writeFile(folder.filePath("month.pdf"), summaryPage(game, game.view().board.month, {}).pdf());
        EXPECT_THAT(QString::fromStdString(pdfText(folder.filePath("month.pdf"))).simplified().toStdString(),
                    HasPattern(won ? "stood their ground|the worst of a" : "stood to fight|the better of a"));
        told.insert(won);
    }
    EXPECT_EQ(told.size(), 2);
}

using NewsSheetsIn = testing::TestWithParam<const char *>;
INSTANTIATE_TEST_SUITE_P(Languages, NewsSheetsIn, testing::Values("en", "de", "fr"));

TEST_P(NewsSheetsIn, AreOneSheetOnEitherPaperInEveryMonthOfEveryBundledCampaign)
{
    const Speaking language(GetParam());
    for (const std::string_view name : bundledScenarioNames()) {
        for (int seed = 1; seed <= 3 && bundledScenario(name)->isCampaign(); ++seed) {
            const Game game = foughtToTheEnd(name, seed);
            for (int month = 0; month <= game.view().board.month; ++month) {
                for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
                    PrintOptions options;
                    options.paper = paper;
                    EXPECT_EQ(sheetsIn(summaryPage(game, month, options)), 1)
                        << name << ", seed " << seed << ", month " << month;
                }
            }
        }
    }
}

TEST(NewsSheets, RunOverSoonerThanCutThePlayersNotes)
{
    Game game = zell(2);
    for (int note = 0; note < 40; ++note)
        game.addNote(QString("More to say. ").repeated(25).toStdString() + "Note" + std::to_string(100 + note));
    const QTemporaryDir folder;
    writeFile(folder.filePath("month.pdf"), summaryPage(game, 0, {}).pdf());
    const std::string text = pdfText(folder.filePath("month.pdf"));
    for (int note = 0; note < 40; ++note)
        EXPECT_THAT(text, testing::HasSubstr("Note" + std::to_string(100 + note)));
}

TEST(NewsSheets, FrameTheMapWithoutRegardToWhereALostHostIsGuessedToBe)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return !game.view().board.hosts.empty(); });
    Board board = game.view().board;
    Host &host = board.hosts.front();
    host.hiding = Hiding{.lastSeen = host.location};
    const QImage first = monthsMapFigure(board, {400, 200}).image();
    host.location = LocationId(0);
    EXPECT_TRUE(monthsMapFigure(board, {400, 200}).image() == first);
}

TEST(Diaries, OfEightMonthsAreUnderFiveMegabytesWithNoPageHalfEmpty)
{
    for (const char *name : {"zell", "west-1643"}) {
        const Game game = foughtToTheEnd(name, 3);
        const QByteArray pdf = diaryPage(game, {}).pdf();
        EXPECT_LT(pdf.size(), 5'000'000 * (game.view().board.month + 1) / 8) << name;

        const QTemporaryDir folder;
        writeFile(folder.filePath("diary.pdf"), pdf);
        QProcess::execute("pdftoppm", {"-gray", "-r", "20", folder.filePath("diary.pdf"), folder.filePath("page")});
        const QStringList pages = QDir(folder.path()).entryList({"*.pgm"}, QDir::Files, QDir::Name);
        ASSERT_GT(pages.size(), 4);
        for (const QString &file : pages.first(pages.size() - 1)) {
            const QImage page(folder.filePath(file));
            const QImage lower = page.copy(0, page.height() * 55 / 100, page.width(), page.height() * 35 / 100);
            QImage blank = lower;
            blank.fill(Qt::white);
            EXPECT_FALSE(lower == blank) << name << ", " << file.toStdString();
        }
    }
}

} // namespace
} // namespace scoutmaster
