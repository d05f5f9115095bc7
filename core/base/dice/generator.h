#pragma once

#include <cstdint>

namespace scoutmaster {

struct Roll;

/// The source of the program's dice: PCG32, whose whole state is one number that a save can hold.
struct Generator {
    /// Different streams of one seed are unrelated.
    static Generator seeded(std::uint64_t seed, std::uint64_t stream = 0);

    /// 1 to `sides`, each equally likely.
    int roll(int sides);
    /// All of its dice.
    void throwFor(Roll &cast);

    std::uint64_t state = 0;
};

} // namespace scoutmaster
