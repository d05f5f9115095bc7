#include "app/files/streaming.h"
#include "core/storage/rulesfile.h"
#include "tests/benchmarks/peakmemory.h"
#include "tests/support/support.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/print/pagefiles.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

Game zellLasting(int months)
{
    Game game(endlessZell(months), standardRules(), 1);
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    return game.snapshot();
}

/// `added_mb` is how far the peak rose above what the program held with the game open.
void diaryOfALongGame(benchmark::State &state, const char *ending)
{
    const Game game = zellLasting(static_cast<int>(state.range(0)));
    if (game.view().board.monthsPlayed < state.range(0))
        state.SkipWithError("the campaign ended early");
    const QTemporaryDir folder;
    const QString path = folder.filePath("diary.") + ending;
    forgetPeakMemory();
    const double before = peakMegabytes();
    for ([[maybe_unused]] const auto pass : state)
        writePage(diaryPage(game, {}), path, streamFile);
    state.counters["peak_mb"] = peakMegabytes();
    state.counters["added_mb"] = peakMegabytes() - before;
    state.counters["file_mb"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
}
BENCHMARK_CAPTURE(diaryOfALongGame, pdf, "pdf")->Arg(12)->Arg(120)->Arg(600)->Iterations(1);
BENCHMARK_CAPTURE(diaryOfALongGame, html, "html")->Arg(12)->Arg(120)->Arg(600)->Iterations(1);
BENCHMARK_CAPTURE(diaryOfALongGame, markdown, "md")->Arg(12)->Arg(120)->Arg(600)->Iterations(1);

} // namespace
} // namespace scoutmaster
