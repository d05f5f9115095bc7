#include "tests/core/campaign/road.h"
#include "tests/ui/windowfixture.h"
#include "ui/views/map/maptips.h"

#include <QLabel>
#include <QPushButton>

namespace scoutmaster {
namespace {

using BriefingWindow = Window;

TEST_F(BriefingWindow, OpensTheCampaignAndCanBeHadAgain)
{
    play(zell(1));
    QString told;
    for (const QLabel *label : find<QFrame>("campaign-briefing").findChildren<QLabel *>())
        told += label->text();
    for (const char *fact : {"Keilig has 6,150 men", "Neither side holds Zell and Ottersheim",
                             "11 points at the end of October 1631", "You begin with 10", "decisive victory takes 13"})
        EXPECT_THAT(told.toStdString(), testing::HasSubstr(fact));
    EXPECT_THAT(told.toStdString(), testing::Not(testing::HasSubstr("Steindorf"))) << "who is still to come";
    click("close-briefing");
    EXPECT_FALSE(window.findChild<QFrame *>("campaign-briefing")->isVisible());
    trigger("show-briefing");
    EXPECT_TRUE(window.findChild<QFrame *>("campaign-briefing")->isVisible());
}

TEST_F(BriefingWindow, WarnsOfAweAndOfInterceptionBeforeTheyCostAnything)
{
    const DicedGame played = onTheRoad({noMarkers,
                                        hostAt("Keep"),
                                        {"sa = 4\nat = \"Ash\"", "sa = 4\nat = \"Home\""},
                                        {"months = 6\n", "months = 6\nchapters = [\"war\"]\n"}},
                                       {{"weather", {6, 6}}});
    play(reloaded(played.game));
    EXPECT_EQ(
        find<QLabel>("awe").text(),
        "Unless an army (not scouts) skirmishes with Foe or closes on him this month, you lose up to 2 points of loyalty in each town near him: at present Bury.");
    EXPECT_TRUE(dropOf(board(), *document().prompt(), firstArmy, played.place("Bury"))
                    .lines.contains("Foe may try to intercept you at Ash, with a chance of 28%."));
}

} // namespace
} // namespace scoutmaster
