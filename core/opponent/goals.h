// Where the staff would have an army go.
#pragma once

#include "core/opponent/distances.h"
#include "core/opponent/staff.h"

namespace scoutmaster {

struct Goal {
    LocationId place;
    const Host *host = nullptr;
    std::string_view reason{}; ///< For going to a centre for anything but its points.
};

/// Where contact costs men, it must be able to stay.
bool isFitToFace(const Board &board, const Force &army, const Host &host);
/// A host that it can face comes first, since a host in contact takes no towns. Then the most points for the time.
Goal goalOf(const Board &board, const Force &army, const Habits &habits, Distances &distances);

} // namespace scoutmaster
