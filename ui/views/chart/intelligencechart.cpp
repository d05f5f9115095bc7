#include "ui/views/chart/intelligencechart.h"

#include "core/campaign/reports.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/chart/chartparts.h"

namespace scoutmaster {
namespace {

/// The steps since a month, with the one that stood when it began.
std::vector<IntelligencePoint> historySince(const Estimate &host, int month)
{
    const auto later = std::ranges::lower_bound(host.history, month, {}, &IntelligencePoint::month);
    std::vector<IntelligencePoint> history(later, host.history.end());
    if (later != host.history.begin())
        history.insert(history.begin(), later[-1]);
    return history;
}

/// At the end of each month from `first`.
void plotTruths(QCustomPlot &plot, std::span<const int> truths, int first)
{
    QCPGraph *graph = plot.addGraph();
    const QColor colour = ink::unseen.lighter(140);
    graph->setName(Text::tr("His true men"));
    graph->setPen(QPen(colour, 2));
    graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 5});
    for (int month = first; month < countOf(truths); ++month)
        if (truths[month] > 0)
            graph->addData(month + 0.95, truths[month]);
    graph->addToLegend();
}

/// `seen` is a strength that has just been counted on the field, or 0. `truths` are known only when a game between two
/// generals has ended.
void plotEstimate(QCustomPlot &plot, const Board &board, const Estimate &host, bool isGarrison, bool gone, int seen,
                  int lastMonths, const ChartStyle &look, std::span<const int> truths = {})
{
    plot.clearGraphs();
    plot.setBackground(look.background);
    const int first = std::max(host.history.front().month, board.month + 1 - lastMonths);
    styleAxes(plot, board, first, look);
    std::vector<IntelligencePoint> history = historySince(host, first);
    const bool counted = seen > 0;
    if (counted)
        history.push_back(
            {EstimateChange::Battle, board.month, host.intelligence(), {}, board.ownMen(), seen, board.rulesVersion});
    QList<double> times = timesOf(history);
    // Nothing may lie outside the axes, since an SVG file would not clip it.
    times.front() = std::max<double>(times.front(), first);
    const double until = board.month + 1;
    QList<double> lows;
    QList<double> highs;
    QList<double> estimates;
    QList<double> ownMen;
    for (const IntelligencePoint &point : history) {
        // The last step still stands, and today's tables will decide it.
        const bool stands = &point == &history.back() && !gone;
        const StrengthBand band =
            stands && counted ? StrengthBand{point.truth, point.truth, 1}
                              : likelyStrength(stands ? *board.rules : *board.rulesOf(point.rulesVersion), point.known);
        lows << band.low;
        highs << band.high;
        estimates << point.known.estimate;
        ownMen << point.ownMen;
    }
    QCPGraph *low = addSteps(plot, {}, Qt::NoPen, times, lows, until);
    QCPGraph *high = addSteps(plot, Text::tr("Likely strength"), Qt::NoPen, times, highs, until);
    high->setBrush(faded(look.enemy, 50));
    high->setChannelFillGraph(low);
    addSteps(plot, Text::tr("Estimate"), QPen(look.enemy, 2.2), times, estimates, until)->addToLegend();
    high->addToLegend();
    if (!truths.empty())
        plotTruths(plot, truths, first);
    else if (!isGarrison) // Beside a garrison, the army would flatten the chart.
        addSteps(plot, Text::tr("Your men"), QPen(look.own, 1.6, Qt::DashLine), times, ownMen, until)->addToLegend();

    QCPGraph *smallestBatch = nullptr;
    QCPGraph *truth = nullptr;
    QCPGraph *draft = nullptr;
    for (int i = 0; i < times.size(); ++i) {
        const IntelligencePoint &point = history[i];
        if (point.month < first)
            continue;
        if (point.batch.reports > 0) {
            QCPGraph *batch = addPoint(plot, times[i], point.batch.strength,
                                       {QCPScatterStyle::ssCircle, look.text, faded(ink::gold, 200),
                                        3 + 3 * std::sqrt(std::min(point.batch.reports, 30))});
            if (!smallestBatch || batch->scatterStyle().size() < smallestBatch->scatterStyle().size())
                smallestBatch = batch;
        }
        if (point.cause == EstimateChange::Draft)
            draft = addPoint(plot, times[i], point.known.estimate,
                             {QCPScatterStyle::ssTriangle, look.background, look.enemy, 12});
        if (point.truth > 0)
            truth = addPoint(plot, times[i], point.truth, {QCPScatterStyle::ssDiamond, look.background, look.text, 13});
    }
    for (const auto &[graph, name] : {std::pair{smallestBatch, Text::tr("Reports")},
                                      {draft, Text::tr("Draft")},
                                      {truth, truths.empty() ? Text::tr("The truth") : Text::tr("In battle")}}) {
        if (graph) {
            graph->setName(name);
            graph->addToLegend();
        }
    }
    plot.yAxis->rescale();
    plot.yAxis->setRange(0, plot.yAxis->range().upper * 1.12);
}

void plotHost(QCustomPlot &plot, const Board &board, const Host &host, const HostOnField &onField, int lastMonths,
              const ChartStyle &look)
{
    plotEstimate(plot, board, host, false, host.destroyed, onField.host == host.id ? onField.men : 0, lastMonths, look,
                 host.truths);
}

ChartStyle lookIn(const QWidget &widget)
{
    const QPalette &palette = widget.palette();
    QFont small = widget.font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    return {palette.color(QPalette::Base), palette.color(QPalette::Text), palette.color(QPalette::Link),
            isDark(palette) ? QColor(0xf08a7a) : ink::enemy, small};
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

void IntelligenceChart::showHost(const Board &board, HostId host, const HostOnField &onField)
{
    plotHost(*m_plot, board, board.hosts[host.index()], onField, limits::months, lookIn(*this));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void IntelligenceChart::showGarrison(const Board &board, const Estimate &garrison)
{
    plotEstimate(*m_plot, board, garrison, true, false, 0, limits::months, lookIn(*this));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

Figure IntelligenceChart::figure(const Board &board, HostId host, QSize size, const HostOnField &onField,
                                 int lastMonths)
{
    return chartFigure(size, [=](QCustomPlot &plot) {
        plotHost(plot, board, board.hosts[host.index()], onField, lastMonths,
                 {Qt::white, Qt::black, ink::own, ink::enemy, periodFont(11)});
    });
}

} // namespace scoutmaster
