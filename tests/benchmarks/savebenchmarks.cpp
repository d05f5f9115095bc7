#include "app/files/gamefiles.h"
#include "core/storage/savewriter.h"
#include "tests/support/platform.h"
#include "tests/support/support.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

/// Zell at its start, after so many entries, which are copies of those of a whole campaign.
Game zellAfterEntries(std::size_t entries)
{
    Game played = zell(4);
    playUntil(played, playerFor(Policy::Staff, 0));
    const Journal sample = played.journal();
    GameRecord record = zell(4).record();
    Journal past;
    while (past.size() < entries) {
        Entry entry = *sample[past.size() % sample.size()];
        entry.month = 0;
        past.push_back(std::make_shared<const Entry>(std::move(entry)));
    }
    record.journal.insert(record.journal.begin(), past.begin(), past.end());
    return Game(std::move(record));
}

double heapMegabytes()
{
    return static_cast<double>(heapBytes()) / 1e6;
}

/// From an answer to the repainted window, over a whole game that is opened from its file. With `hurried`, there is no
/// pause between answers, so each waits for whatever is left of the last one's autosave.
void answerWithALongJournal(benchmark::State &state)
{
    const QTemporaryDir folder;
    const QString save = folder.filePath("long.scoutmaster");
    writeGame(save, zellAfterEntries(state.range(0)).record());
    GameFiles files(folder.path());
    MainWindow window(files);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    QApplication::processEvents();
    const double heapBefore = heapMegabytes();
    window.openGame(save);
    QApplication::processEvents();
    files.flush();

    GameDocument &document = window.playArea()->document();
    std::vector<double> times;
    for ([[maybe_unused]] const auto pass : state) {
        for (const Player player = playerFor(Policy::Staff, 0); document.prompt();) {
            const Answer answer = player(document.view(), *document.prompt());
            if (state.range(1) == 0)
                files.flush();
            QElapsedTimer timer;
            timer.start();
            document.answer(answer);
            QApplication::processEvents();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    if (!files.flush())
        state.SkipWithError("the game was not saved");
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
    state.counters["slowest_ms"] = times.back();
    state.counters["heap_MB"] = heapMegabytes() - heapBefore;
    state.counters["file_MB"] = static_cast<double>(QFileInfo(save).size()) / 1e6;
}
BENCHMARK(answerWithALongJournal)
    ->ArgNames({"entries", "hurried"})
    ->ArgsProduct({{2000, 20'000, 150'000}, {0, 1}})
    ->Iterations(1);

/// What an autosave does in the background before it reaches the disk.
void textOfAnAutosave(benchmark::State &state)
{
    const Game game = zellAfterEntries(state.range(0));
    SaveWriter writer;
    writer.text(game.record());
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(writer.text(game.record()));
}
BENCHMARK(textOfAnAutosave)->Arg(2000)->Arg(20'000);

} // namespace
} // namespace scoutmaster
