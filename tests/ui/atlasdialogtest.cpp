#include "ui/atlas/atlasdialog.h"

#include "tests/ui/windowfixture.h"
#include "ui/atlas/atlasview.h"
#include "ui/atlas/bundledatlas.h"
#include "ui/atlas/sidesview.h"
#include "ui/editors/campaign/scenarioeditor.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace scoutmaster {
namespace {

constexpr int trialsPatience = 300'000;

TEST_F(Window, ACountysNameOnTheStartPageLeadsToItsFirstMonth)
{
    window.showStartPage();
    settle();
    auto &place = find<QLineEdit>("place");
    QTest::keyClicks(&place, "yorkshire");
    QTest::keyClick(&place, Qt::Key_Return);
    settle();
    EXPECT_EQ(window.findChild<AtlasDialog *>()->scenario()->name, "Yorkshire, 1643");
    click("main");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.playArea() != nullptr; }, trialsPatience));
    EXPECT_EQ(board().month, 0);
    EXPECT_EQ(board().scenario->centres.front().name, "York");
    EXPECT_EQ(gestures, 1);
}

TEST_F(Window, ARealPlaceShowsTheOpponentThatWasChosenBefore)
{
    QSettings().setValue("play/opponent", "here");
    window.showStartPage();
    settle();
    QTest::keyClicks(&find<QLineEdit>("place"), "Kent\r");
    settle();
    auto &opponent = find<QComboBox>("opponent");
    EXPECT_EQ(opponent.currentData(), "here");
    opponent.setCurrentIndex(opponent.findData("plain"));
    click("main");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.playArea() != nullptr; }, trialsPatience));
    EXPECT_EQ(document().game().preferences().seats, Seats(Seat::Here, Seat::Plain));
}

TEST_F(Window, AFrameAndAStrokeMakeACampaignForTheEditor)
{
    window.showStartPage();
    settle();
    choose("atlas");
    click("atlas");
    const AtlasDialog &dialog = *window.findChild<AtlasDialog *>();
    EXPECT_FALSE(find<QPushButton>("main").isEnabled());
    auto &whole = find<AtlasView>();
    drag(whole, whole.pixelOf({56.8, 1}), whole.pixelOf({55, 5}));
    EXPECT_THAT(find<QLabel>("story").text().toStdString(), testing::HasSubstr("all sea"));
    drag(whole, whole.pixelOf({51, 12.3}), whole.pixelOf({48.7, 16.6}));
    ASSERT_TRUE(dialog.scenario());
    EXPECT_EQ(dialog.scenario()->centres.front().name, "Prague");

    auto &preview = find<SidesView>();
    const auto pixelOf = [&](const CentreSite &site) {
        return preview.camera().toScreen(dialog.scenario()->map[site.location].position);
    };
    const QPointF prague = pixelOf(dialog.scenario()->centres.front());
    drag(preview, {prague.x(), 20}, {prague.x(), preview.height() - 20.0});
    EXPECT_EQ(dialog.scenario()->centres.front().owner, Owner::Neutral);
    click(preview, prague);
    EXPECT_EQ(dialog.scenario()->centres.front().kind, CentreKind::Capital);
    click("swap");
    EXPECT_EQ(dialog.scenario()->centres.front().owner, Owner::Enemy);
    QTest::keyClick(&find<QComboBox>("kind"), Qt::Key_Down);
    EXPECT_FALSE(dialog.scenario()->map.grid);
    EXPECT_EQ(dialog.scenario()->centres.front().owner, Owner::Enemy);

    click("edit");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.findChild<ScenarioEditor *>() != nullptr; }, trialsPatience));
    EXPECT_EQ(window.findChild<ScenarioEditor *>()->document().scenario().name, "About Prague, 1620");
}

TEST_F(Window, AMisspeltPlaceIsOneClickFromTheRightOne)
{
    auto *dialog = new AtlasDialog(files, "Catalonai", &window);
    dialog->open();
    settle();
    EXPECT_FALSE(dialog->scenario());
    click("choice");
    EXPECT_EQ(dialog->scenario()->name, "Catalonia, 1641");

    // Enter takes a new name or year, and does not begin the campaign that was there before.
    typeInto(find<QWidget>("year"), "");
    QTest::keyClick(front().focusWidget(), Qt::Key_Up);
    QTest::keyClick(front().focusWidget(), Qt::Key_Return);
    EXPECT_EQ(dialog->scenario()->name, "Catalonia, 1642");
    auto &place = find<QLineEdit>("place");
    place.setFocus();
    place.setText("Ulster");
    QTest::keyClick(&place, Qt::Key_Return);
    EXPECT_EQ(dialog->scenario()->name, "Ulster, 1642");
    EXPECT_TRUE(dialog->isVisible());
    click("cancel");
}

TEST(TrueCoast, GivesWayToWhatIsPaintedInTheEditor)
{
    const Atlas &atlas = bundledAtlas();
    Scenario scenario;
    scenario.map = theatreOf(atlas, {findPlace(atlas, "Flanders")}).map;
    const HexGrid grid = *scenario.map.grid;
    const LocationId sea = grid.idOf({1, 1});
    const LocationId land = grid.idOf({grid.columns / 2, grid.rows - 2});
    const auto isDrawnWet = [&](LocationId place) {
        return MapSheet(std::make_shared<Scenario>(scenario)).waters.contains(toQt(scenario.map[place].position));
    };
    EXPECT_TRUE(isDrawnWet(sea) && !isDrawnWet(land));
    std::swap(scenario.map.locations[sea.index()].terrain, scenario.map.locations[land.index()].terrain);
    EXPECT_TRUE(!isDrawnWet(sea) && isDrawnWet(land));
}

} // namespace
} // namespace scoutmaster
