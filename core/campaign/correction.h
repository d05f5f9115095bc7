// What the player may change as umpire.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The comment names the fields of Correction that each uses.
enum class CorrectionKind {
    MoveForce, ///< force, place
    MoveHost,  ///< host, place
    MoveStack, ///< from, place
    Markers,   ///< place, number
    Men,       ///< force, item (a regiment's id), number
    Datum,     ///< host, number
    Report,    ///< host, item (a batch, or one past the last for a new one), count (0 strikes it out), number
    Loyalty,   ///< place, number
    Holder,    ///< place, number (an Owner)
};
constexpr auto wordsOf(CorrectionKind)
{
    return words("correction", "move_force", "move_host", "move_stack", "markers", "men", "datum", "report", "loyalty",
                 "holder");
}

struct Correction {
    CorrectionKind kind = CorrectionKind::Markers;
    ForceId force{};
    HostId host{};
    LocationId from{};
    LocationId place{};
    int item = 0;
    int count = 0;
    int number = 0;
};

constexpr int mostReportsInBatch = 1000;

enum class Objection {
    Impossible,
    Water,
    HostThere,
    ScoutsThere,
    StackThere,
    NoPlaceForMarkers,
    StackFull,
    LastReport,
    Hidden,
    TwoGenerals
};
constexpr auto wordsOf(Objection)
{
    return words("objection", "impossible", "water", "host_there", "scouts_there", "stack_there",
                 "no_place_for_markers", "stack_full", "last_report", "hidden", "two_generals");
}

/// An umpire may break any rule of movement, but not leave the board in a state that the rules cannot play on from.
std::optional<Objection> objectionTo(const Board &board, const Correction &correction);

} // namespace scoutmaster
