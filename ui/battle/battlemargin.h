#pragma once

#include "ui/map/camera.h"
#include "ui/parts/gamedocument.h"

class QPainter;

namespace scoutmaster {

/// The paper round a field, with a margin on the right. In squares.
QRectF battleSheet(const Battle &battle);
/// How near each army is to breaking, the key, and either the player's pips or an encounter's card and tub.
void paintBattleMargin(QPainter &painter, const GameDocument &document, const Camera &camera);

} // namespace scoutmaster
