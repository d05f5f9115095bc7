#include "core/opponent/missions.h"
#include "core/campaign/whereabouts.h"

namespace scoutmaster {

const Mission *missionOf(const Board &board, const Force &army)
{
    const auto mission = std::ranges::find(board.scheme, army.general.id, &Mission::general);
    if (mission == board.scheme.end())
        return nullptr;
    const bool stands = mission->host ? board.host(mission->host) != nullptr
                                      : board.centreAt(mission->place)
                                            && board.heldBy(Owner::Player, mission->place) != seeksPlace(mission->aim);
    return stands ? &*mission : nullptr;
}

bool isWantedElsewhere(const Board &board, const Force &army)
{
    const Mission *mission = missionOf(board, army);
    return mission && (mission->host ? board.host(mission->host)->location : mission->place) != army.location;
}

bool owesAWing(const Board &board, const Force &army)
{
    return !board.spareGenerals.empty() && !army.marched
           && std::ranges::count(board.scheme, board.spareGenerals.front().id, &Mission::general) > 0
           && &army == &largestArmy(board);
}

} // namespace scoutmaster
