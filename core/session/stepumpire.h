// The umpire of a game in play: it repeats the answers so far, and pauses at the player's first new question.
// The dice enemy answers his own again each time.
#pragma once

#include "core/base/trials.h"
#include "core/campaign/agenda/state.h"
#include "core/session/seats.h"

namespace scoutmaster {

/// The dice that the player rolls himself. Sealed dice are always the program's.
enum class TypedDice { None, Own, All };
constexpr auto wordsOf(TypedDice)
{
    return words("typed_dice", "none", "own", "all");
}

struct Preferences {
    bool operator==(const Preferences &) const = default;

    TypedDice typedDice = TypedDice::None;
    bool placesMarkers = false;
    bool drawsCards = false; ///< And tokens, from a real pack and tub.
    Generalship opponent = Generalship::Plain;
    bool skirmishesOnTable = false;
    bool rollsPursuit = false; ///< After a battle on his table.
    Seats seats{};
};

struct GeneralsOrders;
/// What each general has written down, if anything. See core/opponent/generalsorders.h.
using OrdersInForce = PerSide<std::shared_ptr<const GeneralsOrders>>;

/// Thrown to abandon a step until the player has answered. It is no std::exception, so that nothing catches it by
/// accident.
struct Pause {
    Prompt prompt;
};

class StepUmpire : public Umpire
{
public:
    /// `answers` gains those that the preferences leave to the program, so that a change of preference
    /// cannot reopen a roll. It loses any that no longer fit their question, and all after. `orders` lose what
    /// those answers have carried out.
    StepUmpire(State &state, std::vector<Answer> &answers, OrdersInForce &orders, Preferences preferences);

    Answer ask(const Prompt &prompt) override;
    bool wantsOrdersListed(Side side) const override { return side == Side::Own; }
    const Answer *answerInHand() const override { return m_used < m_answers.size() ? &m_answers[m_used] : nullptr; }
    Generalship generalshipOf(Side side) const override
    {
        const bool isProgram = m_state.board.rival
                                   ? !isPerson(m_preferences.seats[side == Side::Own ? general() : opposite(general())])
                                   : side == Side::Enemy;
        return isProgram ? m_preferences.opponent : Generalship::Plain;
    }
    bool awaitsPost() const override { return m_preferences.seats.anyByPost(); }
    bool skirmishesOnTable() const override
    {
        return m_preferences.skirmishesOnTable && isPutToAPerson(PromptKind::SkirmishResult);
    }
    bool rollsPursuit() const override { return m_preferences.rollsPursuit; }
    int threads() const override { return m_workers.threads; }
    void thinkWith(Workers workers) { m_workers = std::move(workers); }
    void devise(Scheme &scheme) override;
    void noteDiscovery() override { ++m_rollsMade; }
    int rollsMade() const { return m_rollsMade; }

protected:
    void throwDice(Roll &roll) override;
    void enter(Entry entry) override;

private:
    Side general() const { return m_state.board.general(); }
    bool isPutToAPerson(PromptKind kind) const;
    /// For a side whose person is not asked, or that has none.
    Answer deputysAnswer(const Prompt &prompt);
    bool battleIsForTheTable() const;
    Answer answerTo(const Prompt &prompt, bool playerAnswers);

    State &m_state;
    std::vector<Answer> &m_answers;
    OrdersInForce &m_orders;
    Preferences m_preferences;
    Workers m_workers;
    std::size_t m_used = 0;
    int m_rollsMade = 0;
};

} // namespace scoutmaster
