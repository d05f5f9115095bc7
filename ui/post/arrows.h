// Orders as they are drawn on the map, and told in words.
#pragma once

#include "core/opponent/standingorders.h"
#include "ui/post/ordersdraft.h"
#include "ui/views/map/camera.h"

class QPainter;

namespace scoutmaster {

struct OrderArrow {
    Pen pen; ///< That would carry it on.
    Way way;
    bool ofScouts = false;
};

/// The board is that of atMonthsStart().
std::vector<OrderArrow> arrowsOf(const Board &board, const GeneralsOrders &orders);
/// This month's part is bold, and the rest faint.
void paintArrows(QPainter &painter, const Map &map, const Camera &camera, const std::vector<OrderArrow> &arrows);

/// "The road west of Zell (0804), then Pfalzburg"
QString routeText(const Board &board, const std::vector<LocationId> &route, HostId quarry = {});
/// Whether it gets there this month.
QString reachText(const Way &way);

} // namespace scoutmaster
