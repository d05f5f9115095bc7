// Who plays each side.
#pragma once

#include "core/base/types.h"

namespace scoutmaster {

/// Only the second side can be the dice. If it is anything else, the game is between two generals.
enum class Seat { Here, Post, Plain, Cunning, Dice };
constexpr auto wordsOf(Seat)
{
    return words("seat", "here", "post", "plain", "cunning", "dice");
}

constexpr bool isPerson(Seat seat)
{
    return seat == Seat::Here || seat == Seat::Post;
}

/// How long a cunning general thinks.
enum class Cunning { Captain, Colonel, Marshal };

constexpr auto wordsOf(Cunning)
{
    return words("cunning", "captain", "colonel", "marshal");
}

struct Seats : PerSide<Seat> {
    Seats(Seat first = Seat::Here, Seat second = Seat::Dice) : PerSide{first, second} {}

    bool operator==(const Seats &) const = default;
    bool areGenerals() const { return enemy != Seat::Dice; }
    bool anyByPost() const { return own == Seat::Post || enemy == Seat::Post; }
    bool anyCunning() const { return own == Seat::Cunning || enemy == Seat::Cunning; }
    bool shareAComputer() const { return own == Seat::Here && enemy == Seat::Here; }
    /// Then neither may look behind the scenes, or take back a roll.
    bool keepSecrets() const { return anyByPost() || shareAComputer(); }
    /// Whose side the window and the commands show, unless the other is being asked something.
    Side keeper() const { return own != Seat::Here && enemy == Seat::Here ? Side::Enemy : Side::Own; }

    Cunning cunning = Cunning::Colonel;
};

/// A month's thought.
constexpr int playoutsOf(Cunning cunning)
{
    return cunning == Cunning::Captain ? 30 : cunning == Cunning::Colonel ? 150 : 750;
}

} // namespace scoutmaster
