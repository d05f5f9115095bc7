#pragma once

#include "core/campaign/board/scenario.h"

#include "core/campaign/board/board.h"
#include <QRectF>

class QPainter;

namespace scoutmaster {

/// The title, the key and the compass, in the map's margin.
void paintMapKey(QPainter &painter, const Scenario &scenario, const QRectF &margin);
/// In the room that the key leaves for it.
void paintWeather(QPainter &painter, Weather weather, const QRectF &margin);

} // namespace scoutmaster
