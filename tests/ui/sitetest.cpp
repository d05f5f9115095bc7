#include "ui/pages/diary/site.h"
#include "app/files/streaming.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/diary/diarydialog.h"

#include <QFileDialog>
#include <QProcess>

namespace scoutmaster {
namespace {

TEST_F(Window, ASiteSavedAgainLosesItsStaleFilesAndNobodyElses)
{
    Game longer = zell(5);
    playUntil(longer, playerFor(Policy::Staff, 0), [&] { return longer.view().board.month == 1; });
    for (const bool listed : {true, false}) {
        const QDir site(folder.filePath(listed ? "site" : "site of an earlier release"));
        writeSite(longer, site.path(), streamFile, [](int, int) {});
        ASSERT_TRUE(site.exists("month-2.html") && site.exists("pictures/2-1.jpeg"));
        ASSERT_TRUE(listed || QFile::remove(site.filePath(".scoutmaster-site")));
        const QString his = listed ? "pictures/9-1.png" : "pictures/mine.png";
        files.write(site.filePath(his), "mine");
        EXPECT_FALSE(holdsOtherFiles(site.path()));

        writeSite(zell(5), site.path(), streamFile, [](int, int) {});
        EXPECT_FALSE(site.exists("month-2.html") || site.exists("pictures/2-1.jpeg"));
        EXPECT_TRUE(site.exists("month-1.html") && site.exists("pictures/1-1.jpeg") && site.exists(his));
    }
}

TEST_F(Window, AMarkdownReportSavedAgainLosesItsStalePictures)
{
    for (const int count : {2, 1}) {
        Page page("Report", {});
        for (int i = 0; i < count; ++i)
            page.add(page.picture(Figure::painted({40, 40}, [](QPainter &) {}), 1, {40, 40}, "A picture"));
        writePage(page, folder.filePath("report.md"), streamFile);
        EXPECT_EQ(QDir(folder.filePath("report-pictures")).entryList(QDir::Files).size(), count);
    }
}

TEST_F(Window, SavingTheSiteTwiceRenewsIt)
{
    play(zell(5));
    trigger("write-diary");
    const auto saveIn = [&](const QString &place) {
        click("site");
        auto &chooser = dynamic_cast<QFileDialog &>(front());
        chooser.setDirectory(place);
        ASSERT_TRUE(QFileInfo(chooser.selectedFiles().value(0)).isDir());
        static_cast<QDialog &>(chooser).accept();
        settle();
    };
    saveIn(folder.path());
    const QDir site(folder.filePath(QDir(folder.path()).entryList({"*.site"}).at(0)));
    for (const QString &place : {folder.path(), site.path()}) {
        ASSERT_TRUE(QFile::remove(site.filePath("month-1.html")));
        saveIn(place);
        click("agree");
        EXPECT_TRUE(site.exists("month-1.html"));
        EXPECT_EQ(site.entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList("pictures"));
    }
    files.write(site.filePath("index.html"), "mine");
    saveIn(folder.path());
    EXPECT_EQ(readText(site.filePath("index.html"), 1 << 20), "mine");
}

TEST_F(Window, TheCommandWritesASiteAmongOtherFilesOnlyByForce)
{
    const QString save = folder.filePath("game.scoutmaster");
    const QDir site(folder.filePath("www"));
    const auto report = [&](const QStringList &more) {
        return QProcess::execute(PROGRAM, QStringList{"report", save, "--site", "-o", site.path()} + more);
    };
    ASSERT_EQ(QProcess::execute(PROGRAM, {"new", "zell", "-o", save}), 0);
    site.mkpath(".");
    files.write(site.filePath("index.html"), "mine");
    files.write(site.filePath("month-9.html"), "mine");
    EXPECT_EQ(report({}), 2);
    EXPECT_EQ(site.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 2);
    EXPECT_EQ(readText(site.filePath("index.html"), 1 << 20), "mine");
    EXPECT_EQ(report({"--force"}), 0);
    EXPECT_EQ(report({}), 0);
    EXPECT_TRUE(site.exists("month-1.html") && site.exists("month-9.html"));
}

} // namespace
} // namespace scoutmaster
