#include "ui/views/chart/strengthchart.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/chart/chartparts.h"

namespace scoutmaster {
namespace {

/// Hosts differ by dashes as well as colour.
QPen penOfHost(HostId host)
{
    const std::array<QColor, 4> colours{ink::enemy, QColor(0xb8701a), QColor(0x74407f), ink::good};
    constexpr std::array styles{Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colours[host.index() % colours.size()], 2, styles[host.index() % styles.size()]};
}

void plotStrengths(QCustomPlot &plot, const Review &review)
{
    const Board &board = review.board();
    plot.setBackground(QBrush(Qt::transparent));
    styleAxes(plot, board, 0, {Qt::transparent, ink::dark, ink::own, ink::enemy, periodFont(14)});

    QCPGraph *own = plot.addGraph();
    own->setName(Text::tr("Your men"));
    own->setPen(QPen(ink::own, 2.4));
    own->setBrush(faded(ink::own, 22));
    own->setScatterStyle({QCPScatterStyle::ssCircle, ink::own, ink::own, 5});
    for (int i = 0; i < countOf(review.boards); ++i)
        own->addData(i, review.boards[i]->ownMen());
    own->addToLegend();

    for (const Host &host : board.hosts) {
        const QPen pen = penOfHost(host.id);
        const QString name = shortName(qs(host.general.name));
        const QList<double> times = timesOf(host.history.list());
        QList<double> estimates;
        for (const IntelligencePoint &point : host.history)
            estimates << point.known.estimate;
        addSteps(plot, Text::tr("%1, as estimated").arg(name), pen, times, estimates,
                 host.destroyed ? times.last() : board.month + 1)
            ->addToLegend();

        QCPGraph *truths = nullptr;
        for (int i = 0; i < times.size(); ++i)
            if (const int men = host.history[i].truth; men > 0)
                truths = addPoint(plot, times[i], men, {QCPScatterStyle::ssDiamond, ink::dark, pen.color(), 12});
        if (truths) {
            truths->setName(Text::tr("%1, in battle").arg(name));
            truths->addToLegend();
        }
    }
    plot.yAxis->rescale();
    plot.yAxis->setRange(0, plot.yAxis->range().upper * 1.12);
}

} // namespace

Figure strengthsFigure(const Review &review, QSize size)
{
    return chartFigure(size, [review](QCustomPlot &plot) { plotStrengths(plot, review); });
}

} // namespace scoutmaster
