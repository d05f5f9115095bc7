#include "core/opponent/cunning/playout.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/whereabouts.h"
#include "core/opponent/cunning/quickbattle.h"
#include "core/opponent/cunning/valuation.h"
#include "core/opponent/dice/diceenemy.h"
#include "core/opponent/staff.h"

namespace scoutmaster {

namespace {

/// A scheme is kept to for so many of the months ahead, or until a battle.
constexpr int monthsOfAScheme = 2;

/// What he would surely do when the time came, and his staff might not.
Scheme rescueOfTheCapital(const Board &board)
{
    const LocationId capital = board.rival ? capitalOf(board) : LocationId();
    const Host *besieger = capital ? board.hostAt(capital) : nullptr;
    Scheme scheme;
    for (const Force &army : board.forces)
        if (besieger && army.isArmy())
            scheme.push_back({army.general.id, Aim::Relieve, capital, besieger->id});
    return scheme;
}

class PlayoutUmpire : public Umpire
{
public:
    PlayoutUmpire(State &state, const Scheme &scheme, Side general)
        : Umpire(false),
          m_state(state),
          m_scheme(scheme),
          m_general(general),
          m_month(state.board.monthsPlayed),
          m_battles(state.board.battles.size())
    {
    }

    bool hasFought() const { return m_state.board.battles.size() > m_battles; }
    int monthsGone() const { return m_state.board.monthsPlayed - m_month; }

    bool wantsOrdersListed(Side /*side*/) const override { return false; }
    void devise(Scheme &scheme) override
    {
        if (m_state.board.general() != m_general)
            scheme = m_state.board.scheme;
        else if (monthsGone() < monthsOfAScheme && !hasFought())
            scheme = m_scheme;
        else
            scheme = rescueOfTheCapital(m_state.board);
    }
    Answer ask(const Prompt &prompt) override
    {
        return prompt.isOptional()          ? prompt.plainAnswer()
               : prompt.side == Side::Enemy ? diceEnemy(m_state.board, *this, prompt)
                                            : staffAdvice(viewOf(m_state), prompt).answer;
    }

protected:
    void throwDice(Roll &roll) override { m_state.generator.throwFor(roll); }

private:
    State &m_state;
    const Scheme &m_scheme;
    Side m_general;
    int m_month;
    std::size_t m_battles;
};

} // namespace

Playout playForward(State state, const Scheme &scheme, Side general, std::uint64_t seed)
{
    PlayoutUmpire umpire(state, scheme, general);
    if (state.board.phase == Phase::OwnTurn)
        state.board.scheme = scheme;
    state.knownScenario = state.board.scenario;
    Playout playout;
    std::array<PerSide<int>, allOf<TaskKind>().size()> timesThisMonth{};
    while (!state.agenda.empty() && umpire.monthsGone() < monthsAheadIn(state.board.scenario->calendar)) {
        const Task &task = state.agenda.front();
        if (task.kind == TaskKind::BeginMonth)
            timesThisMonth = {};
        const auto kind = static_cast<std::uint64_t>(task.kind);
        const int time = 2 * timesThisMonth[kind][task.general]++ + static_cast<int>(task.general);
        state.generator =
            Generator::seeded(seed, (time * timesThisMonth.size() + kind) * monthsAhead + umpire.monthsGone());
        if (task.kind == TaskKind::HowToFight) {
            const Task fight = task;
            state.agenda.erase(state.agenda.begin());
            fightQuickly({state, state.board, *state.board.rules, umpire, fight});
            playout.fought = playout.fought || umpire.monthsGone() < monthsOfAScheme;
        } else {
            runStep(state, umpire);
        }
    }
    state.turnTo(general);
    playout.points = state.board.victoryPoints();
    state.turnTo(Side::Own);
    const int chances = chancesOn(state.board);
    playout.chances = general == Side::Own ? chances : certainty - chances;
    return playout;
}

} // namespace scoutmaster
