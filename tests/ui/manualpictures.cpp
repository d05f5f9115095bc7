// Run by docs/pictures/refresh, which gives it the folder to write to.
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/fog.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/play/councilpanel.h"

#include "ui/play/guide/lessons.h"
#include <QtTest>

namespace scoutmaster {
namespace {

Game playedTo(const char *scenario, int seed, const std::function<bool(const Game &)> &there)
{
    Game game(bundledScenario(scenario), standardRules(), seed);
    const Player staffOnScreen = [](const View &view, const Prompt &prompt) {
        if (prompt.kind == PromptKind::BattleOrders)
            return prompt.answer({{Verb::OfficersMove}});
        return view.meeting || view.battle ? prompt.plainAnswer() : staffAdvice(view, prompt).answer;
    };
    playUntil(game, staffOnScreen, [&] { return there(game); });
    EXPECT_TRUE(game.prompt()) << "the game ended first";
    return game;
}

TEST_F(Window, DISABLED_TakesTheManualsPictures)
{
    const auto take = [&](QWidget &shown, const QString &name) {
        shown.resize(1366, 768);
        QTest::qWait(300);
        EXPECT_TRUE(shown.grab().toImage().convertToFormat(QImage::Format_RGB888).save(name + ".png", nullptr, 0));
    };
    const auto monthEnd = [](int months) {
        return [months](const Game &game) { return game.view().board.monthsPlayed == months; };
    };
    const auto onMove = [](int move) {
        return [move](const Game &game) {
            return game.prompt()->kind == PromptKind::BattleOrders && game.view().battle->move() >= move;
        };
    };
    play(playedTo("zell", 4, monthEnd(3)));
    take(window, "campaign");
    play(playedTo("west-1643", 3, monthEnd(2)));
    take(window, "west");
    play(playedTo("zell", 4, [](const Game &game) { return game.prompt()->kind == PromptKind::Manoeuvre; }));
    const auto councilHasSat = [&] { return find<CouncilPanel>().prospects().at(0).trials >= 100; };
    ASSERT_TRUE(QTest::qWaitFor(councilHasSat, 60'000));
    take(window, "field");
    play(playedTo("naseby", 2, onMove(5)));
    take(window, "battle");
    play(playedTo("kerrimans-valley", 3, onMove(7)));
    take(window, "encounter");
    play(withLostHost());
    take(window, "fog");
    play(exampleGame(Example::Supply).withFreshDice(1));
    take(window, "supply");
    play(playedTo("west-1645", 3, [](const Game &game) {
        return game.prompt()->kind == PromptKind::Siege && game.view().board.sieges.back().weeks.size() >= 2;
    }));
    ASSERT_TRUE(QTest::qWaitFor(councilHasSat, 60'000));
    take(window, "siege");
    play(playedTo("zell", 4, [](const Game &game) {
        return !game.view().board.battles.empty() && game.prompt()->kind == PromptKind::NextMonth;
    }));
    trigger("write-diary");
    take(front(), "diary");
    front().close();
    ScenarioEditor editor(files);
    editor.startFrom(bundledScenario("zell"));
    editor.setWindowState(Qt::WindowNoState);
    editor.show();
    take(editor, "editor");
}

} // namespace
} // namespace scoutmaster
