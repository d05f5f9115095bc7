// Where a force may march, and what it would meet. The rules, the map and the staff all ask here.
#pragma once

#include "core/campaign/whereabouts.h"

namespace scoutmaster {

/// This month's. Mud does not slow scouts, or cost an army twice.
Footing footingOf(const Board &board, const Column &column);
/// Whether a city, fortress or capital of the other side's stands there, garrisoned and not besieged. A march that
/// enters it ends there.
bool barsTheRoad(const Board &board, Side side, LocationId place);
/// The way to a goal, however far, that keeps out of the places `shunned`. It goes round walls that bar the road,
/// unless that would cost more than the month lost before them.
Route wayTo(const Board &board, const Column &column, LocationId goal, const std::function<bool(LocationId)> &shunned);
std::vector<Route> routesFor(const Board &board, const Column &force);
/// Where it has been this turn, which is only its place if it has stood still.
std::vector<LocationId> wayThusFar(const Board &board, const Column &mover);
/// One step on the map, drawn as part of the month's marches.
void stepTo(Board &board, Column &column, LocationId place);

enum class Hindrance {
    Halted,
    Sheltering,
    InContact,
    Water,
    HostThere,
    EnemyCentre,
    StackThere,
    StackInTheWay,
    TooFar,
    Floods,
    Walls,
    Resting
};
constexpr auto wordsOf(Hindrance)
{
    return words("hindrance", "halted", "sheltering", "in_contact", "water", "host_there", "enemy_centre",
                 "stack_there", "stack_in_the_way", "too_far", "floods", "walls", "resting");
}

/// Why it cannot march anywhere, if so.
std::optional<Hindrance> hindranceOf(const Board &board, const Column &force);
/// Why routesFor() has no route to this place.
Hindrance hindranceTo(const Board &board, const Force &force, LocationId place);

/// It shuns every host but one at the goal.
Route wayRoundHosts(const Board &board, const Force &force, LocationId goal);
/// Of its `routes`, the one that goes furthest on the way to a goal, or nullptr.
const Route *routeToward(const Board &board, const Force &force, const std::vector<Route> &routes, LocationId goal);
/// The best of the routes that end next to a stack.
const Route *approachTo(const Board &board, const std::vector<Route> &routes, LocationId stack);

/// A search that a march would set off.
struct SearchOnRoute {
    LocationId from;
    LocationId stack;
};

/// An army searches them all. Scouts choose one.
std::vector<SearchOnRoute> searchesOn(const Board &board, const Force &force, const Route &route);

bool canRetreat(const Board &board, const Column &column);
/// Falls back one location, its side choosing among the best. False if there is nowhere to go.
/// It falls back on a hostile centre only if there is no other way.
/// With `beaten`, an army may shelter instead, and must not get further from its centres if it can help it.
bool fallBack(Board &board, Umpire &umpire, Column &column, bool beaten = false);
void retreatOrSurrender(Board &board, Umpire &umpire, Column &column);
/// A badly hurt host that an army overtakes will not stand: it loses its stragglers, and falls back.
void giveWay(Board &board, Umpire &umpire, Host &host);

} // namespace scoutmaster
