#include "core/storage/savefile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/play/councilpanel.h"

#include <QCheckBox>
#include <QLabel>
#include <QTest>

namespace scoutmaster {
namespace {

TEST_F(Window, TheStaffGiveAHintWithItsReasonAndCarryItOut)
{
    play(zell(2));
    click("staff-hint");
    EXPECT_THAT(find<QLabel>("advice").text().toStdString(),
                testing::StartsWith("Send out scouts. The rumours in the fields "));
    click("follow-advice");
    EXPECT_THAT(find<QLabel>("advice").text().toStdString(), testing::StartsWith("Send 3 squadrons. "));
    click("follow-advice");
    EXPECT_EQ(board().forces.back().men(), 600);
}

TEST_F(Window, TheStaffPlayAMonthAtATimeButLeaveBattlesToThePlayer)
{
    play(zell(4));
    for (int months = 1; !document().asks(PromptKind::HowToFight); ++months) {
        ASSERT_LE(months, 8);
        click("staff-month");
        EXPECT_EQ(board().month, months - 1);
        EXPECT_TRUE(document().asks(PromptKind::NextMonth) || document().asks(PromptKind::HowToFight));
    }
    EXPECT_TRUE(board().battles.empty());
}

TEST_F(Window, TheCouncilSharpensLeavesTheGameAloneAndCanBeSwitchedOff)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Manoeuvre; });
    const std::string before = saveText(game.record());
    play(std::move(game));
    const auto &council = find<CouncilPanel>();
    const auto passes = [&](int trials) {
        return QTest::qWaitFor([&] { return council.prospects().at(0).trials > trials; }, 60'000);
    };
    ASSERT_TRUE(passes(0));
    ASSERT_TRUE(passes(council.prospects().at(0).trials));
    EXPECT_EQ(saveText(document().game().record()), before);

    click(find<QCheckBox>("council"), {8, 8});
    EXPECT_TRUE(council.prospects().empty());
    click(find<QCheckBox>("council"), {8, 8});
    EXPECT_EQ(council.prospects().size(), 8);
    click("close");
    EXPECT_TRUE(journalHas("own_choice"));
}

} // namespace
} // namespace scoutmaster
