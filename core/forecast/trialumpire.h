#pragma once

#include "core/opponent/policy.h"

namespace scoutmaster {

/// The staff ask the rules what an army may do, and never read the orders in a prompt.
enum class Orders { Listed, Unlisted };

/// Runs the real rules at full speed: it never pauses or records, and a player answers from the view.
class TrialUmpire : public Umpire
{
public:
    TrialUmpire(State &state, Player player, Orders listing = Orders::Listed)
        : Umpire(false),
          m_state(state),
          m_player(std::move(player)),
          m_listing(listing)
    {
        keepKnownScenario(state);
    }

    bool wantsOrdersListed() const override { return m_listing == Orders::Listed; }

    void setCommanders(PerSide<Generalship> commanders) { m_commanders = commanders; }
    Generalship generalshipOf(Side side) const override { return m_commanders[side]; }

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
    Orders m_listing;
    PerSide<Generalship> m_commanders;
};

/// Plays a state to the end of its game.
void playOut(State &state, const Player &player, Orders listing = Orders::Listed);

} // namespace scoutmaster
