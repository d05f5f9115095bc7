#include "app/files/gamefiles.h"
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

/// A game of so many months, saved at every answer. `answer_kB` is the mean of what the last twelve months added.
void savingALongGame(benchmark::State &state)
{
    const int months = static_cast<int>(state.range(0));
    const QTemporaryDir folder;
    const QString path = folder.filePath("long.scoutmaster");
    const Player player = leavingBattlesToOfficers(playerFor(Policy::Staff, 0));
    Game game(endlessZell(months), standardRules(), 1);
    playUntil(game, player, [&] { return game.view().board.monthsPlayed >= months - 12; });
    {
        OpenSave save(path);
        save.write(game.record());
        const qint64 before = QFileInfo(path).size();
        int answers = 0;
        for (; game.prompt(); ++answers) {
            game.answer(player(game.view(), *game.prompt()));
            save.write(game.record());
        }
        state.counters["answer_kB"] = static_cast<double>(QFileInfo(path).size() - before) / 1e3 / answers;
    }
    state.counters["months"] = game.view().board.monthsPlayed;
    state.counters["file_MB"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(readGame(path));
}
BENCHMARK(savingALongGame)->Arg(24)->Arg(60)->Arg(240)->Arg(600)->Iterations(1);

} // namespace
} // namespace scoutmaster
