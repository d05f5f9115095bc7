#pragma once

#include "core/base/limits.h"
#include "core/campaign/board/board.h"
#include "ui/common/art/figure.h"
#include "ui/views/map/hoststrength.h"

#include <QWidget>

class QCustomPlot;

namespace scoutmaster {

/// One host's estimate over time, its reports, the exact band of its likely strength, and the player's own men.
class IntelligenceChart : public QWidget
{
    Q_OBJECT
public:
    IntelligenceChart();

    void showHost(const Board &board, HostId host, const HostOnField &onField = {});
    void showGarrison(const Board &board, const Estimate &garrison);
    /// Dark on white whatever the theme.
    static Figure figure(const Board &board, HostId host, QSize size, const HostOnField &onField = {},
                         int lastMonths = limits::months);

private:
    QCustomPlot *m_plot;
};

} // namespace scoutmaster
