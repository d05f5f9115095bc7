#include "ui/views/chart/chartparts.h"

#include "ui/common/art/theme.h"
#include "ui/views/map/piecepainter.h"

namespace scoutmaster {
namespace {

/// Names every month, or every second or third, as its axis has room.
class MonthTicker : public QCPAxisTickerText
{
public:
    explicit MonthTicker(const QCPAxis &axis) : m_axis(axis) {}

protected:
    QVector<double> createTickVector(double /*step*/, const QCPRange &range) override
    {
        const QFontMetricsF metrics(m_axis.tickLabelFont());
        double widest = 0;
        for (const QString &name : std::as_const(mTicks))
            widest = std::max(widest, metrics.horizontalAdvance(name + "  "));
        const int every = std::max(1, qCeil(widest * range.size() / std::max(1, m_axis.axisRect()->width())));
        QVector<double> named;
        const QList<double> months = mTicks.keys();
        for (int month = 0; month < months.size(); month += every)
            named << months[month];
        return named;
    }

private:
    const QCPAxis &m_axis;
};

} // namespace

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

Figure chartFigure(QSize size, const std::function<void(QCustomPlot &)> &fill)
{
    return {size, [fill, size](QPaintDevice &device) {
                QCustomPlot plot;
                setUpPlot(plot);
                fill(plot);
                QCPPainter painter(&device);
                painter.setMode(QCPPainter::pmVectorized);
                painter.setMode(QCPPainter::pmNonCosmetic);
                plot.toPainter(&painter, size.width(), size.height());
            }};
}

void styleAxes(QCustomPlot &plot, const Board &board, int first, const ChartStyle &look)
{
    auto months = QSharedPointer<MonthTicker>::create(*plot.xAxis);
    for (int month = first; month <= board.month; ++month)
        months->addTick(month + 0.5, shortMonth(*board.scenario, month));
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

void setUpPlot(QCustomPlot &plot)
{
    plot.setAutoAddPlottableToLegend(false);
    plot.setLocale(QLocale());
    // The ticks are chosen before the layout, which decides how much room they have.
    QObject::connect(&plot, &QCustomPlot::afterLayout, &plot,
                     [&plot] { plot.axisRect()->update(QCPLayoutElement::upPreparation); });
    // Or each answer would paint the window twice.
    plot.setPlottingHint(QCP::phImmediateRefresh, false);
    plot.axisRect()->setMinimumMargins({4, 6, 4, 4});
    plot.plotLayout()->addElement(0, 1, plot.legend);
    plot.plotLayout()->setColumnStretchFactor(1, 0.001);
    plot.legend->setVisible(true);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setIconSize(18, 12);
    plot.legend->setRowSpacing(0);
}

} // namespace scoutmaster
