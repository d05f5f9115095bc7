// How an army that has been drawn up takes up the ground.
#pragma once

#include "core/battle/battle.h"

namespace scoutmaster {

/// One that waits to be attacked mans its works, and goes to the best ground near. In the other, only the dragoons
/// look for cover.
void takeUpGround(Battle &battle, Side side);

} // namespace scoutmaster
