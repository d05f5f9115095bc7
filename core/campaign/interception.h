// Who may cut off an army that passes beside him, and with what chance. The rules, the map and the staff all ask here.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

struct Interception {
    const Column *army = nullptr;
    LocationId place;
};

/// Those that these further steps would lay it open to, in their order. Each army has its chance at the first place
/// beside it that the march both enters and leaves, and none if the march comes from it or goes to it.
std::vector<Interception> interceptionsOn(const Board &board, const Column &mover,
                                          const std::vector<LocationId> &steps);
bool rollInterception(const Board &board, Umpire &umpire, const Interception &interception, const Column &mover);
double interceptionChance(const Board &board, const Interception &interception, const Column &mover);

} // namespace scoutmaster
