// Frames of the battle's view at 1920 x 1080, with all of Breitenfeld in it.
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "ui/views/battle/battleview.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

Game breitenfeldInMove(int move)
{
    Game game(bundledScenario("breitenfeld"), standardRules(), 1);
    playUntil(
        game,
        [](const View &, const Prompt &prompt) {
            return prompt.kind == PromptKind::BattleOrders ? prompt.answer({{Verb::OfficersMove}})
                                                           : prompt.plainAnswer();
        },
        [&] { return game.prompt()->kind == PromptKind::BattleOrders && game.view().battle->move() >= move; });
    return game;
}

/// `worst_ms` is the slowest frame.
void timeFrames(benchmark::State &state, const std::function<void(BattleView &, int frame)> &change)
{
    GameDocument document(breitenfeldInMove(4));
    BattleView view(document);
    view.resize(1920, 1080);
    view.show();
    view.showWhole();
    QApplication::processEvents();
    int frame = 0;
    qint64 worst = 0;
    for ([[maybe_unused]] const auto pass : state) {
        QElapsedTimer timer;
        timer.start();
        change(view, frame++);
        view.repaint();
        worst = std::max(worst, timer.nsecsElapsed());
    }
    state.counters["worst_ms"] = static_cast<double>(worst) / 1e6;
}

/// The pointer passes over every base in turn, which shows its card and its arc of fire.
void battleFrameOfPointing(benchmark::State &state)
{
    timeFrames(state, [](BattleView &view, int frame) {
        const QPointF pixel = view.pixelOf(view.battle()->bases[frame % view.battle()->bases.size()].at);
        QMouseEvent event(QEvent::MouseMove, pixel, pixel, Qt::NoButton, Qt::NoButton, Qt::NoModifier);
        QApplication::sendEvent(&view, &event);
    });
}
BENCHMARK(battleFrameOfPointing);

/// Twenty frames of each scene of the latest move, over and over.
void battleFrameOfReplay(benchmark::State &state)
{
    const Battle before = *breitenfeldInMove(3).view().battle;
    timeFrames(state, [&](BattleView &view, int frame) {
        view.replay().seek(frame % 21 / 20.0);
        if (!view.replay().playing()) {
            view.replay().follow(&before);
            view.replay().follow(view.battle());
        }
    });
}
BENCHMARK(battleFrameOfReplay);

void battleFrameOfPanning(benchmark::State &state)
{
    timeFrames(state, [](BattleView &view, int frame) {
        if (frame == 0)
            view.zoom(1.1, view.rect().center());
        view.pan(QPointF(12, 5) * (frame / 20 % 2 == 0 ? 1 : -1));
    });
}
BENCHMARK(battleFrameOfPanning);

/// In and out by five notches of the wheel, each of which paints the whole country again.
void battleZoomStep(benchmark::State &state)
{
    timeFrames(state,
               [](BattleView &view, int frame) { view.zoom(frame / 5 % 2 == 0 ? 1.25 : 0.8, view.rect().center()); });
}
BENCHMARK(battleZoomStep);

} // namespace
} // namespace scoutmaster
