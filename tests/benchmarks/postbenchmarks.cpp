#include "app/files/files.h"
#include "app/files/postfiles.h"
#include "core/opponent/standingorders.h"
#include "core/storage/rulesfile.h"
#include "ui/post/posting.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

/// Whole campaigns between two seats by post, through their files. A month is all that `receive` does, from reading
/// the save to writing it.
void campaignsByPost(benchmark::State &state, const char *name)
{
    const QTemporaryDir folder;
    const QString save = folder.filePath("club.scoutmaster");
    const auto scenario = findScenario(name);
    const auto keepMost = [&](const char *counter, qint64 value) {
        state.counters[counter] = std::max<double>(state.counters[counter], static_cast<double>(value));
    };
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto pass : state) {
        Keeper keeper = keeperOf(
            {scenario, layOver(standardRules(), scenario->texts.tables), ++seed, {.seats = {Seat::Post, Seat::Post}}});
        QElapsedTimer timer;
        while (keeper.isBetweenMonths()) {
            keeper.send();
            writeGame(save, keeper.game().record());
            QStringList files;
            for (const Addressee person : keeper.byPost()) {
                Game dispatch = readGame(writeDispatch(folder.path(), keeper.dispatchFor(person)));
                dispatch.setOrders(staffsDraft(dispatch.view().board, dispatch.orders()));
                files << folder.filePath(postFileName(dispatch.record(), ordersEnding));
                writeOrdersFile(files.back(), answerToDispatch(dispatch, unguessableHash(), programsSealer()));
            }
            timer.start();
            keeper = keeperOf(readGame(save));
            for (const QString &file : files)
                keeper.receive(readOrdersFile(file));
            keeper.playMonth();
            writeGame(save, keeper.game().record());
            keepMost("slowest_month_ms", timer.elapsed());
        }
        const QString last = writeDispatch(folder.path(), keeper.dispatchFor({}));
        keepMost("largest_dispatch_kB", QFileInfo(last).size() / 1000);
        timer.start();
        state.counters["proved"] += auditOf(readGame(last).record(), {}, programsSealer()).flaw ? 0 : 1;
        keepMost("slowest_proof_ms", timer.elapsed());
        state.counters["with_battle"] += keeper.game().view().board.battles.empty() ? 0 : 1;
    }
}
BENCHMARK_CAPTURE(campaignsByPost, zell, "zell")->Iterations(5);
BENCHMARK_CAPTURE(campaignsByPost, west1643, "west-1643")->Iterations(5);
BENCHMARK_CAPTURE(campaignsByPost, west1645, "west-1645")->Iterations(5);

} // namespace
} // namespace scoutmaster
