#pragma once

#include "core/battle/orders.h"
#include "core/battle/setpiece/setpiece.h"
#include "tests/support/support.h"

namespace scoutmaster {

/// A bare field on which a test sets out single bases. It is the player's first bound, and each side has five pips.
class TrialField : public testing::Test
{
protected:
    TrialField();

    void addTerrain(ItemKind kind, Square at);
    /// A regiment of one base, facing the foe unless told otherwise.
    BaseId put(Side side, const char *troops, Square at, std::optional<Facing> facing = {});
    /// A whole regiment, with the middle of its front here. Returns its unit.
    int regiment(Side side, const char *troops, int men, Square at, std::optional<Formation> formation = {});
    std::optional<MoveCost> cost(BaseId id, Square offset, std::optional<Facing> facing = {}) const;
    int meleeTotal(BaseId fighter, BaseId opponent) const;

    Battle battle;
};

} // namespace scoutmaster
