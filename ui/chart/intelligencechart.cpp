// The only file that includes QCustomPlot, whose header is slow to compile.
#include "ui/chart/intelligencechart.h"

#include "ui/parts/theme.h"
#include "ui/text/wording.h"

#include <qcustomplot.h>

namespace scoutmaster {
namespace {

struct ChartLook {
    QColor background;
    QColor text;
    QColor own;
    QColor enemy;
    QFont font;
};

/// Months from the start. The steps within a month are spread evenly over it.
QList<double> timesOf(const std::vector<IntelligencePoint> &history)
{
    QList<double> times;
    for (auto first = history.begin(); first != history.end();) {
        const auto last = std::find_if(first, history.end(),
                                       [&](const IntelligencePoint &point) { return point.month != first->month; });
        for (auto point = first; point != last; ++point)
            times << point->month + (point - first + 0.5) / (last - first + 0.5);
        first = last;
    }
    return times;
}

QCPGraph *addSteps(QCustomPlot &plot, const QString &name, const QPen &pen, QList<double> times, QList<double> values,
                   double until)
{
    times << until;
    values << values.last();
    QCPGraph *graph = plot.addGraph();
    graph->setName(name);
    graph->setLineStyle(QCPGraph::lsStepLeft);
    graph->setPen(pen);
    graph->setData(times, values, true);
    return graph;
}

QCPGraph *addPoint(QCustomPlot &plot, double time, int men, const QCPScatterStyle &style)
{
    QCPGraph *graph = plot.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle(style);
    graph->addData(time, men);
    return graph;
}

void styleAxes(QCustomPlot &plot, const Board &board, const Host &host, const ChartLook &look)
{
    const int first = host.history.front().month;
    auto months = QSharedPointer<QCPAxisTickerText>::create();
    for (int month = first; month <= board.month; month += 1 + (board.month - first) / 9)
        months->addTick(month + 0.5, QLocale().standaloneMonthName(static_cast<int>(board.scenario->monthAt(month)) + 1,
                                                                   QLocale::ShortFormat));
    plot.xAxis->setTicker(months);
    plot.xAxis->setRange(first, board.month + 1);
    plot.xAxis->grid()->setVisible(false);
    plot.yAxis->setNumberFormat("f");
    plot.yAxis->setNumberPrecision(0);
    plot.yAxis->ticker()->setTickCount(4);
    plot.yAxis->grid()->setPen(QPen(faded(look.text, 35), 1));
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(faded(look.text, 140));
        axis->setTickPen(faded(look.text, 140));
        axis->setSubTicks(false);
        axis->setTickLabelColor(look.text);
        axis->setTickLabelFont(look.font);
    }
    plot.legend->setFont(look.font);
    plot.legend->setTextColor(look.text);
}

void plotHost(QCustomPlot &plot, const Board &board, const Host &host, const ChartLook &look)
{
    plot.clearGraphs();
    plot.setBackground(look.background);
    styleAxes(plot, board, host, look);
    const QList<double> times = timesOf(host.history);
    const double until = board.month + 1;
    QList<double> lows;
    QList<double> highs;
    QList<double> estimates;
    QList<double> ownMen;
    for (const IntelligencePoint &point : host.history) {
        const StrengthBand band = likelyStrength(*board.rules, point.known);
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

void setUp(QCustomPlot &plot)
{
    plot.setAutoAddPlottableToLegend(false);
    plot.setLocale(QLocale());
    plot.axisRect()->setMinimumMargins({4, 6, 4, 4});
    plot.plotLayout()->addElement(0, 1, plot.legend);
    plot.plotLayout()->setColumnStretchFactor(1, 0.001);
    plot.legend->setVisible(true);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setIconSize(18, 12);
    plot.legend->setRowSpacing(0);
}

} // namespace

IntelligenceChart::IntelligenceChart() : m_plot(new QCustomPlot)
{
    setAccessibleName(tr("Intelligence chart"));
    setUp(*m_plot);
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

QImage IntelligenceChart::picture(const Board &board, HostId host, QSize size)
{
    QCustomPlot plot;
    setUp(plot);
    plotHost(plot, board, board.hosts[host.index()], {Qt::white, Qt::black, ink::own, ink::enemy, periodFont(11)});
    return plot.toPixmap(size.width(), size.height(), 3).toImage();
}

} // namespace scoutmaster
