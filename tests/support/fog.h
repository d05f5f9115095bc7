// Games with something sealed in them.
#pragma once

#include "core/session/game.h"

namespace scoutmaster {

/// Whether a lost host has more than one stack.
bool hasDoubtfulHost(const Board &board);
/// A game of Zell at the player's orders, with such a host.
Game withLostHost(std::uint64_t firstSeed = 1);
/// The same game, but each lost host is behind another of its stacks, and every host has another objective.
Game withOtherSecrets(const Game &game);

} // namespace scoutmaster
