#include "core/storage/rulesfile.h"
#include "tests/support/armies.h"
#include "tests/ui/windowfixture.h"
#include "ui/battle/battleview.h"
#include "ui/print/printdialog.h"
#include "ui/roster/rostereditor.h"
#include "ui/window/battlesetupdialog.h"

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
        play(Game(battleOf(keiligsArmy(), keiligsArmy()),
                  readRules("[furnishing]\nrows = [['1-20', 'none', 'none', 'none', 'none', 'none', 'none']]"), 1));
        click("main");
        click("main");
        field().replay().skip();
    }

    Base firstOf(TroopType type) const
    {
        return *std::ranges::find_if(
            battle().bases, [type](const Base &base) { return base.side == Side::Own && base.troops.type == type; });
    }

    int basesMoved() const
    {
        return static_cast<int>(std::ranges::count_if(
            battle().bases, [](const Base &base) { return base.side == Side::Own && base.at != base.deployedAt; }));
    }
};

TEST_F(BattleWindow, IsSetUpFromTheStartPageDeployedFoughtAndReported)
{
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
    EXPECT_THAT(
        pdfText(folder.filePath("report.pdf")),
        testing::AllOf(HasSubstr("The battle of Zell Heath"), HasSubstr("Town Levy 1,200"), HasSubstr("Page 1 of 1")));
}

TEST_F(BattleWindow, DragsALineARegimentOrABaseForOnePip)
{
    toFirstOrders();
    const Base pikes = firstOf(TroopType::Pikes);
    const int pips = battle().corps[battle().corpsOf(pikes)].pips;
    std::vector<int> moved;
    for (const char *kind : {"base", "regiment", "line"}) {
        click(kind);
        drag(field(), field().pixelOf(pikes.at), field().pixelOf(pikes.at + Square{0, -2}));
        EXPECT_EQ(battle().corps[battle().corpsOf(pikes)].pips, pips - 1);
        moved.push_back(basesMoved());
        trigger("undo");
    }
    EXPECT_THAT(moved, testing::ElementsAre(1, testing::AnyOf(12, 15), 32));
}

TEST_F(BattleWindow, TakesOrdersByKeyboardAndSaysWhyNot)
{
    toFirstOrders();
    for (const Qt::Key key : {Qt::Key_N, Qt::Key_Up, Qt::Key_Up})
        QTest::keyClick(&field(), key);
    EXPECT_THAT(field().card().value(0).toStdString(), HasSubstr("Advance: 2 UD, for 1 of"));
    const Base grip = battle()[field().selection().grip];
    QTest::keyClick(&field(), Qt::Key_Space);
    EXPECT_EQ(battle()[grip.id].at, (grip.at + Square{0, -2}));
    drag(field(), field().pixelOf(battle()[grip.id].at), field().pixelOf(grip.at + Square{0, -4}));
    EXPECT_THAT(field().card(), testing::ElementsAre("It has moved in this bound."));
}

TEST_F(BattleWindow, ShowsTheOddsOfAChargeBeforeItIsMade)
{
    toFirstOrders();
    std::optional<Option> charge;
    std::vector<Group> groups;
    while (!charge) {
        click(document().asks(PromptKind::BattleOrders) ? "officers_move" : "main");
        groups = groupsOf(battle(), Side::Own);
        for (const Option &option : document().prompt()->options)
            if (option.verb == Verb::Advance && groups[option.item].kind == GroupKind::Base
                && option.facing == Facing::North && option.square.y < 0
                && costOf(battle(), groups[option.item].bases, {option.facing, option.square})->charge)
                charge = option;
    }
    EXPECT_TRUE(field().replay().playing());
    click("skip");
    EXPECT_FALSE(field().replay().playing());
    const Base charger = battle()[groups[charge->item].bases.front()];
    click("base");
    click(field(), field().pixelOf(charger.at));
    moveTo(field(), field().pixelOf(charger.at + charge->square));
    EXPECT_THAT(field().card().join('\n').toStdString(),
                testing::ContainsRegex("Charge: .*wins [0-9]+%, loses [0-9]+%"));
    click(field(), field().pixelOf(charger.at + charge->square));
    EXPECT_TRUE(battle()[charger.id].charging);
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
    EXPECT_EQ(board().battles.at(0).outcome, BattleOutcome::OwnWithdrew);
}

} // namespace
} // namespace scoutmaster
