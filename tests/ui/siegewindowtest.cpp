#include "core/campaign/chapters/winter/newyear.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/pattern.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/print/summary.h"
#include "ui/views/siege/siegeview.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTextDocumentFragment>

#include <gmock/gmock.h>

namespace scoutmaster {

namespace {

using testing::HasSubstr;

class SiegeWindow : public Window
{
protected:
    static Game invasionAt(PromptKind kind)
    {
        Game game(bundledScenario("west-1645"), standardRules(), 5);
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)),
                  [&] { return game.prompt()->kind == kind; });
        return game.snapshot();
    }
};

TEST_F(SiegeWindow, ShowsThePlanAndTheOddsAndTakesAChoice)
{
    play(invasionAt(PromptKind::Siege));
    EXPECT_TRUE(find<SiegeView>().isVisible());
    EXPECT_THAT(find<QPushButton>("summon").text().toStdString(), HasPattern("Summon \\(.*%\\)"));
    EXPECT_THAT(find<QLabel>("figures").text().toStdString(),
                HasSubstr(board().site(board().sieges.back().centre).name));
    click("storm");
    ASSERT_TRUE(document().asks(PromptKind::HowToStorm));
    click("main");
    EXPECT_EQ(board().sieges.back().weeks, std::vector{SiegeWork::Storm});
    EXPECT_THAT(QTextDocumentFragment::fromHtml(summaryPage(document().game(), board().sieges.back().began, {}).html())
                    .toPlainText()
                    .toStdString(),
                HasSubstr("Week by week: storm."));
}

TEST_F(SiegeWindow, AFinishedCampaignGoesIntoAnotherYear)
{
    Game game = invasionAt(PromptKind::Dice);
    ASSERT_TRUE(mayGoIntoNewYear(game.view().board));
    play(game);
    click("new-year");
    EXPECT_TRUE(document().prompt());
    EXPECT_TRUE(journalHas("new_year"));
}

} // namespace

} // namespace scoutmaster
