#pragma once

#include "core/base/dice/generator.h"
#include "core/base/umpire/umpire.h"

#include <deque>
#include <map>

namespace scoutmaster {

/// Faces by the name of their roll. A name that is rolled several times uses its faces in order.
using GivenDice = std::map<std::string, std::deque<int>, std::less<>>;

/// Settles a procedure outside any game, with the dice given and the rest rolled.
/// Too few faces for a roll, or an impossible one, is an InputError.
class GivenDiceUmpire : public Umpire
{
public:
    explicit GivenDiceUmpire(GivenDice dice, std::uint64_t seed = 0);

    /// Nobody is there to ask, so it gives the plain answer.
    Answer ask(const Prompt &prompt) override { return prompt.plainAnswer(); }
    const GivenDice &unused() const { return m_dice; }

protected:
    void throwDice(Roll &roll) override;

private:
    GivenDice m_dice;
    Generator m_generator;
};

} // namespace scoutmaster
