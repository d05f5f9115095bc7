#pragma once

#include "core/forecast/counsel.h"
#include "ui/views/map/camera.h"

class QPainter;

namespace scoutmaster {

/// A numbered arrow for each, with its chance. The chosen one is solid.
void paintCounsel(QPainter &painter, const Board &board, const Camera &camera, const std::vector<Counsel> &plans,
                  int chosen);

} // namespace scoutmaster
