#include "core/base/dice/generator.h"

#include "core/base/dice/roll.h"

#include <pcg_random.hpp>

namespace scoutmaster {
namespace {

struct ResumedEngine : pcg32_oneseq {
    explicit ResumedEngine(std::uint64_t state) { state_ = state; }
    std::uint64_t state() const { return state_; }
};

} // namespace

Generator Generator::seeded(std::uint64_t seed, std::uint64_t stream)
{
    pcg64 mixer(seed, stream);
    return {mixer()};
}

int Generator::roll(int sides)
{
    ResumedEngine engine(state);
    const auto face = engine(static_cast<std::uint32_t>(sides));
    state = engine.state();
    return static_cast<int>(face) + 1;
}

void Generator::throwFor(Roll &cast)
{
    for (int die = 0; die < cast.dice.count; ++die)
        cast.thrown[die] = roll(cast.dice.sides);
}

} // namespace scoutmaster
