#pragma once

#include "core/opponent/dice/diceenemy.h"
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
          m_players{std::move(player), {}},
          m_listing(listing)
    {
        keepKnownScenario(state);
    }

    /// In place of the dice or, between two generals, as the second.
    void seatAsEnemy(Player player) { m_players.enemy = std::move(player); }
    /// Makes each side's general cunning, with so many playouts a month, or plain with none.
    void setPlayouts(PerSide<int> playouts) { m_playouts = playouts; }
    void devise(Scheme &scheme) override;
    bool wantsOrdersListed(Side side) const override { return m_players[seatOf(side)] && m_listing == Orders::Listed; }

    void setCommanders(PerSide<Generalship> commanders) { m_commanders = commanders; }
    Generalship generalshipOf(Side side) const override
    {
        return m_commanders[m_state.board.rival && m_state.board.general() == Side::Enemy ? opposite(side) : side];
    }

    Answer ask(const Prompt &prompt) override
    {
        // The dice still answer for a neutral town.
        const bool byDice = prompt.side == Side::Enemy && (m_state.board.rival || !m_players.enemy);
        return prompt.isOptional() ? prompt.plainAnswer()
               : byDice            ? diceEnemy(m_state.board, *this, prompt)
                                   : m_players[seatOf(prompt.side)](viewOf(m_state, prompt.side), prompt);
    }

protected:
    void throwDice(Roll &roll) override { m_state.generator.throwFor(roll); }

private:
    Side seatOf(Side side) const { return m_state.board.rival ? m_state.board.general() : side; }

    State &m_state;
    PerSide<Player> m_players;
    Orders m_listing;
    PerSide<Generalship> m_commanders;
    PerSide<int> m_playouts;
};

/// Plays a state to the end of its game. Between two generals, the player has both seats.
void playOut(State &state, const Player &player, Orders listing = Orders::Listed);

} // namespace scoutmaster
