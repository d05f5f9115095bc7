#pragma once

#include "core/opponent/policy.h"

namespace scoutmaster {

/// Runs the real rules at full speed: it never pauses or records, and a player answers from the view.
class TrialUmpire : public Umpire
{
public:
    TrialUmpire(State &state, Player player) : Umpire(false), m_state(state), m_player(std::move(player)) {}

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
};

/// Plays a state to the end of its game.
void playOut(State &state, const Player &player);

} // namespace scoutmaster
