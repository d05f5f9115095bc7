#pragma once

#include "core/forecast/counsel.h"
#include "ui/views/map/camera.h"

class QPainter;

namespace scoutmaster {

/// An arrow for each, to go under the counters. The chosen one is solid.
void paintPlanArrows(QPainter &painter, const Board &board, const Camera &camera, const std::vector<Counsel> &plans,
                     int chosen);
/// Its number and chance, where it ends.
void paintPlanPlates(QPainter &painter, const Board &board, const Camera &camera, const std::vector<Counsel> &plans,
                     int chosen);

} // namespace scoutmaster
