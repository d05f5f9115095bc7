#pragma once

#include "core/opponent/policy.h"

namespace scoutmaster {

/// The staff work out their own routes, and never read the marches in a prompt.
enum class Marches { Listed, Unlisted };

/// Runs the real rules at full speed: it never pauses or records, and a player answers from the view.
class TrialUmpire : public Umpire
{
public:
    TrialUmpire(State &state, Player player, Marches marches = Marches::Listed)
        : Umpire(false),
          m_state(state),
          m_player(std::move(player)),
          m_marches(marches)
    {
        keepKnownScenario(state);
    }

    bool wantsMarchesListed() const override { return m_marches == Marches::Listed; }

    void setCommanders(PerSide<Wit> commanders) { m_commanders = commanders; }
    Wit witOf(Side side) const override { return m_commanders[side]; }

    Answer ask(const Prompt &prompt) override
    {
        return prompt.isOptional() ? prompt.plainAnswer() : m_player(viewOf(m_state), prompt);
    }

protected:
    void throwDice(Roll &roll) override
    {
        for (int die = 0; die < roll.dice.count; ++die)
            roll.thrown[die] = m_state.generator.roll(roll.dice.sides);
    }

private:
    State &m_state;
    Player m_player;
    Marches m_marches;
    PerSide<Wit> m_commanders;
};

/// Plays a state to the end of its game.
void playOut(State &state, const Player &player, Marches marches = Marches::Listed);

} // namespace scoutmaster
