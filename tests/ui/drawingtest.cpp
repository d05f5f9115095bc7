#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/pattern.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/summary.h"
#include "ui/views/battle/battleview.h"
#include "ui/views/battle/plans.h"
#include "ui/views/chart/strengthchart.h"
#include "ui/views/field/fieldpainter.h"
#include "ui/views/field/sectorview.h"
#include "ui/views/map/mapfigure.h"
#include "ui/views/map/maptips.h"

#include "ui/views/battle/battlemargin.h"
#include <QSvgRenderer>
#include <QtWidgets>

namespace scoutmaster {
namespace {

Game begun(const Scenario &scenario)
{
    return {finishedScenario(scenario), standardRules(), 1};
}

int distanceBetween(QRgb one, QRgb other)
{
    return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other))
           + std::abs(qBlue(one) - qBlue(other));
}

int pixelsThatDiffer(const QImage &one, const QImage &other, const QRegion &region, int tolerance)
{
    int count = 0;
    for (const QRect &part : region)
        for (int y = part.top(); y <= part.bottom(); ++y)
            for (int x = part.left(); x <= part.right(); ++x)
                count += distanceBetween(one.pixel(x, y), other.pixel(x, y)) > tolerance ? 1 : 0;
    return count;
}

int pixelsOfColour(const QImage &image, const QColor &colour)
{
    QImage plain = image;
    plain.fill(colour);
    return image.width() * image.height() - pixelsThatDiffer(image, plain, image.rect(), 20);
}

TEST(Hills, ShowWhateverCoversTheGround)
{
    const Item hill{ItemKind::Hill, {2, 2}};
    const auto picture = [](const std::vector<Item> &items) {
        return Figure::painted({300, 300}, [&](QPainter &painter) { paintItems(painter, {20, {}}, items); }).image();
    };
    for (const ItemKind kind : {ItemKind::Enclosures, ItemKind::Wood, ItemKind::Marsh, ItemKind::Broken}) {
        const Item cover{kind, {2, 2}};
        const QRect both = Camera{20, {}}.toScreen(boxOf(hill) & boxOf(cover)).toRect();
        EXPECT_GT(pixelsThatDiffer(picture({cover}), picture({hill, cover}), both, 20),
                  both.width() * both.height() / 5)
            << nameOf(kind);
    }
}

TEST(SvgMaps, KeepTheSeaInsideTheFrameAndItsShadingOffTheLand)
{
    for (const char *name : {"west-1643", "zell"}) {
        const Game game = begun(*bundledScenario(name));
        const Figure figure = mapFigure(game.view().board, 1200);
        QSvgRenderer svg(figure.svg(name));
        const QImage read = Figure::painted(figure.size, [&](QPainter &painter) { svg.render(&painter); }).image();
        const QImage direct = figure.image();
        const MapSheet sheet(game.view().board.scenario);
        const Camera camera = Camera::fitting(sheet.paper, direct.rect());
        const QRegion border = QRegion(direct.rect()) - camera.toScreen(sheet.land).toRect().adjusted(-12, -12, 12, 12)
                               - camera.toScreen(sheet.margin).toRect().adjusted(-2, -2, 8, 2);
        EXPECT_EQ(pixelsThatDiffer(read, direct, border, 12), 0) << name;

        // Art and lettering fall a little differently, but the coast's land is no darker on the whole.
        int darkening = 0;
        int samples = 0;
        const QPainterPath coast = QPainterPathStroker(QPen(Qt::black, 0.56)).createStroke(sheet.waters);
        for (int y = 0; y < direct.height(); y += 5) {
            for (int x = 0; x < direct.width(); x += 5) {
                if (const QPointF at = camera.toMap(QPointF(x, y)); coast.contains(at) && !sheet.waters.contains(at)) {
                    darkening += qRed(direct.pixel(x, y)) - qRed(read.pixel(x, y));
                    ++samples;
                }
            }
        }
        EXPECT_LE(darkening, 5 * samples) << name;
    }
}

TEST(LongNames, StayInsideTheMapsFrameAndItsCartouche)
{
    for (const char *bundled : {"zell", "west-1643"}) {
        for (const QString &name : {QString(120, 'W'), QString("Long name ").repeated(12).trimmed()}) {
            const Game plain = begun(*bundledScenario(bundled));
            Board board = plain.view().board;
            Scenario scenario = *board.scenario;
            scenario.name = name.toStdString();
            for (CentreSite &site : scenario.centres)
                site.name = scenario.name;
            for (MapLabel &label : scenario.map.labels)
                label.text = scenario.name;
            for (Location &box : scenario.map.locations)
                box.name = scenario.name;
            board.scenario = std::make_shared<const Scenario>(scenario);

            const QImage drawn = mapFigure(board, 1200).image();
            const MapSheet sheet(board.scenario);
            const Camera camera = Camera::fitting(sheet.paper, drawn.rect());
            const QRect key = camera.toScreen(sheet.margin).toRect();
            const QRect cartouche =
                QRect(key.topLeft(), QSize(key.width(), key.height() / 10)).adjusted(20, 8, -20, -5);
            const QRegion outside = QRegion(drawn.rect()) - camera.toScreen(sheet.land).toAlignedRect() - cartouche;
            EXPECT_EQ(pixelsThatDiffer(drawn, mapFigure(plain.view().board, 1200).image(), outside, 12), 0) << bundled;
        }
    }
}

TEST(LongNames, AreCutButOrdinaryOnesAreNot)
{
    EXPECT_EQ(shortName("Newcastle-under-Lyme"), "Newcastle-under-Lyme");
    EXPECT_THAT(shortName(QString(120, 'n')).toStdString(), HasPattern("^n{15,30}…$"));
    EXPECT_EQ(cutToFit("Two short lines", periodFont(20), {100, 70}), "Two short lines");
    EXPECT_THAT(cutToFit(QString(120, 'n'), periodFont(20), {100, 70}).toStdString(), HasPattern("^n{4,9}…$"));
}

TEST(LongNames, LeaveTheChartOfStrengthsItsRoom)
{
    Scenario scenario = *testScenario("keilig");
    scenario.hosts.front().general.name = std::string(120, 'W');
    const QImage chart = strengthsFigure(reviewOf(begun(scenario)), {800, 320}).image();
    // The player's line reaches the middle of the picture.
    EXPECT_GT(pixelsOfColour(chart.copy(380, 0, 20, 320), ink::own), 10);
}

TEST_F(Window, ThePlayerIsOneColourOnTheFieldInTheBattleAndOnPaper)
{
    Game game = begun(*bundledScenario("kerrimans-valley"));
    playUntil(
        game, [](const View &, const Prompt &prompt) { return prompt.plainAnswer(); },
        [&] { return game.view().battle && !game.view().battle->bases.empty(); });
    ASSERT_TRUE(game.view().battle);
    play(std::move(game));
    Battle battle = *document().view().battle;
    std::erase_if(battle.bases, [](const Base &base) { return base.side == Side::Enemy; });
    battle.corps.clear();
    // The player's name is in the lower corner of both tabs.
    const auto lowerCorner = [](QWidget &view) {
        view.resize(900, 500);
        return view.grab({view.width() - 200, 330, 200, 170}).toImage();
    };
    for (const QImage &image :
         {lowerCorner(*window.findChild<SectorView *>()), lowerCorner(*window.findChild<BattleMargin *>()),
          battleFigure(battle, 2400, PlanStyle::Named).image()}) {
        EXPECT_GT(pixelsOfColour(image, ink::own), 10);
        EXPECT_EQ(pixelsOfColour(image, ink::enemy), 0);
    }
}

TEST_F(Window, GivesNoChanceForAStrengthThatThePlayerHasSeen)
{
    const auto everywhere = [&] {
        const View &view = document().view();
        writeFile(folder.filePath("month.pdf"), summaryPage(document().game(), view.board.month, {}).pdf());
        const HostOnField onField = hostOnField(view, document().journal());
        return std::vector{window.findChild<QLabel *>("figures")->text().toStdString(),
                           pdfText(folder.filePath("month.pdf")),
                           describePlace(view.board, view.board.hosts[0].location, onField).join(' ').toStdString()};
    };
    using testing::Each;
    using testing::HasSubstr;
    play(closedToAnEncounter().game);
    EXPECT_THAT(everywhere(), Each(HasSubstr("The chance is"))) << "his strength is sealed";

    DicedGame played(testScenario("keilig"), {{"own_initiative", {6}},
                                              {"enemy_initiative", {1}},
                                              {"perception", {3, 4, 3, 4}},
                                              {"enemy_choice", {6}},
                                              {"range", {1, 1}},
                                              {"meeting", {6}}});
    played.goOnTo(PromptKind::Manoeuvre);
    played.manoeuvre(Manoeuvre::Close);
    played.game.setPreferences({});
    Game game = played.game;
    ASSERT_TRUE(game.view().meeting && !game.view().meeting->isEncounter());
    const std::string men = number(menIn(game.view().meeting->regiments.enemy)).toStdString();
    const auto noChance = testing::Not(HasSubstr("The chance is"));
    play(game);
    EXPECT_THAT(everywhere(), Each(testing::AllOf(HasSubstr("He took the field with " + men), noChance)));

    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)),
              [&] { return !game.view().board.battles.empty(); });
    play(game);
    EXPECT_THAT(everywhere(), Each(noChance));
    EXPECT_THAT(everywhere().front(), HasSubstr("from the count of his men after the battle"));
}

} // namespace
} // namespace scoutmaster
