#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/play/umpirelayer.h"

#include <QTest>

namespace scoutmaster {
namespace {

TEST_F(Window, TheUmpireDragsAnyCounterAnywhereAndCanUndoIt)
{
    play(zell(2));
    trigger("umpire-mode");
    auto &layer = find<UmpireLayer>();
    const LocationId corner = board().map().grid->idOf({14, 1});
    const LocationId sea = board().map().grid->idOf({1, 11});
    const LocationId stack = board().stacks.front().location;
    const int markers = board().markersAt(stack);

    drag(layer, map().pixelOfPiece(ForceId(0)), map().pixelOf(sea));
    EXPECT_FALSE(journalHas("umpire_moves"));
    drag(layer, map().pixelOfPiece(ForceId(0)), map().pixelOf(corner));
    EXPECT_EQ(board().forces.front().location, corner);
    EXPECT_EQ(board().forces.front().points, 4) << "it is no march";

    drag(layer, map().pixelOf(stack), map().pixelOf(LocationId(5)));
    EXPECT_EQ(board().markersAt(LocationId(5)), markers);
    trigger("undo");
    EXPECT_EQ(board().markersAt(stack), markers);
    EXPECT_FALSE(journalHas("umpire_moves_stack"));
}

TEST_F(Window, TheUmpireCorrectsFiguresAndWorksByKeyboard)
{
    play(zell(2));
    trigger("umpire-mode");
    const LocationId weidach = board().forces.front().location;
    QTest::mouseDClick(&find<UmpireLayer>(), Qt::LeftButton, {}, map().pixelOf(weidach).toPoint());
    settle();
    find<NumberField>("loyalty").setValue(-2);
    find<NumberField>("men").setValue(150);
    click("main");
    EXPECT_EQ(board().centre(board().centreAt(weidach)).balance, -2);
    EXPECT_EQ(board().ownMen(), 6100);

    for (const Qt::Key key : {Qt::Key_N, Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_Left, Qt::Key_Plus,
                              Qt::Key_Plus, Qt::Key_Minus})
        QTest::keyClick(&map(), key);
    EXPECT_EQ(board().forces.front().location.value, weidach.value - 1);
    EXPECT_EQ(board().markersAt(LocationId(weidach.value - 2)), 1);
}

} // namespace
} // namespace scoutmaster
