#pragma once

#include "core/campaign/scenario.h"

#include <QRectF>

class QPainter;

namespace scoutmaster {

/// The title, the key and the compass, in the map's margin.
void paintMapKey(QPainter &painter, const Scenario &scenario, const QRectF &margin);

} // namespace scoutmaster
