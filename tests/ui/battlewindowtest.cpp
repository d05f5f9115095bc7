#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"
#include "tests/support/pattern.h"
#include "tests/ui/windowfixture.h"
#include "ui/editors/battle/battlesetupdialog.h"
#include "ui/editors/roster/rostereditor.h"
#include "ui/pages/print/printdialog.h"
#include "ui/views/battle/battleview.h"

#include "core/battle/saidlist.h"
#include "ui/common/text/wording.h"
#include "ui/editors/battle/fieldcanvas.h"
#include "ui/play/guide/guidedexample.h"
#include <QListWidget>
#include <QSlider>
#include <QTabWidget>
#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

class BattleWindow : public Window
{
protected:
    const Battle &battle() const { return *document().battleInView(); }
    BattleView &field() { return find<BattleView>(); }

    void toFirstOrders()
    {
        play(Game(
            battleOf(keiligsArmy(), keiligsArmy()),
            readRules(
                "[furnishing]\nrows = [['1-20', 'none', 'none', 'none', 'none', 'none', 'none']]\n[lie]\nrows = [['open', 0, 0, 0, 0, 0]]"),
            1));
        click("main");
        click("main");
        field().replay().skip();
    }

    Base firstOf(TroopType type) const
    {
        return *std::ranges::find_if(
            battle().bases, [type](const Base &base) { return base.side == Side::Own && base.troops.type == type; });
    }

    bool hasComeToBlows() const
    {
        return journalHas(said::charge.id) || document().asks(PromptKind::Evade)
               || std::ranges::any_of(battle().bases, [&](const Base &base) {
                      return battle().units[base.unit].firedIn > 0 && !battle().is(base, TroopTrait::Artillery);
                  });
    }

    int basesMoved() const
    {
        return static_cast<int>(std::ranges::count_if(
            battle().bases, [](const Base &base) { return base.side == Side::Own && base.at != base.deployedAt; }));
    }
};

TEST_F(BattleWindow, IsSetUpFromTheStartPageDeployedFoughtAndReported)
{
    choose("battle");
    click("battle");
    find<RosterEditor>("enemy").importFile(TEST_DATA "/rosters/same-semicolons.csv");
    click("replace");
    click("main");
    click("main");

    const Base guns = firstOf(TroopType::Guns);
    drag(field(), field().pixelOf(guns.at), field().pixelOf({1, 29}));
    EXPECT_EQ(battle()[guns.id].at, (Square{1, 29}));
    click("main");
    click("hand_over");
    ASSERT_FALSE(document().prompt());
    click("main");
    static_cast<PrintDialog &>(front()).save(folder.filePath("report.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("report.pdf")),
                testing::AllOf(HasSubstr("The battle of Zell Heath"), HasSubstr("Town Levy 1,200"),
                               HasSubstr("The armies as drawn up"), HasSubstr("Moves 1 to")));
}

TEST_F(BattleWindow, DragsARegimentOrALineForOnePip)
{
    toFirstOrders();
    const Base pikes = firstOf(TroopType::Pikes);
    const int pips = *battle().corps[battle().corpsOf(pikes)].pips;
    std::vector<int> moved;
    for (const char *kind : {"regiment", "line"}) {
        click(kind);
        drag(field(), field().pixelOf(pikes.at), field().pixelOf(pikes.at + Square{0, -2}));
        EXPECT_EQ(battle().corps[battle().corpsOf(pikes)].pips, pips - 1);
        moved.push_back(basesMoved());
        trigger("undo");
    }
    EXPECT_THAT(moved, testing::ElementsAre(testing::AnyOf(12, 15), 32));
}

TEST_F(BattleWindow, ADragBeyondReachGoesAsFarAsItCanAndIsKeptUntilItIsHaltedOrUndone)
{
    toFirstOrders();
    const Base pikes = firstOf(TroopType::Pikes);
    const auto send = [&] { drag(field(), field().pixelOf(pikes.at), field().pixelOf(pikes.at + Square{0, -14})); };
    send();
    trigger("undo");
    EXPECT_EQ(basesMoved(), 0);
    EXPECT_FALSE(battle().units[pikes.unit].goal);
    send();
    const int first = battle()[pikes.id].at.y;
    EXPECT_LT(first, pikes.at.y);
    click("main");
    click("main");
    const int second = battle()[pikes.id].at.y;
    EXPECT_LT(second, first);
    click(field(), field().pixelOf(battle()[pikes.id].at));
    click("halt");
    click("main");
    EXPECT_EQ(battle()[pikes.id].at.y, second);
}

TEST_F(BattleWindow, FromDeploymentToTheFirstMusketryOrChargeTakesFourGestures)
{
    for (const char *name : {"naseby", "edgehill", "breitenfeld"}) {
        for (const char *grasp : {"army", "wing"}) {
            SCOPED_TRACE(std::string(name) + ' ' + grasp);
            play(Game(bundledScenario(name), standardRules(), 3));
            click("main");
            ASSERT_TRUE(document().asks(PromptKind::Deploy));
            gestures = 0;
            click("main");
            click(grasp);
            const Base horse = firstOf(TroopType::Pistols);
            const Base foe = std::ranges::min(battle().bases, {}, [&](const Base &base) {
                return std::pair(base.side == Side::Own, squared(base.at - horse.at));
            });
            drag(field(), field().pixelOf(horse.at), field().pixelOf(foe.at));
            if (!hasComeToBlows())
                click("play_on");
            EXPECT_TRUE(hasComeToBlows());
            EXPECT_LE(gestures, 4);
        }
    }
}

TEST_F(BattleWindow, AGoalIsGivenAndTheQuietBoundsArePlayedByKeyboard)
{
    toFirstOrders();
    QTest::keyClick(&field(), Qt::Key_N);
    const Base grip = battle()[field().hand().selection().grip];
    for (int strides = 0; strides < 2; ++strides)
        QTest::keyClick(&field(), Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_EQ(field().hand().card().value(0), "March there");
    QTest::keyClick(&field(), Qt::Key_Space);
    QTest::keyClick(&field(), Qt::Key_U);
    EXPECT_GT(battle().move(), 2);
    EXPECT_LT(battle()[grip.id].at.y, grip.at.y - 4);
}

TEST_F(BattleWindow, NasebyIsFoughtAsTheKingAndSteppedThroughAfterwards)
{
    choose("battle");
    click("history");
    click("naseby-enemy");
    EXPECT_EQ(board().ownMen(), 9000);
    click("main");
    click("main");
    click("hand_over");
    ASSERT_FALSE(document().prompt());
    auto &moments = find<QSlider>("moments");
    click("earlier");
    EXPECT_EQ(moments.value(), moments.maximum() - 1);
    const QImage late = field().grab().toImage();
    moments.setValue(0);
    EXPECT_NE(field().grab().toImage(), late);
}

TEST_F(BattleWindow, ABattleIsDrawnSavedAndFoughtAsItWasDrawn)
{
    choose("battle");
    click("battle");
    auto &dialog = static_cast<BattleSetupDialog &>(front());
    dialog.openFile("naseby");
    find<QTabWidget>().setCurrentIndex(1);
    settle();
    auto &canvas = find<FieldCanvas>();
    drag(canvas, canvas.pixelOf({17, 22}), canvas.pixelOf({17, 18}));
    find<QListWidget>("tools").setCurrentRow(1 + static_cast<int>(ItemKind::Works));
    drag(canvas, canvas.pixelOf({20, 18}), canvas.pixelOf({14, 18}));
    dialog.saveFile(folder.filePath("mine.toml"));
    const auto saved = files.scenario(folder.filePath("mine.toml"));
    EXPECT_EQ(saved->field.ground.value().landscape.back().size, (Square{7, 1}));
    EXPECT_EQ(saved->field.setup.corps.own.at(2).commander.name, "Cromwell");
    click("main");
    click("main");
    EXPECT_TRUE(battle().patch({17, 18}).works);
    ASSERT_TRUE(battle().baseAt({17, 18}));
    EXPECT_EQ(battle().regimentName(*battle().baseAt({17, 18})), "Skippon's Foot");
}

TEST_F(BattleWindow, TheOfficersTryABattleThatIsBeingSetUp)
{
    choose("battle");
    click("battle");
    click("try");
    EXPECT_TRUE(QTest::qWaitFor([&] { return find<QLabel>("trial").text().startsWith("Of 200 battles"); }, 300'000));
}

TEST_F(BattleWindow, TheGuidedBattleIsPlayedByTheGesturesThatItTeaches)
{
    click("battle-example");
    const auto lesson = [&] { return window.playArea()->lessons()->position(); };
    click("main");
    click("lesson-for-me");
    EXPECT_EQ(battle().units[firstOf(TroopType::Pistols).unit].formation, Formation::Shallow);
    click("main");
    ASSERT_EQ(lesson(), 3);
    field().replay().skip();
    click("line");
    drag(field(), field().pixelOf({15, 21}), field().pixelOf({15, 19}));
    ASSERT_EQ(lesson(), 4);
    field().replay().skip();
    click("regiment");
    drag(field(), field().pixelOf({29, 19}), field().pixelOf({29, 15}));
    ASSERT_EQ(lesson(), 5);
    click("main");
    click("lesson-fight");
    EXPECT_TRUE(journalHas(said::charge.id));
    EXPECT_FALSE(document().guided());
}

TEST_F(BattleWindow, TakesOrdersByKeyboardAndSaysWhyNot)
{
    toFirstOrders();
    for (const Qt::Key key : {Qt::Key_N, Qt::Key_Up, Qt::Key_Up})
        QTest::keyClick(&field(), key);
    EXPECT_THAT(field().hand().card().value(0).toStdString(), HasSubstr("Advance: 2 UD, for 1 of"));
    const Base grip = battle()[field().hand().selection().grip];
    QTest::keyClick(&field(), Qt::Key_Space);
    EXPECT_EQ(battle()[grip.id].at, (grip.at + Square{0, -2}));
    click(field(), field().pixelOf(battle()[grip.id].at));
    moveTo(field(), field().pixelOf(grip.at + Square{0, -4}));
    EXPECT_THAT(field().hand().card(), testing::Contains("It has moved in this bound."));
}

TEST_F(BattleWindow, ShowsTheOddsOfAChargeBeforeItIsMade)
{
    QSettings().setValue("window/animate", true);
    toFirstOrders();
    std::optional<Option> charge;
    std::vector<Group> groups;
    while (!charge) {
        click(document().asks(PromptKind::BattleOrders) ? "officers_move" : "main");
        groups = groupsOf(battle(), Side::Own);
        for (const Option &option : document().prompt()->options)
            if (option.verb == Verb::Advance && groups[option.item].kind == GroupKind::Regiment
                && option.facing == Facing::North && option.square.y < 0
                && costOf(battle(), groups[option.item].bases, {option.facing, option.square})->charge)
                charge = option;
    }
    EXPECT_TRUE(field().replay().playing());
    click("skip");
    EXPECT_FALSE(field().replay().playing());
    const Base charger = battle()[groups[charge->item].bases.front()];

    click(field(), field().pixelOf(charger.at));
    moveTo(field(), field().pixelOf(charger.at + charge->square));
    EXPECT_THAT(field().hand().card().join('\n').toStdString(),
                HasPattern("Charge: .*\n(In all.*\n)?.*wins [0-9]+%, loses [0-9]+%"));
    click(field(), field().pixelOf(charger.at + charge->square));
    EXPECT_TRUE(journalHas(said::charge.id));
}

TEST_F(BattleWindow, WhatHappensIsPlayedUntilAClickOrAKeyAndNotAtAllIfAnimateIsOff)
{
    toFirstOrders();
    QSettings().setValue("window/animate", true);
    click("officers_move");
    EXPECT_TRUE(field().replay().playing());
    click(field(), {5, 5});
    EXPECT_FALSE(field().replay().playing());

    click("officers_move");
    const int bound = battle().bound;
    EXPECT_TRUE(field().replay().playing());
    QTest::keyClick(&field(), Qt::Key_Return);
    EXPECT_FALSE(field().replay().playing());
    EXPECT_EQ(battle().bound, bound);

    QSettings().setValue("window/animate", false);
    click("officers_move");
    EXPECT_GT(battle().bound, bound);
    EXPECT_FALSE(field().replay().playing());
}

TEST_F(BattleWindow, OfficersMoveOnlyTheCorpsThatTheyAreGivenAndWithdrawingAsksFirst)
{
    toFirstOrders();
    click("delegate");
    while (battle().move() < 4 || !document().asks(PromptKind::BattleOrders))
        click("main");
    for (const Base &base : battle().bases) {
        if (base.side == Side::Own && battle().corps[battle().corpsOf(base)].wing == Wing::Centre) {
            EXPECT_EQ(base.at, base.deployedAt);
        }
    }
    EXPECT_GT(basesMoved(), 0);
    click("withdraw");
    EXPECT_TRUE(board().battles.empty());
    click("agree");
    EXPECT_EQ(board().battles.front().outcome, BattleOutcome::OwnWithdrew);
}

} // namespace
} // namespace scoutmaster
