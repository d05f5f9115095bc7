#pragma once

#include "core/battle/battle.h"
#include "ui/views/map/camera.h"

class QPainter;

namespace scoutmaster {

/// An arrow from each regiment that has a goal to where it is going: blue for a march, and gold for an attack.
void paintGoals(QPainter &painter, const Battle &battle, const Camera &camera);

} // namespace scoutmaster
