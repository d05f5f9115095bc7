#pragma once

#include "core/campaign/strength.h"

#include <optional>

namespace scoutmaster {

/// Whom and where an event strikes. It lasts as long as its columns do.
struct Occasion {
    const Column *army = nullptr; ///< An event that names a place may need none.
    const Column *foe = nullptr;  ///< The nearest, if there is one.
    CentreId town{}; ///< The one that is named or besieged, or else the nearest of the kind that the event asks for.
    const Regiment *regiment = nullptr;
    const Person *officer = nullptr; ///< That regiment's colonel.
    const Person *governor = nullptr;
    LocationId arrival{}; ///< Where its army comes on.
};

/// With the first army of the event's side, or the nearest to its place, that meets all its conditions, and has all
/// that its texts name and its effects touch.
std::optional<Occasion> occasionFor(const Board &board, const EventCard &event);
/// Where the markers are that an event adds to or takes from.
LocationId nearestStack(const Board &board, LocationId place);

} // namespace scoutmaster
