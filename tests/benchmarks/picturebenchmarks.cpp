#include "app/files/pictures.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/benchmarks/peakmemory.h"
#include "ui/views/map/mapview.h"

#include <QApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

/// A3 at 600 dpi, ruled with fine lines.
QString a3Scan(const QTemporaryDir &folder, const QString &format)
{
    QImage scan(7016, 9921, QImage::Format_RGB32);
    QPainter painter(&scan);
    QLinearGradient wash(0, 0, scan.width(), scan.height());
    wash.setStops({{0, Qt::yellow}, {0.5, Qt::white}, {1, Qt::cyan}});
    painter.fillRect(scan.rect(), wash);
    for (int y = 0; y < scan.height(); y += 60)
        painter.drawLine(0, y, scan.width(), scan.height() - y);
    painter.end();
    scan.save(folder.filePath("scan." + format));
    return folder.filePath("scan." + format);
}

/// From the file to a picture that is ready to draw. The peak is the whole program's.
void openAnA3Scan(benchmark::State &state, const char *format)
{
    const QTemporaryDir folder;
    const QString path = a3Scan(folder, format);
    forgetPeakMemory();
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(Backdrop::of(readPictureFile(path).file));
    state.counters["peak_mb"] = peakMegabytes();
}
BENCHMARK_CAPTURE(openAnA3Scan, png, "png")->Iterations(1);
BENCHMARK_CAPTURE(openAnA3Scan, jpeg, "jpg")->Iterations(1);
BENCHMARK_CAPTURE(openAnA3Scan, tiff, "tif")->Iterations(1);
BENCHMARK_CAPTURE(openAnA3Scan, webp, "webp")->Iterations(1);

/// One zoom step and its repaint, at this many pixels to the hex, over a scan that lies a little askew.
void zoomStepOverAScan(benchmark::State &state)
{
    static const auto file = readPictureFile(a3Scan(QTemporaryDir(), "jpg")).file;
    Scenario scenario = *bundledScenario("zell");
    scenario.map.picture = {"scan.jpg", {-1, -2}, {17, -1.5}, {-1.7, 23}, file};
    GameDocument document(Game(finishedScenario(scenario), standardRules(), 1));
    MapView map(document);
    map.resize(1920, 1080);
    map.show();
    QApplication::processEvents();
    int step = 0;
    for ([[maybe_unused]] const auto pass : state) {
        map.zoom((static_cast<double>(state.range(0)) + 0.01 * (++step % 300)) / map.camera().scale,
                 map.rect().center());
        map.repaint();
    }
}
BENCHMARK(zoomStepOverAScan)->Arg(100)->Arg(250);

} // namespace
} // namespace scoutmaster
