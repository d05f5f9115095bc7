// What the charts share. QCustomPlot's header is slow to compile, so nothing outside this folder includes this.
#pragma once

#include "core/campaign/board/board.h"
#include "ui/common/art/figure.h"

#include <qcustomplot.h>

namespace scoutmaster {

struct ChartStyle {
    QColor background;
    QColor text;
    QColor own;
    QColor enemy;
    QFont font;
};

void setUpPlot(QCustomPlot &plot);
/// `fill` puts the graphs into a plot that has been set up, each time that the figure is drawn.
Figure chartFigure(QSize size, const std::function<void(QCustomPlot &)> &fill);
/// Months from `first` to the board's own, and men.
void styleAxes(QCustomPlot &plot, const Board &board, int first, const ChartStyle &look);

/// Months from the start. The steps within a month are spread evenly over it.
QList<double> timesOf(const std::vector<IntelligencePoint> &history);

QCPGraph *addSteps(QCustomPlot &plot, const QString &name, const QPen &pen, QList<double> times, QList<double> values,
                   double until);
QCPGraph *addPoint(QCustomPlot &plot, double time, int men, const QCPScatterStyle &style);

} // namespace scoutmaster
