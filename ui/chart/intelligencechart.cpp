#include "ui/chart/intelligencechart.h"

#include "ui/chart/chartparts.h"
#include "ui/parts/theme.h"
#include "ui/text/wording.h"

namespace scoutmaster {
namespace {

void plotHost(QCustomPlot &plot, const Board &board, const Host &host, const ChartLook &look)
{
    plot.clearGraphs();
    plot.setBackground(look.background);
    styleAxes(plot, board, host.history.front().month, look);
    const QList<double> times = timesOf(host.history);
    const double until = board.month + 1;
    QList<double> lows;
    QList<double> highs;
    QList<double> estimates;
    QList<double> ownMen;
    for (const IntelligencePoint &point : host.history) {
        // The last step still stands, and today's tables will decide it.
        const bool stands = &point == &host.history.back() && !host.destroyed;
        const StrengthBand band = likelyStrength(stands ? *board.rules : *board.rulesOf(point.edition), point.known);
        lows << band.low;
        highs << band.high;
        estimates << point.known.estimate;
        ownMen << point.ownMen;
    }
    QCPGraph *low = addSteps(plot, {}, Qt::NoPen, times, lows, until);
    QCPGraph *high = addSteps(plot, Text::tr("Likely, 4 in 5"), Qt::NoPen, times, highs, until);
    high->setBrush(faded(look.enemy, 50));
    high->setChannelFillGraph(low);
    addSteps(plot, Text::tr("Estimate"), QPen(look.enemy, 2.2), times, estimates, until)->addToLegend();
    high->addToLegend();
    addSteps(plot, Text::tr("Your men"), QPen(look.own, 1.6, Qt::DashLine), times, ownMen, until)->addToLegend();

    QCPGraph *smallestBatch = nullptr;
    QCPGraph *truth = nullptr;
    for (int i = 0; i < times.size(); ++i) {
        const IntelligencePoint &point = host.history[i];
        if (point.batch.reports > 0) {
            QCPGraph *batch = addPoint(plot, times[i], point.batch.strength,
                                       {QCPScatterStyle::ssCircle, look.text, faded(ink::gold, 200),
                                        3 + 3 * std::sqrt(std::min(point.batch.reports, 30))});
            if (!smallestBatch || batch->scatterStyle().size() < smallestBatch->scatterStyle().size())
                smallestBatch = batch;
        }
        if (point.truth > 0)
            truth = addPoint(plot, times[i], point.truth, {QCPScatterStyle::ssDiamond, look.background, look.text, 13});
    }
    for (const auto &[graph, name] : {std::pair{smallestBatch, Text::tr("Reports")}, {truth, Text::tr("The truth")}}) {
        if (graph) {
            graph->setName(name);
            graph->addToLegend();
        }
    }
    plot.yAxis->rescale();
    plot.yAxis->setRange(0, plot.yAxis->range().upper * 1.12);
}

} // namespace

IntelligenceChart::IntelligenceChart() : m_plot(new QCustomPlot)
{
    setAccessibleName(tr("Intelligence chart"));
    setUpPlot(*m_plot);
    m_plot->setMinimumSize(240, 100);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
}

void IntelligenceChart::showHost(const Board &board, HostId host)
{
    const bool dark = isDark(palette());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    plotHost(*m_plot, board, board.hosts[host.index()],
             {palette().color(QPalette::Base), palette().color(QPalette::Text), palette().color(QPalette::Link),
              dark ? QColor(0xf08a7a) : ink::enemy, small});
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

Figure IntelligenceChart::figure(const Board &board, HostId host, QSize size)
{
    return chartFigure(size, [&](QCustomPlot &plot) {
        plotHost(plot, board, board.hosts[host.index()], {Qt::white, Qt::black, ink::own, ink::enemy, periodFont(11)});
    });
}

} // namespace scoutmaster
