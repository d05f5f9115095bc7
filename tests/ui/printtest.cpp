#include "app/files/streaming.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/platform.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/print/pagefiles.h"
#include "ui/pages/print/pagepreview.h"
#include "ui/pages/print/printdialog.h"
#include "ui/pages/print/printjob.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

/// Chapters of a page each, which keep count of their pictures.
struct CountedBook {
    Page page(int chapters, const PrintOptions &options = {})
    {
        Page book("Book", options);
        book.addTitle("Book", {});
        for (int i = 1; i < chapters; ++i) {
            book.addChapter([this](Page &chapter) {
                const auto draw = [this, held = token](QPainter &) {
                    ++drawn;
                    mostHeld = std::max<std::int64_t>(mostHeld, held.use_count());
                };
                chapter.add(chapter.picture(Figure::painted({40, 40}, draw), 1, {40, 40}, "A picture"));
            });
        }
        return book;
    }

    std::shared_ptr<int> token = std::make_shared<int>();
    int drawn = 0;
    std::int64_t mostHeld = 0;
};

QStringList pageNumbersIn(const QString &pdf)
{
    QStringList numbers;
    for (const auto &match : QRegularExpression(R"(Page (\d+) of)").globalMatch(QString::fromStdString(pdfText(pdf))))
        numbers << match.captured(1);
    return numbers;
}

TEST(Books, HoldNoMorePicturesAtOnceForBeingLongAndDrawEachOnce)
{
    const QTemporaryDir folder;
    for (const char *name : {"book.pdf", "book.html", "book.md"}) {
        CountedBook thin;
        CountedBook thick;
        writePage(thin.page(2), folder.filePath(name), streamFile);
        writePage(thick.page(30), folder.filePath(name), streamFile);
        EXPECT_EQ(thick.drawn, 29) << name;
        EXPECT_EQ(thick.mostHeld, thin.mostHeld) << name;
    }
    EXPECT_THAT(pdfText(folder.filePath("book.pdf")), testing::HasSubstr("Page 1 of 30"));
}

TEST_F(Window, ThePreviewOpensAtOnceShowsItsProgressAndDrawsOnlyWhatIsInView)
{
    CountedBook book;
    auto *dialog =
        new PrintDialog(files, std::bind_front(&CountedBook::page, &book, 50), PrintDialog::Extras::None, &window);
    dialog->open();
    const auto &bar = find<QProgressBar>();
    EXPECT_LT(bar.value(), bar.maximum());
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar.isHidden(); }, 60'000));

    auto &preview = find<PagePreview>();
    const int atTheTop = book.drawn;
    QTest::keyClick(&preview, Qt::Key_End);
    preview.grab();
    EXPECT_GT(preview.verticalScrollBar()->value(), 49 * preview.width());
    EXPECT_GT(book.drawn, atTheTop);
    EXPECT_LE(book.drawn, 3);
    click("close");
}

TEST_F(Window, ASaveThatIsCancelledLeavesTheEarlierFile)
{
    const QString path = folder.filePath("book.html");
    writeFile(path, "earlier");
    const auto maker = [&](const PrintOptions &options) {
        Page page("Book", options);
        page.addChapter([&](Page &) {
            if (auto *job = window.findChild<QProgressDialog *>())
                QTest::mouseClick(job->findChild<QPushButton *>(), Qt::LeftButton);
        });
        page.addChapter([](Page &) {});
        return page;
    };
    auto *dialog = new PrintDialog(files, maker, PrintDialog::Extras::None, &window);
    dialog->save(path);
    EXPECT_EQ(readText(path, 1 << 20), "earlier");
}

TEST_F(Window, PrintsTheRangeOrderAndCopiesThatTheDialogAsksFor)
{
    if (onWindows())
        GTEST_SKIP() << noQtPrintDialog;
    CountedBook book;
    (new PrintDialog(files, std::bind_front(&CountedBook::page, &book, 6), PrintDialog::Extras::None, &window))->open();
    const auto printed = [&](const QString &name, const QStringList &range, bool reversed, const QString &copies) {
        click("print");
        auto &chooser = *window.findChild<QPrintDialog *>();
        auto &printers = *chooser.findChild<QComboBox *>("printers");
        printers.setCurrentIndex(printers.count() - 1);
        chooser.findChild<QLineEdit *>("filename")->setText(folder.filePath(name));
        const auto type = [&](const QString &field, const QString &digits) {
            chooser.findChild<QSpinBox *>(field)->selectAll();
            QTest::keyClicks(chooser.findChild<QSpinBox *>(field), digits);
        };
        if (!range.isEmpty()) {
            chooser.findChild<QRadioButton *>("printRange")->click();
            type("from", range.first());
            type("to", range.last());
        }
        chooser.findChild<QCheckBox *>("reverse")->setChecked(reversed);
        chooser.findChild<QCheckBox *>("collate")->setChecked(true);
        type("copies", copies);
        click(*chooser.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok), {10, 10});
        return pageNumbersIn(folder.filePath(name)).join(' ');
    };
    EXPECT_EQ(printed("some.pdf", {"2", "4"}, true, "2"), "4 3 2 4 3 2");
    EXPECT_EQ(printed("all.pdf", {}, false, "1"), "1 2 3 4 5 6");
}

TEST(PrintJobs, KeepUncollatedCopiesOfAPageTogetherAndStopAtTheLastPage)
{
    QPrinter printer;
    printer.setOutputFormat(QPrinter::PdfFormat);
    printer.setFromTo(2, 9);
    printer.setCopyCount(2);
    printer.setCollateCopies(false);
    EXPECT_EQ(takePagesToPrint(printer, 3), QList({1, 1, 2, 2}));
}

TEST(Paper, FollowsTheLocaleOfPaperBeforeThatOfTheLanguage)
{
    const auto paperWith = [](const char *all, const char *paper, const char *language) {
        const std::array names{"LC_ALL", "LC_PAPER", "LANG"};
        std::array<QByteArray, 3> values{all, paper, language};
        const auto exchange = [&] {
            for (std::size_t i = 0; i < names.size(); ++i)
                qputenv(names[i], std::exchange(values[i], qgetenv(names[i])));
        };
        exchange();
        const PrintOptions options;
        exchange();
        return options.paper;
    };
    EXPECT_EQ(paperWith("", "de_DE.UTF-8", "en_US.UTF-8"), QPageSize::A4);
    EXPECT_EQ(paperWith("", "en_US.UTF-8", "de_DE.UTF-8"), QPageSize::Letter);
    EXPECT_EQ(paperWith("", "", "fr_CA.UTF-8"), QPageSize::Letter);
    EXPECT_EQ(paperWith("C.UTF-8", "en_US.UTF-8", "en_US.UTF-8"), QPageSize::A4);
}

TEST_F(Window, RemembersAPaperOnlyOnceThePlayerHasChosenIt)
{
    play(zell(2));
    trigger("diary");
    EXPECT_FALSE(QSettings().contains("print/letter"));
    QTest::keyClick(&find<QComboBox>(), Qt::Key_Down);
    click("close");
    trigger("diary");
    EXPECT_EQ(find<QComboBox>().currentText(), "Letter");
}

TEST(Diaries, KeepTheParagraphsAndLinesOfADescriptionAndANote)
{
    Scenario scenario = *testScenario("keilig");
    scenario.description = "Ants.\n \nBees.\n- Cats.\n";
    Game game(finishedScenario(scenario), standardRules(), 1);
    game.addNote("Dogs.\r\n\r\nEels.\nFrogs.");
    const QTemporaryDir folder;
    for (const char *name : {"diary.pdf", "diary.html", "diary.md"})
        writePage(diaryPage(game, {}), folder.filePath(name), streamFile);

    QTextDocument web;
    web.setHtml(QString::fromStdString(readText(folder.filePath("diary.html"), 100 << 20)));
    for (const char *text : {"Ants.\u2029Bees.\u2028- Cats.\u2029", "Dogs.\u2029Eels.\u2028Frogs."})
        EXPECT_THAT(web.toRawText().toStdString(), testing::HasSubstr(text));
    for (const char *text : {"Ants.\n\nBees.  \n\\- Cats.\n\n", "*Dogs.*\n\n*Eels.*  \n*Frogs.*\n\n"})
        EXPECT_THAT(readText(folder.filePath("diary.md"), 1 << 20), testing::HasSubstr(text));
    QProcess::execute("pdftotext", {"-raw", folder.filePath("diary.pdf")});
    for (const char *text : {"Ants.\nBees.\n- Cats.\n", "Dogs.\nEels.\nFrogs.\n"})
        EXPECT_THAT(readText(folder.filePath("diary.txt"), 1 << 20), testing::HasSubstr(text));
}

TEST(Pdfs, UseOnlyTheTypefacesThatTheProgramCarries)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.view().board.month == 1; });
    Page page = diaryPage(game, {});
    page.add(Page::prose("Łódź, Москва, Nguyễn, 関ヶ原, ♠"));
    const QTemporaryDir folder;
    writePage(page, folder.filePath("page.pdf"), streamFile);

    QFile pdf(folder.filePath("page.pdf"));
    ASSERT_TRUE(pdf.open(QIODevice::ReadOnly));
    std::set<std::string> faces;
    for (const auto &face :
         QRegularExpression(R"(/FontName /(\w+\+)?(\S+))").globalMatch(QString::fromLatin1(pdf.readAll())))
        faces.insert(face.captured(2).toStdString());
    EXPECT_THAT(faces, testing::Each(testing::AnyOf(testing::StartsWith("OldStandard"), testing::StartsWith("DejaVu"),
                                                    "DroidSansFallback")));
    EXPECT_THAT(faces, testing::Contains("DroidSansFallback"));
    EXPECT_THAT(pdfText(pdf.fileName()), testing::HasSubstr("Łódź, Москва, Nguyễn, 関ヶ原, ♠"));
}

TEST(Pdfs, SpellOutEveryLetterInEveryKindOfText)
{
    const QString words = "fifty officers flee baffled";
    Page page("Words", {});
    page.addTitle(words, words);
    page.add(Page::heading(words) + Page::paragraph(words) + Page::table("l", {words}, {{words}, {words}}, true));
    const QTemporaryDir folder;
    writePage(page, folder.filePath("words.pdf"), streamFile);
    EXPECT_EQ(QString::fromStdString(pdfText(folder.filePath("words.pdf"))).count(words), 7);
}

} // namespace
} // namespace scoutmaster
