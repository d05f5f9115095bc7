// Goals that the player gives his regiments, and the quiet bounds in which they go on by themselves.
#pragma once

#include "core/base/umpire/umpire.h"
#include "core/battle/movement.h"

namespace scoutmaster {

/// The units of a corps, or for -1 of the army, that go when the player sends it somewhere. Heavy guns and baggage
/// stay.
std::vector<int> bodyOf(const Battle &battle, int corps);
/// All that he can send: every regiment, line and corps, and the army.
std::vector<std::vector<int>> bodiesOf(const Battle &battle);

/// Sends them this far, keeping their places in the body, or else at that enemy unit. With neither, it halts them.
void giveGoal(Battle &battle, std::span<const int> units, Square offset, int foe);
/// Where the middle of a regiment that has a goal is making for.
Square destinationOf(const Battle &battle, int unit);
/// Whether it is the one of its body that was sent at the foe himself, and so charges him whatever the odds.
inline bool isSpearhead(const FieldGoal &goal)
{
    return goal.foe >= 0 && goal.at == Square{};
}

/// The next move of those of these units that have goals and can still move: a charge first, and then whatever gains
/// most ground for its pips. The battle is left as it was found.
std::optional<GroupMove> nextMoveToGoal(Battle &battle, std::span<const int> units);
/// Carries out, with no dice, the moves that they would make now. Says which of them would charge.
std::vector<int> rehearseGoals(Battle &battle, std::span<const int> units);
/// Drops those that are reached, or that a melee or the foe's flight has overtaken.
void settleGoals(Battle &battle, Umpire &umpire);

/// Whether the player, who was waiting for something to happen, need not be asked for orders yet.
bool isStillQuiet(Battle &battle, Umpire &umpire);

} // namespace scoutmaster
