#include "core/battle/tabletop/tablearmy.h"
#include "core/country/country.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/printdialog.h"

#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

TEST_F(Window, TheEnemysOrdersNameEachOfHisUnitsByItsLabel)
{
    Game game(findScenario("naseby"), standardRules(), 1);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::HowToFight; });
    game.answer(game.prompt()->answer({{Verb::OnTable}}));
    PrintOptions options;
    options.profile = findProfile("three-sizes");
    writeFile(folder.filePath("briefing.pdf"), briefingPage(game.view(), options).pdf());
    const QString orders =
        qs(pdfText(folder.filePath("briefing.pdf"))).section("The orders of", 1).section("His plan", 0, 0);
    const TableArmies armies = tableArmies(*standardRules(), *options.profile, game.view().briefing->regiments);
    ASSERT_GT(armies.units.enemy.size(), 3U);
    for (const TableUnit &unit : armies.units.enemy)
        EXPECT_TRUE(orders.contains(QRegularExpression(qs(unit.label) + "\\b"))) << unit.label;
}

TEST_F(Window, WithAProfileABattleIsBriefedAndEnteredInThePlayersUnits)
{
    play(reloaded(closedToAnEncounter().game));
    click("on_table");
    click("profile");
    auto &start = find<QComboBox>("start");
    while (!start.currentText().contains("three sizes"))
        QTest::keyClick(&start, Qt::Key_Down);
    click("main");
    click("briefing");
    static_cast<PrintDialog &>(front()).save(folder.filePath("briefing.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("briefing.pdf")),
                testing::AllOf(HasSubstr("A1"), HasSubstr("18 figures"), HasSubstr("wavering")));
    click("close");

    click("main");
    QTest::keyClick(&find<QComboBox>(), Qt::Key_Down);
    for (const char *routed : {"B1-2", "B2-2", "B3-2"})
        click(find<QToolButton>(routed), {8, 8});
    const QString total = find<QLabel>("total-enemy").text();
    click("main");
    const PastBattle &battle = board().battles.front();
    EXPECT_THAT(total.toStdString(), HasSubstr(number(menLost(battle.regiments.enemy)).toStdString() + " men"));
    EXPECT_EQ(board().ledger.start + board().ledger.recruited, board().ownMen() + board().ledger.lost);
    EXPECT_TRUE(battle.ground);
}

TEST(Periods, HaveNoWordOfTheWrongAgeInADiary)
{
    for (const auto &[period, wrong] :
         {std::pair{
              "ancient-and-medieval",
              "guns?|gunners|muskets?|musketeers|pistols|powder|dragoons|colonels?|regiments?|brigades?|volleys?"},
          {"horse-and-musket", "pikes?|pikemen|tercios?|keils?|pistols"}}) {
        for (int seed = 1; seed <= 2; ++seed) {
            const auto scenario = generatedScenario(*countryNamed("country:" + std::to_string(seed) + ':' + period));
            Game game(scenario, layOver(standardRules(), scenario->texts.tables), seed);
            playUntil(game, playerFor(Policy::Staff, 0));
            speakOf(periodOf(*scenario));
            PrintOptions options;
            options.appendix = Appendix::Record;
            const Page diary = diaryPage(game, options);
            QString text;
            for (int chapter = 0; chapter < diary.chapterCount(); ++chapter)
                text += QTextDocumentFragment::fromHtml(diary.chapter(chapter).html()).toPlainText();
            const auto found = QRegularExpression(QString(".{0,40}\\b(%1)\\b.{0,20}").arg(wrong),
                                                  QRegularExpression::CaseInsensitiveOption)
                                   .match(text);
            EXPECT_EQ(found.captured(), "") << period;
        }
    }
    speakOf(periodNamed());
}

} // namespace
} // namespace scoutmaster
