#include "app/files/gamefiles.h"
#include "core/contact/skirmish.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/platform.h"
#include "tests/support/support.h"
#include "ui/pages/print/summary.h"
#include "ui/views/map/mapview.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QThread>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

void showFullScreen(QWidget &widget)
{
    widget.resize(1920, 1080);
    widget.show();
    QApplication::processEvents();
}

void oddsOfASkirmish(benchmark::State &state)
{
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(
            skirmishOdds(*standardRules(), {{4, 4}, {Shift::Add, Shift::None}, 400, 0, false, 5000}));
}
BENCHMARK(oddsOfASkirmish);

void summaryAsPdf(benchmark::State &state)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.view().board.monthsPlayed == 4; });
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(summaryPage(game, 3, {}).pdf());
}
BENCHMARK(summaryAsPdf);

/// From an answer to the repainted window, over a whole game.
void answerInTheWindow(benchmark::State &state)
{
    const QTemporaryDir folder;
    GameFiles files(folder.path());
    MainWindow window(files);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    double all = 0;
    double slowest = 0;
    int answers = 0;
    for ([[maybe_unused]] const auto pass : state) {
        files.begin(zell(4).record());
        window.play(zell(4));
        QApplication::processEvents();
        GameDocument &document = window.playArea()->document();
        for (const Player player = playerFor(Policy::Staff, 0); document.prompt(); ++answers) {
            const Answer answer = player(document.view(), *document.prompt());
            files.flush();
            QElapsedTimer timer;
            timer.start();
            document.answer(answer);
            QApplication::processEvents();
            const double taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            all += taken;
            slowest = std::max(slowest, taken);
        }
    }
    state.counters["mean_ms"] = all / answers;
    state.counters["slowest_ms"] = slowest;
}
BENCHMARK(answerInTheWindow)->Iterations(1);

/// Each frame of all that moves on the map in a whole game.
void frameOfTheEnemysTurn(benchmark::State &state)
{
    GameDocument document(Game(bundledScenario(state.range(0) == 0 ? "zell" : "west-1645"), standardRules(), 4));
    MapView map(document);
    map.dress(false, false, true);
    showFullScreen(map);
    std::vector<double> frames;
    for ([[maybe_unused]] const auto pass : state) {
        for (const Player player = playerFor(Policy::Staff, 0); document.prompt();) {
            document.answer(player(document.view(), *document.prompt()));
            for (; map.isAnimating(); QThread::msleep(16)) {
                QElapsedTimer timer;
                timer.start();
                QApplication::processEvents();
                frames.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    std::ranges::sort(frames);
    state.counters["median_ms"] = frames[frames.size() / 2];
    state.counters["p99_ms"] = frames[frames.size() * 99 / 100];
    if (frames[frames.size() * 99 / 100] > 16)
        state.SkipWithError("more than one frame in a hundred takes over 16 ms");
}
BENCHMARK(frameOfTheEnemysTurn)->Arg(0)->Arg(1)->Iterations(1);

/// One zoom step and its repaint: 300 x 300 hexes and 500 counters, at this many pixels to the hex (0 for the whole
/// map).
void zoomStepOnALargeMap(benchmark::State &state)
{
    GameDocument document(Game(largeScenario(300, 500), standardRules(), 1));
    MapView map(document);
    showFullScreen(map);
    int step = 0;
    for ([[maybe_unused]] const auto pass : state) {
        // Never the same scale twice running, so that the art is drawn afresh as it is in use.
        map.zoom((static_cast<double>(state.range(0)) + 0.01 * (++step % 300)) / map.camera().scale,
                 map.rect().center());
        map.repaint();
    }
}
BENCHMARK(zoomStepOnALargeMap)->Arg(0)->Arg(20)->Arg(60);

/// One frame of a drag across the same map.
void panOnALargeMap(benchmark::State &state)
{
    GameDocument document(Game(largeScenario(300, 500), standardRules(), 1));
    MapView map(document);
    showFullScreen(map);
    map.zoom(static_cast<double>(state.range(0)) / map.camera().scale, map.rect().center());
    int step = 0;
    for ([[maybe_unused]] const auto pass : state) {
        map.pan(QPointF(24, 13) * (++step / 40 % 2 == 0 ? 1 : -1));
        map.repaint();
    }
}
BENCHMARK(panOnALargeMap)->Arg(20)->Arg(60);

/// Opens a save, paints it and plays a month, with so many hexes to a side and so many regiments.
void monthAtScale(benchmark::State &state)
{
    const int side = static_cast<int>(state.range(0));
    Scenario scenario = *largeScenario(side, side * side / 180);
    Regiments &regiments = scenario.armies.front().regiments;
    for (const Regiment pattern = regiments.back(); countOf(regiments) < state.range(1);)
        regiments.emplace_back(pattern).men = 600;
    const std::string save = saveText(Game(readScenario(scenarioText(scenario)), standardRules(), 1).record());
    for ([[maybe_unused]] const auto pass : state) {
        const std::size_t before = heapBytes();
        GameDocument document{Game(readSave(save))};
        MapView map(document);
        map.resize(1920, 1080);
        map.grab();
        document.playWhile(playerFor(Policy::Staff, 0),
                           [](const Game &game) { return game.view().board.monthsPlayed == 0; });
        state.counters["heap_MB"] = static_cast<double>(heapBytes() - before) / (1 << 20);
    }
}
BENCHMARK(monthAtScale)->ArgNames({"side", "regiments"})->Args({95, 50})->Args({300, 50})->Args({95, 500});

} // namespace
} // namespace scoutmaster
