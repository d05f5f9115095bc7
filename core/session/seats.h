// Who plays each side.
#pragma once

#include "core/base/types.h"

namespace scoutmaster {

/// Only the second side can be the dice. If it is anything else, the game is between two generals.
enum class Seat { Here, Post, Plain, Dice };
constexpr auto wordsOf(Seat)
{
    return words("seat", "here", "post", "plain", "dice");
}

struct Seats : PerSide<Seat> {
    Seats(Seat first = Seat::Here, Seat second = Seat::Dice) : PerSide{first, second} {}

    bool areGenerals() const { return enemy != Seat::Dice; }
    bool anyByPost() const { return own == Seat::Post || enemy == Seat::Post; }
    bool shareAComputer() const { return own == Seat::Here && enemy == Seat::Here; }
    /// Then neither may look behind the scenes, or take back a roll.
    bool keepSecrets() const { return anyByPost() || shareAComputer(); }
    /// Whose side the window and the commands show, unless the other is being asked something.
    Side keeper() const { return own != Seat::Here && enemy == Seat::Here ? Side::Enemy : Side::Own; }
};

} // namespace scoutmaster
