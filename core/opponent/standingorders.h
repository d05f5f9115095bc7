// The player who answers for a general who is not there, from what he has written.
#pragma once

#include "core/opponent/generalsorders.h"
#include "core/opponent/policy.h"

namespace scoutmaster {

/// Strikes out of the orders what it has carried out. Where they are silent, `standIn` answers.
Answer followOrders(GeneralsOrders &orders, const View &view, const Prompt &prompt, const Player &standIn);

/// The way that a force would take through these places, as things stand.
struct Way {
    std::vector<LocationId> path; ///< From where it is.
    int inAMonth = 0;             ///< How many of the steps it could make in what is left of the month.
};
Way wayThrough(const Board &board, Force force, const std::vector<LocationId> &places);

/// The routes that the staff would draw for the coming month. The standing orders stay as they are.
GeneralsOrders staffsDraft(const Board &board, GeneralsOrders orders);

} // namespace scoutmaster
