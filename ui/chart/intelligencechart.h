#pragma once

#include "core/campaign/board.h"
#include "ui/parts/figure.h"

#include <QWidget>

class QCustomPlot;

namespace scoutmaster {

/// One host's estimate over time, its reports, the exact band of its likely strength, and the player's own men.
class IntelligenceChart : public QWidget
{
    Q_OBJECT
public:
    IntelligenceChart();

    void showHost(const Board &board, HostId host);
    /// Dark on white whatever the theme.
    static Figure figure(const Board &board, HostId host, QSize size);

private:
    QCustomPlot *m_plot;
};

} // namespace scoutmaster
