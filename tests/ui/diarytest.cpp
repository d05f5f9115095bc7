#include "ui/pages/diary/diary.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/journalprose.h"
#include "ui/pages/print/printdialog.h"
#include "ui/window/figures.h"
#include "ui/window/manual.h"

#include <QSvgRenderer>
#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

const std::string awkwardNote = "- <b>bold?</b> *a* | [x](y) & <img src='picture0'> 日本";

Game finishedZell()
{
    Game game = zell(2);
    game.addNote(awkwardNote);
    playUntil(game, playerFor(Policy::Staff, 0));
    return game;
}

/// Clipped text is still in the file, so the ink is looked at too: it is dark, and keeps off the edges.
void expectInkWithinMargins(const QString &path, int pageNumber)
{
    const QString only = QString::number(pageNumber);
    QProcess::execute("pdftoppm", {"-gray", "-r", "50", "-f", only, "-l", only, "-singlefile", path, path});
    const QImage page(path + ".pgm");
    QRect inked;
    for (int y = 0; y < page.height(); ++y)
        for (int x = 0; x < page.width(); ++x)
            inked |= qGray(page.pixel(x, y)) < 160 ? QRect(x, y, 1, 1) : QRect();
    EXPECT_GT(inked.height(), page.height() * 3 / 4);
    EXPECT_TRUE(page.rect().marginsRemoved({20, 15, 20, 15}).contains(inked));
}

TEST_F(Window, SavesTheDiaryInThreeFormatsWithThePlayersTextAsText)
{
    play(finishedZell());
    trigger("diary");
    QTest::keyClick(&find<QComboBox>("appendix"), Qt::Key_Down);
    for (const char *ending : {"pdf", "html", "md"})
        static_cast<PrintDialog &>(front()).save(folder.filePath("my diary.") + ending);
    const auto whole = testing::AllOf(HasSubstr("A diary of the campaign"), HasSubstr("April 1631"),
                                      HasSubstr("What you believed"), HasSubstr("The campaign in review"));
    EXPECT_THAT(pdfText(folder.filePath("my diary.pdf")),
                testing::AllOf(whole, HasSubstr("<b>bold?</b> *a* | [x](y) &")));

    QTextDocument web;
    web.setHtml(qs(readText(folder.filePath("my diary.html"), 100 << 20)));
    QTextDocument markdown;
    markdown.setMarkdown(qs(readText(folder.filePath("my diary.md"), 1 << 20)));
    QList<QStringList> pictures;
    for (const QTextDocument *read : {&web, &markdown}) {
        EXPECT_THAT(read->toPlainText().toStdString(), testing::AllOf(whole, HasSubstr(awkwardNote)));
        QStringList &sources = pictures.emplace_back();
        for (const QTextFormat &format : read->allFormats())
            if (format.isImageFormat())
                sources << format.toImageFormat().name();
    }
    EXPECT_GT(pictures[0].size(), 10);
    for (const QString &source : pictures[0])
        EXPECT_FALSE(QImage::fromData(QByteArray::fromBase64(source.section(',', 1).toLatin1())).isNull());
    EXPECT_GE(pictures[1].size(), pictures[0].size());
    for (const QString &source : pictures[1])
        EXPECT_FALSE(QImage(folder.filePath(QUrl(source).path())).isNull()) << source.toStdString();
}

TEST(Stories, RunLikeEntriesTogetherAndLeaveEachBattleItsOwnCourse)
{
    const auto scenario = bundledScenario("zell");
    Journal journal;
    const auto say = [&](const char *id, Arguments arguments = {}) {
        journal.push_back(std::make_shared<Entry>(Entry{0, Message(id, arguments), {}}));
    };
    for (const LocationId place : {LocationId(0), HexGrid{16, 12}.idOf({7, 6})})
        say("search_empty", {{"place", place}});
    for (const char *regiment : {"Greys", "Blues"}) {
        say("meeting", {{"place", LocationId(0)}, {"own", Posture::Deployed}, {"enemy", Posture::Deployed}});
        say("own_bound", {{"move", 3}, {"pips", 4}});
        say("charge", {{"regiment", regiment}, {"other", "Reds"}});
        say("guns_captured", {{"general", "Keilig"}});
        say("battle_result", {{"place", LocationId(0)}, {"outcome", BattleOutcome::Draw}, {"own", 1}, {"enemy", 2}});
        say("defeat_costs");
    }
    using testing::Not;
    EXPECT_THAT(monthNarrative(*scenario, journal).toStdString(),
                testing::AllOf(HasSubstr("in searching the mountains west of Eschenau and the bridge west of Zell."),
                               HasSubstr("The armies meet"), HasSubstr("The defeat costs"), Not(HasSubstr("battery"))));
    EXPECT_THAT(battleNarrative(*scenario, journal, 1).join(QString()).toStdString(),
                testing::AllOf(HasSubstr("Move 3. A charge: Blues against Reds."), HasSubstr("battery"),
                               Not(HasSubstr("Greys")), Not(HasSubstr("The defeat costs"))));
}

TEST_F(Window, PrintsTwoHundredLongNamedRegimentsWholeOnEitherPaperFromTheDarkTheme)
{
    Scenario scenario = *testScenario("keilig");
    Regiments &regiments = scenario.armies.front().regiments;
    regiments.resize(200, regiments.back());
    for (int i = 0; i < countOf(regiments); ++i) {
        regiments[i].name =
            "His Serene Highness the Margrave of Oberunterhausenbergdorf's Own Regiment No" + std::to_string(1000 + i);
        regiments[i].men = 40;
    }
    const Game game(readScenario(scenarioText(scenario)), standardRules(), 1);

    Game atTheTable = game;
    playUntil(atTheTable, playerFor(Policy::Charge, 0), [&] { return atTheTable.view().meeting.has_value(); });
    atTheTable.answer(atTheTable.prompt()->answer({{Verb::OnTable}}));
    applyTheme(Theme::Dark);
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        PrintOptions options;
        options.paper = paper;
        options.appendix = Appendix::Record;
        const QString path = folder.filePath("diary.pdf");
        writeFile(path, briefingPage(atTheTable.view(), options).pdf());
        const QString briefing = qs(pdfText(path));
        for (const Regiment &regiment : atTheTable.view().briefing->regiments.own)
            EXPECT_EQ(briefing.count(qs(regiment.name).section(' ', -1)), 1);
        expectInkWithinMargins(path, 3);

        writeFile(path, diaryPage(game, options).pdf());
        const QString text = qs(pdfText(path));
        for (int i = 0; i < countOf(regiments); ++i)
            EXPECT_EQ(text.count("No" + QString::number(1000 + i)), 3)
                << "at the start, in the month and in the review";

        expectInkWithinMargins(path, 2);
    }
    applyTheme(Theme::Light);
}

TEST_F(Window, EveryMapAndChartIsTheSameAsPngAndSvg)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return !game.view().board.battles.empty(); });
    play(std::move(game));
    const QList<NamedFigure> figures = figuresOf(document());
    EXPECT_GE(figures.size(), 8);
    for (const NamedFigure &named : figures) {
        SCOPED_TRACE(named.name.toStdString());
        const Figure figure = named.make();
        QSvgRenderer svg(figure.svg("<a> & b"));
        ASSERT_TRUE(svg.isValid());
        const auto blurred = [](const Figure &drawn) {
            return drawn.image().scaled(12, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage direct = blurred(figure);
        const QImage read = blurred(Figure::painted(figure.size, [&](QPainter &painter) { svg.render(&painter); }));
        int difference = 0;
        for (int byte = 0; byte < direct.sizeInBytes(); ++byte)
            difference += std::abs(direct.bits()[byte] - read.bits()[byte]);
        EXPECT_LT(difference / direct.sizeInBytes(), 4);
    }
}

TEST_F(Window, CopiesTheWholeMapAtAnyZoom)
{
    play(zell(2));
    click("close-briefing");
    const auto copy = [&] {
        auto *menu = window.findChild<QMenu *>("copy-picture");
        emit menu->aboutToShow();
        menu->actions().front()->trigger();
        return QGuiApplication::clipboard()->image();
    };
    const QImage whole = copy();
    trigger("zoom-in");
    EXPECT_EQ(whole.width(), 2400);
    EXPECT_TRUE(copy() == whole);
}

TEST_F(Window, EveryLinkInTheManualLeadsSomewhere)
{
    trigger("manual");
    Manual &manual = *window.findChild<Manual *>();
    int links = 0;
    for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
        const QString page = pages.next();
        for (const auto &link :
             QRegularExpression(R"((?<!!)\[[^\]]+\]\(([^)]+)\))").globalMatch(qs(readText(page, 1 << 20)))) {
            EXPECT_TRUE(manual.follow(QUrl("qrc" + page).resolved(link.captured(1))))
                << page.toStdString() << ": " << link.captured(1).toStdString();
            ++links;
        }
    }
    EXPECT_GT(links, 30);
}

} // namespace
} // namespace scoutmaster
