// What the chapter of the fog puts on the map, beneath the counters.
#pragma once

#include "core/campaign/board/board.h"
#include "ui/views/map/mapsheet.h"

class QPainter;

namespace scoutmaster {

/// A general's own feints, the way by which a host is coming, and a thread from where each lost one was last seen to
/// each of its stacks.
void paintFog(QPainter &painter, const Board &board, const Camera &camera);
/// When he is due. It goes over the tracks.
void labelApproach(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera);

} // namespace scoutmaster
