// How a battle looks: the country, the troops, their names, the replay and the printed plans.
#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/record.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/contact/groundchanges.h"
#include "core/contact/landscape.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"
#include "ui/common/art/art.h"
#include "ui/common/text/wording.h"
#include "ui/views/battle/battlereplay.h"
#include "ui/views/battle/plans.h"
#include "ui/views/field/fieldpainter.h"
#include "ui/views/field/relief.h"
#include "ui/views/field/troopspainter.h"

#include <QPainterPath>
#include <QSvgRenderer>
#include <gmock/gmock.h>
#include <set>

namespace scoutmaster {
namespace {

/// The battle whenever the player has the move, which he leaves to his officers.
std::vector<Battle> movesOf(const char *name)
{
    Game game(bundledScenario(name), standardRules(), 1);
    std::vector<Battle> moves;
    playUntil(game, [&](const View &view, const Prompt &prompt) {
        if (prompt.kind != PromptKind::BattleOrders)
            return prompt.plainAnswer();
        moves.push_back(*view.battle);
        return prompt.answer({{Verb::OfficersMove}});
    });
    return moves;
}

TEST(TheCountry, IsTheSameHoweverMuchOfItIsEngraved)
{
    const Battle battle = movesOf("naseby").front();
    const QRect pixels(0, 0, 700, 500);
    const Camera camera{9, {60, 120}};
    const auto imageOf = [&](const FieldPicture &picture) {
        QImage image(pixels.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        picture.paint(painter, camera, pixels);
        return image;
    };
    const FieldPicture part(battle.items, battle.size, battle.roads, camera.toMap(pixels));
    const FieldPicture whole(battle.items, battle.size, battle.roads);
    EXPECT_TRUE(part.covers(camera.toMap(pixels)));
    EXPECT_FALSE(part.covers(camera.toMap(pixels).translated(0, 10)));
    EXPECT_TRUE(whole.covers(camera.toMap(pixels).translated(0, 100)));
    const QImage one = imageOf(part);
    const QImage other = imageOf(whole);
    int unlike = 0;
    for (int y = 0; y < pixels.height(); ++y)
        for (int x = 0; x < pixels.width(); ++x)
            unlike += int{std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 8};
    EXPECT_LT(unlike, pixels.width() * pixels.height() / 1000);
}

/// In black and white, as a cheap printer or an eye that is blind to colour would have it.
QImage inGrey(const Battle &battle, double scale)
{
    const QRect whole(0, 0, qRound(8 * scale), qRound(8 * scale));
    const auto paint = [&](QPainter &painter) {
        painter.fillRect(whole, Qt::white);
        paintTroops(painter, battle, Tableau::of(battle), {scale, {}}, whole, {.names = false});
    };
    return Figure::painted(whole.size(), paint).image().convertToFormat(QImage::Format_Grayscale8);
}

/// In squares.
double areaThatDiffers(const QImage &one, const QImage &other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(one.constScanLine(y)[x] - other.constScanLine(y)[x]) > 30 ? 1 : 0;
    return 64.0 * count / (one.width() * one.height());
}

/// Six bases in the same six squares, whatever they are, so that only the drawing can differ.
Battle paradeOf(const std::shared_ptr<const Rules> &rules, TroopType type, Formation formation, Side side = Side::Own)
{
    Battle battle;
    battle.index(rules);
    battle.regiments[side].emplace_back().troops.type = type;
    const std::vector<Square> squares{{2, 3}, {3, 3}, {4, 3}, {2, 4}, {3, 4}, {4, 4}};
    addUnit(battle, side, 0, {0, {}, 600, formation, std::vector(squares.size(), type), {}}, squares, Facing::North);
    return battle;
}

TEST(NaturalOutlines, HoldTheMiddleOfEverySquareThatCountsAndOfNoOther)
{
    State state = openingState(battleOf(keiligsArmy(), keiligsArmy()), standardRules(), 1);
    TrialUmpire umpire(state, playerFor(Policy::Staff, 0));
    for (int trial = 0; trial < 12; ++trial) {
        Ground ground;
        furnish(*standardRules(), umpire, ground, Terrain::Mountains);
        layOutLand(*standardRules(), umpire, ground, {Terrain::Mountains, {Terrain::Hills, Terrain::Hills}});
        QList<QRectF> hills;
        for (const Item &item : ground.everything())
            if (item.kind == ItemKind::Hill)
                hills << boxOf(item);
        QPainterPath outline;
        for (const QPolygonF &ring : Relief(hills, {0, 0, fieldSize.x, fieldSize.y}, 3).contours(0))
            outline.addPolygon(ring);
        for (int y = 0; y < fieldSize.y; ++y)
            for (int x = 0; x < fieldSize.x; ++x)
                ASSERT_EQ(outline.contains(middleOf({x, y})), areaCovered(QRectF(x, y, 1, 1), hills) > 0)
                    << x << ", " << y;
    }
}

TEST(TheCountry, IsDrawnToTheEdgeOfAWindowOfAnyShape)
{
    const FieldPicture field({}, fieldSize, false);
    for (const QRect window : {QRect(0, 0, 500, 900), QRect(0, 0, 1200, 330)}) {
        const Camera camera = Camera::fitting({0, 0, fieldSize.x, fieldSize.y}, window);
        const QImage image =
            Figure::painted(window.size(), [&](QPainter &painter) { field.paint(painter, camera, window); }).image();
        for (const QPoint corner : {QPoint(0, 0), window.bottomRight() - QPoint(119, 119)}) {
            std::set<QRgb> colours;
            for (int i = 0; i < 120 * 120; ++i)
                colours.insert(image.pixel(corner + QPoint(i % 120, i / 120)));
            EXPECT_GT(colours.size(), 20U);
            EXPECT_EQ(qAlpha(*colours.begin()), 255);
        }
    }
}

TEST(Troops, AreToldApartWithoutColourAtEveryZoomInEveryPeriod)
{
    using enum TroopType;
    for (const std::string_view period : periodNames()) {
        Scenario scenario = *bundledScenario("naseby");
        setPeriod(scenario, period);
        const auto rules = layOver(standardRules(), finishedScenario(scenario)->texts.tables);
        std::map<std::string, Battle> parades;
        for (const TroopType type : {Pistols, LightHorse, Shot, Swordsmen, Skirmishers, Baggage, Elephants})
            parades[std::string(nameOf(type))] = paradeOf(rules, type, Formation::Deep);
        for (const Formation formation :
             {Formation::Battalion, Formation::Brigade, Formation::Tercio, Formation::Keil, Formation::Stand})
            parades[std::string(nameOf(formation))] = paradeOf(rules, Pikes, formation);
        for (const Formation formation : {Formation::Battery, Formation::Limbered})
            parades[std::string(nameOf(formation))] = paradeOf(rules, Guns, formation);
        parades["the enemy's"] = paradeOf(rules, Shot, Formation::Deep, Side::Enemy);
        Battle &disordered = parades["disordered"] = parades["shot"];
        for (Base &base : disordered.bases)
            base.lost = 1;
        Battle &fleeing = parades["fleeing"] = parades["shot"];
        fleeing.units[0].bearing = Bearing::Fleeing;
        fleeing.units[0].crowd = {3, 4};
        for (Base &base : fleeing.bases) {
            fleeing.takeOff(base);
            base.leftWithUnit = true;
        }
        for (const double scale : {14, 30, 64}) {
            std::map<std::string, QImage> seen;
            for (const auto &[name, battle] : parades) {
                const QImage image = inGrey(battle, scale);
                for (const auto &[other, its] : seen)
                    EXPECT_GT(areaThatDiffers(image, its), 0.15)
                        << name << " and " << other << " at " << scale << " in " << period;
                seen[name] = image;
            }
        }
    }
}

/// Every regiment that stands is named in full, inside the window and clear of every other name. The name is nearest to
/// its own troops, or is tied to them.
void expectAllNamed(const Battle &battle, QSize size, const TroopsStyle &look = {})
{
    const QRectF window({}, size);
    const auto labels = labelsOf(battle, Tableau::of(battle),
                                 Camera::fitting(QRectF(0, 0, battle.size.x, battle.size.y), window), window, look);
    QList<QRectF> taken = look.lettered;
    QStringList shown;
    for (const FieldLabel &label : labels) {
        EXPECT_TRUE(window.adjusted(-0.01, -0.01, 0.01, 0.01).contains(label.box)) << label.name.toStdString();
        EXPECT_EQ(areaCovered(label.box, taken), 0) << label.name.toStdString();
        taken << label.box;
        const auto awayFrom = [&](const QRectF &troops) {
            return std::hypot(std::max({0.0, troops.left() - label.box.right(), label.box.left() - troops.right()}),
                              std::max({0.0, troops.top() - label.box.bottom(), label.box.top() - troops.bottom()}));
        };
        for (const FieldLabel &other : labels)
            EXPECT_TRUE(label.tied || other.owner == label.owner || awayFrom(label.owner) < awayFrom(other.owner))
                << label.name.toStdString();
        for (const QString &line : label.lines)
            EXPECT_LE(QFontMetricsF(label.font).horizontalAdvance(line), label.box.width());
        shown << label.lines.join("").remove(' ');
    }
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        EXPECT_TRUE(battle.standing(unit).empty() || shown.removeOne(nameOfUnit(battle, unit).remove(' ')))
            << nameOfUnit(battle, unit).toStdString() << " in bound " << battle.bound << " at " << size.width();
}

TEST(NamesOnTheField, NeitherOverlapNorAreCutThroughoutTheBattlesOfHistory)
{
    for (const char *name : {"naseby", "edgehill", "breitenfeld"}) {
        for (const Battle &battle : movesOf(name)) {
            TroopsStyle look{.lettered = {QRectF(340, 300, 100, 20)}};
            for (int unit = battle.bound % 3; unit < countOf(battle.units); unit += 3)
                look.captions[unit] = "thrown back";
            for (const QSize size : {QSize(780, 640), QSize(1500, 950)})
                expectAllNamed(battle, size, look);
        }
    }
}

TEST(NamesOnTheField, NeitherOverlapNorAreCutHoweverLongOrMany)
{
    Generator generator = Generator::seeded(5);
    for (int trial = 0; trial < 8; ++trial) {
        PerSide<Regiments> armies{mixedArmy(generator, 9000), mixedArmy(generator, 9000)};
        for (const Side side : bothSides)
            for (Regiment &regiment : armies[side])
                regiment.name = std::array<std::string, 4>{"A", "Sir Bevil Grenville's Cornish Foot", "皇家近卫军",
                                                           std::string(45, 'W')}[generator.roll(4) - 1];
        expectAllNamed(drawUp(standardRules(), {}, {}, armies, Side::Own, scaleFor(*standardRules(), armies)),
                       {1000, 680});
    }
}

TEST(TheReplay, ShowsMarchesVolleysChargesAndRoutsAndLeavesTheFieldAsItIs)
{
    const std::vector<Battle> moves = movesOf("naseby");
    std::set<Doing> doings;
    bool smoke = false;
    bool rout = false;
    // Move by move, and then many at a stroke, when the battle has forgotten the first of them.
    for (const std::size_t stride : {1, 3}) {
        BattleReplay replay;
        replay.follow(&moves.front());
        for (std::size_t i = stride; i < moves.size(); i += stride) {
            const Battle &battle = moves[i];
            replay.follow(&battle);
            ASSERT_TRUE(replay.playing() || stride == 1);
            Tableau last = Tableau::of(battle);
            for (; replay.playing(); replay.seek(1)) {
                replay.seek(0.5);
                const Tableau midway = replay.tableau(battle);
                for (const PlacedBase &placed : midway.bases) {
                    doings.insert(placed.doing);
                    EXPECT_TRUE(!placed.isMoving() || !placed.adrift.isNull());
                }
                smoke = smoke || std::ranges::any_of(midway.smoke, [](const Cloud &cloud) {
                            return !cloud.dust && cloud.age < 1;
                        });
                rout = rout || std::ranges::any_of(midway.crowds, [](const Crowd &crowd) { return crowd.gone < 1; });
                replay.seek(0.99);
                last = replay.tableau(battle);
            }
            for (const PlacedBase &placed : last.bases)
                EXPECT_TRUE(battle[placed.base.id].routed
                            || (!placed.base.routed && placed.base.at == battle[placed.base.id].at));
        }
    }
    EXPECT_THAT(doings, testing::IsSupersetOf({Doing::Marching, Doing::Charging, Doing::Shooting, Doing::Fighting}));
    EXPECT_TRUE(smoke);
    EXPECT_TRUE(rout);
}

TEST(AMelee, LeavesOpenGroundBetweenTheTwoSides)
{
    Battle battle = paradeOf(standardRules(), TroopType::Shot, Formation::Deep);
    battle.regiments.enemy = battle.regiments.own;
    const std::vector<Square> squares{{2, 2}, {3, 2}, {4, 2}};
    addUnit(battle, Side::Enemy, 0, {0, {}, 300, Formation::Deep, std::vector(squares.size(), TroopType::Shot), {}},
            squares, Facing::South);
    for (const int scale : {16, 30, 64}) {
        const QImage image = inGrey(battle, scale);
        const std::span between(image.constScanLine(3 * scale - 1), static_cast<std::size_t>(image.width()));
        EXPECT_GT(std::count(between.begin() + 2L * scale, between.begin() + 5L * scale, 255), scale) << scale;
    }
}

TEST(TheFallen, StayWhereTheyFell)
{
    Battle battle = paradeOf(standardRules(), TroopType::Shot, Formation::Deep);
    for (Base &base : battle.bases)
        battle.takeOff(base);
    battle.bound = 30;
    Battle empty = battle;
    empty.bases.clear();
    EXPECT_GT(areaThatDiffers(inGrey(battle, 30), inGrey(empty, 30)), 0.5);
}

TEST(APrintedPlan, KeysEachRegimentByItsOwnLetterAndShowsWhereItStood)
{
    const Battle battle = movesOf("naseby").back();
    const std::map<int, QString> letters = keyLetters(battle);
    const Figure plan = battleFigure(battle, 1400);
    const QString svg = plan.svg("Naseby");
    std::set<QString> used;
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        EXPECT_TRUE(used.insert(letters.at(unit)).second);
        EXPECT_EQ(letters.at(unit).front().isUpper(), battle.units[unit].side == Side::Own);
        EXPECT_TRUE(svg.contains('>' + letters.at(unit) + "</text>"));
        EXPECT_TRUE(svg.contains(nameOfUnit(battle, unit).section(' ', 0, 0)));
    }
    EXPECT_TRUE(QSvgRenderer(svg.toUtf8()).isValid());
    Battle forgotten = battle;
    forgotten.moments.clear();
    const auto grey = [](const Figure &figure) { return figure.image().convertToFormat(QImage::Format_Grayscale8); };
    EXPECT_GT(areaThatDiffers(grey(plan), grey(battleFigure(forgotten, 1400))), 0.2);
}

} // namespace
} // namespace scoutmaster
