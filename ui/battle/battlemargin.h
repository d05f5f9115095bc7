#pragma once

#include "core/battle/battle.h"
#include "ui/map/camera.h"

class QPainter;

namespace scoutmaster {

/// The paper round a field, with a margin on the right. In squares.
QRectF battleSheet(const Battle &battle);
/// How near each army is to breaking, the player's pips, and the key.
void paintBattleMargin(QPainter &painter, const Battle &battle, const Camera &camera);

} // namespace scoutmaster
