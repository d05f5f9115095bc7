#include "ui/play/news.h"
#include "core/campaign/centres.h"
#include "core/campaign/rulebook/saidlist.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/glossary.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/entryview.h"
#include "ui/pages/print/summary.h"
#include "ui/play/intelligencepanel.h"
#include "ui/views/map/scalebar.h"

#include <QTest>
#include <QToolTip>
#include <QtWidgets>

namespace scoutmaster {
namespace {

constexpr HexGrid zellGrid{16, 12};

double areaOf(QSizeF size)
{
    return size.width() * size.height();
}

TEST_F(Window, TheMapHasThreeFifthsOfTheWindow)
{
    for (const char *code : {"en", "de", "fr"}) {
        const Speaking language(code);
        for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
            window.resize(size);
            for (const char *name : {"west-1643", "zell"}) {
                play(Game(bundledScenario(name), standardRules(), 4));
                const QSize opening = map().size();
                click("staff-month");
                document().finishThinking();
                find<QTabWidget>("views").setCurrentIndex(0);
                settle();
                ASSERT_EQ(window.size(), size);
                EXPECT_EQ(opening, map().size()) << "the briefing takes none of it";
                EXPECT_GE(areaOf(map().size()) / areaOf(size), 0.66) << name << ' ' << code << ' ' << size.width();
            }
            // So much is left for the land itself, inside its frame.
            EXPECT_GE(areaOf(map().camera().toScreen(map().sheet().land).size()) / areaOf(size), 0.6)
                << code << ' ' << size.width();
        }
    }
}

TEST_F(Window, TheKeyAndTheNumbersComeWhenAskedForAndAreRemembered)
{
    play(zell(2));
    const QImage bare = map().grab().toImage();
    for (const char *action : {"map-key", "hex-numbers"}) {
        trigger(action);
        const QImage dressed = map().grab().toImage();
        EXPECT_FALSE(dressed == bare) << action;
        play(zell(2));
        EXPECT_TRUE(map().grab().toImage() == dressed) << action;
        trigger(action);
        EXPECT_TRUE(map().grab().toImage() == bare) << action;
    }
}

TEST_F(Window, TheChartComesForwardOnceThereIsAHost)
{
    Game game = firstZell(2);
    play(game);
    EXPECT_FALSE(window.findChild<IntelligencePanel *>()->isVisible());
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return !game.view().board.hosts.empty(); });
    play(game);
    EXPECT_TRUE(find<QLabel>("figures").text().contains(qs(board().hosts.at(0).general.name)));
}

TEST_F(Window, ALineOfNewsPointsToItsPlaceAndItsDiceAreOneClickAway)
{
    play(firstZell(2));
    drag(map(), map().pixelOfPiece(ForceId(0)), map().pixelOf(zellGrid.idOf({7, 6})));
    auto &news = find<QTextBrowser>("news");
    EXPECT_THAT(news.toPlainText().toStdString(),
                testing::AllOf(testing::HasSubstr("of Zell (1 marker) can see an army there"),
                               testing::Not(testing::HasSubstr("0705"))));
    const std::vector searched{zellGrid.idOf({7, 5})};
    const QImage plain = map().grab().toImage();
    moveTo(*news.viewport(), {20, 12});
    EXPECT_EQ(map().ringed(), searched);
    EXPECT_FALSE(map().grab().toImage() == plain);
    moveTo(*news.viewport(), news.viewport()->rect().bottomRight());
    EXPECT_TRUE(map().ringed().empty());

    news.setFocus();
    QTest::keyClick(&news, Qt::Key_Tab);
    QTest::keyClick(&news, Qt::Key_Return);
    EXPECT_EQ(map().hand().cursorPlace(), searched.front());
    EXPECT_TRUE(document().asks(PromptKind::Orders)) << "Enter on a line must not end the turn";

    click("show-dice");
    const auto search = std::ranges::find_if(document().journal(),
                                             [](const auto &entry) { return entry->message.is(said::searchFinds); });
    ASSERT_NE(search, document().journal().end());
    EXPECT_TRUE(find<EntryView>().toPlainText().contains(rollLine((*search)->rolls.at(0), board().scenario.get())));
}

TEST_F(Window, AnAnswerThatMakesNoNewsBringsNoOldNewsBack)
{
    play(zell(2));
    click("detach");
    click("main");
    const Force army = board().forces.front();
    const auto march = std::ranges::find_if(document().prompt()->options, [&](const Option &option) {
        if (option.verb != Verb::March || option.force != army.id)
            return false;
        Game next = document().game().snapshot();
        next.answer(next.prompt()->answer({option}));
        const Journal journal = next.journal();
        return newsOf(board(), std::span(journal).subspan(next.newsStart())).empty();
    });
    ASSERT_NE(march, document().prompt()->options.end());
    const QString news = find<QTextBrowser>("news").toPlainText();
    drag(map(), map().pixelOfPiece(army.id), map().pixelOf(march->place));
    EXPECT_NE(board().forces.front().location, army.location);
    EXPECT_EQ(find<QTextBrowser>("news").toPlainText(), news);
}

TEST_F(Window, AMarchThatMakesNoNewsSaysSo)
{
    Scenario quiet = *testScenario("../frozen/format-1/scenario");
    quiet.calendar.marches = 4;
    play(Game(finishedScenario(quiet), standardRules(), 1));
    while (!document().asks(PromptKind::Orders))
        click("main");
    ASSERT_NE(find<QTextBrowser>("news").toPlainText(), "There is no news.");
    click("main");
    ASSERT_EQ(document().board().march, 1);
    EXPECT_EQ(find<QTextBrowser>("news").toPlainText(), "There is no news.");
}

TEST(MapScene, SaysOfAnArmyThatItIsOutOfSupply)
{
    Board board = zell(1).view().board;
    const auto plate = [&] {
        const Scene scene = sceneOf(board);
        return std::ranges::find(scene.pieces, board.forces.front().id, &Piece::force)->plate;
    };
    EXPECT_EQ(plate(), number(board.forces.front().men()));
    for (Centre &centre : board.centres)
        centre.owner = Owner::Enemy;
    EXPECT_THAT(plate().toStdString(), testing::AnyOf(testing::EndsWith(" foraging"), testing::EndsWith(" hungry")));
}

TEST(MapScene, KeepsTheScaleBarOffATown)
{
    Map map = bundledScenario("zell")->map;
    map.labels.clear();
    for (Location &place : map.locations)
        place.name.clear();
    const QRectF frame = MapSheet(bundledScenario("zell")).land;
    EXPECT_NEAR(roomForScaleBar(map, frame).left(), frame.left(), 1e-9);
    map.locations[zellGrid.idOf({1, 11}).index()].name = "Lewes";
    EXPECT_NEAR(roomForScaleBar(map, frame).right(), frame.right(), 1e-9);
}

TEST_F(Window, HexesGoByNumberEverywhereIfHeChoosesAndAlwaysInTheirTooltips)
{
    play(firstZell(2));
    drag(map(), map().pixelOfPiece(ForceId(0)), map().pixelOf(zellGrid.idOf({7, 6})));
    EXPECT_EQ(describePlace(board(), zellGrid.idOf({7, 6})).front().section(',', 0, 0),
              "The bridge west of Zell (0706)");
    for (const bool numbered : {false, true}) {
        EXPECT_EQ(find<QTextBrowser>("news").toPlainText().contains("0705"), numbered);
        PrintOptions options;
        options.appendix = Appendix::RecordAndDice;
        writeFile(folder.filePath("month.pdf"), summaryPage(document().game(), 0, options).pdf());
        EXPECT_EQ(pdfText(folder.filePath("month.pdf")).find("0705") != std::string::npos, numbered);
        trigger("hex-numbers");
    }
}

TEST_F(Window, ATermExplainsItselfUnderThePointer)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Manoeuvre; });
    const auto tipAt = [](QWidget &widget, QPoint point) {
        QHelpEvent help(QEvent::ToolTip, point, widget.mapToGlobal(point));
        QApplication::sendEvent(&widget, &help);
        return QToolTip::text().toStdString();
    };
    for (const auto &[code, edge, estimate] :
         {std::tuple{"en", "Edge", "Estimate"}, {"de", "Vorteil", "Schätzung"}, {"fr", "Avantage", "Estimation"}}) {
        const Speaking language(code);
        play(game);
        EXPECT_THAT(tipAt(find<QLabel>("question"), {5, 5}), testing::HasSubstr(edge));
        auto &news = find<QTextBrowser>("news");
        QTextCursor word = news.document()->find(QString(estimate));
        word.setPosition(word.selectionStart() + 2);
        EXPECT_THAT(tipAt(*news.viewport(), news.cursorRect(word).center()),
                    testing::StartsWith(std::string("<qt>") + estimate));
    }
    QToolTip::hideText();
    EXPECT_TRUE(glossesIn("A hedge, arranged.").empty());
}

TEST(News, PutsTheGravestFirstAndTellsAllRumoursInOneLine)
{
    const auto scenario = bundledScenario("zell");
    const Game game = zell(2);
    const LocationId town = scenario->centres.front().location;
    Journal journal;
    const auto add = [&](const Saying &saying, LocationId place) {
        journal.push_back(std::make_shared<Entry>(Entry{0, Message(saying.id, {{"place", place}}), {}}));
    };
    for (const int column : {3, 4, 5, 3})
        add(said::markerArrives, zellGrid.idOf({column, 3}));
    add(said::controlCapped, town);
    add(said::siegeStalls, town);
    add(said::siegeStalls, town);
    add(said::centreLost, town);
    const std::vector<NewsItem> news = newsOf(game.view().board, journal);
    ASSERT_EQ(news.size(), 3);
    EXPECT_EQ(news[0].text, placeName(*scenario, town) + " falls to the enemy.");
    EXPECT_EQ(news[0].places, std::vector{town});
    EXPECT_EQ(news[2].text, "Fresh rumours of the enemy come from 3 places.");

    for (int i = 0; i < mostNews; ++i)
        add(said::siegeStalls, scenario->centres.at(i).location);
    EXPECT_EQ(countOf(newsOf(game.view().board, journal)), mostNews);
    for (int i = 0; i < mostNews; ++i)
        add(said::centreTaken, scenario->centres.at(i).location);
    EXPECT_EQ(countOf(newsOf(game.view().board, journal)), mostNews + 1) << "nothing grave is left out";
}

TEST(News, TellsOnlyTheLatestWeekOfEachBlockade)
{
    const Game game(bundledScenario("zell"), standardRules(), 1);
    const std::vector<CentreSite> &centres = game.view().board.scenario->centres;
    Journal journal;
    for (const int weeks : {9, 8, 7})
        for (const CentreSite &site : {centres[0], centres[1]})
            journal.push_back(std::make_shared<Entry>(
                Entry{0, Message(said::blockaded.id, {{"place", site.location}, {"weeks", weeks}}), {}}));
    const std::vector<NewsItem> news = newsOf(game.view().board, journal);
    ASSERT_EQ(news.size(), 2);
    for (const NewsItem &item : news)
        EXPECT_TRUE(item.text.endsWith("7 weeks."));
}

TEST(News, TellsAMarchBeforeItsBlowAndLosesNeitherScoutsNorLoyalty)
{
    const Game game = zell(2);
    const Board &board = game.view().board;
    const std::vector<CentreSite> &centres = board.scenario->centres;
    const Mention general{"Foe"};
    Journal journal;
    const auto add = [&](const Message &message) { journal.push_back(std::make_shared<Entry>(Entry{0, message, {}})); };
    add(Message(said::hostMarches.id, {{"general", general}, {"place", centres[0].location}}));
    add(Message(said::scoutsAttacked.id, {{"general", general}, {"place", centres[0].location}}));
    add(Message(said::regimentLoses, {.regiment = "Greys", .men = 50}));
    for (const CentreSite &site : centres)
        add(Message(said::controlLost,
                    {.place = site.location, .points = 2, .cause = ControlCause::Awe, .balance = 1}));
    add(Message(said::officerWounded.id,
                {{"officer", Mention{"", board.forces.front().general.id}}, {"place", centres[0].location}}));

    const std::vector<NewsItem> news = newsOf(board, journal);
    ASSERT_EQ(news.size(), 5);
    EXPECT_TRUE(news[0].text.startsWith("Foe marches"));
    EXPECT_TRUE(news[1].text.startsWith("Foe falls on"));
    EXPECT_EQ(news[2].text, "Greys: 50 men lost.");
    EXPECT_EQ(news[3].places.size(), centres.size());
    EXPECT_EQ(news[3].text.count("(now +1)"), countOf(centres));
    EXPECT_THAT(news[4].text.toStdString(), testing::StartsWith("Your officer Keilig is wounded"));
}

TEST(News, NamesPlacesFromTheLandInEveryLanguage)
{
    const auto scenario = bundledScenario("zell");
    const Message rumour(said::markerArrives, {.place = zellGrid.idOf({7, 6})});
    Game game = zell(4);
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    const QRegularExpression numberOrGap(R"(\b(0\d|1[0-5])(0\d|1[01])\b|[\x{fdd0}-\x{fdef}|])");
    for (const auto &[code, named] : {std::pair{"en", "rumoured at the bridge west of Zell"},
                                      {"de", "n der Brücke westlich von Zell"},
                                      {"fr", "u pont à l"}}) {
        const Speaking language(code);
        EXPECT_THAT(sentence(rumour, scenario.get()).toStdString(), testing::HasSubstr(named));
        for (const auto &entry : game.journal()) {
            const QString text = sentence(entry->message, scenario.get());
            EXPECT_FALSE(text.contains(numberOrGap)) << text.toStdString();
        }
    }
}

} // namespace
} // namespace scoutmaster
