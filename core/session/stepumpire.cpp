#include "core/session/stepumpire.h"

#include "core/opponent/cunning/general.h"
#include "core/opponent/dice/diceenemy.h"
#include "core/opponent/standingorders.h"
#include "core/session/overhearing.h"

namespace scoutmaster {

StepUmpire::StepUmpire(State &state, std::vector<Answer> &answers, OrdersInForce &orders, Preferences preferences)
    : Umpire(true),
      m_state(state),
      m_answers(answers),
      m_orders(orders),
      m_preferences(preferences)
{
}

Answer StepUmpire::ask(const Prompt &prompt)
{
    if (prompt.side == Side::Enemy)
        return diceEnemy(m_state.board, *this, prompt);
    // Nothing is recorded, so that the keeper still stands between two steps.
    if (prompt.kind == PromptKind::Post && !isPutToAPerson(prompt.kind))
        return prompt.plainAnswer();
    const bool optional = prompt.isOptional() || prompt.kind == PromptKind::PlaceFeints;
    return answerTo(prompt,
                    !optional
                        || (prompt.kind == PromptKind::Draw ? m_preferences.drawsCards : m_preferences.placesMarkers));
}

bool StepUmpire::isPutToAPerson(PromptKind kind) const
{
    using enum PromptKind;
    const Seats &seats = m_preferences.seats;
    if (seats.anyByPost())
        return (kind == Post || kind == TableResult) && (!m_state.board.rival || general() == seats.keeper());
    // A game that the program plays by itself stops for whoever watches it.
    if (seats[general()] != Seat::Here)
        return kind == NextMonth && general() == seats.keeper();
    // Those who share a computer agree how to fight, and the one whose turn it is answers for both.
    constexpr std::array ofBattle{TableResult, Deploy, BattleOrders};
    return !seats.shareAComputer() || m_state.board.phase == Phase::OwnTurn || std::ranges::count(ofBattle, kind) > 0
           || (m_state.battle && kind == Evade);
}

Answer StepUmpire::deputysAnswer(const Prompt &prompt)
{
    if (prompt.kind == PromptKind::Dice || prompt.isOptional())
        return prompt.plainAnswer();
    if (prompt.kind == PromptKind::HowToFight && awaitsPost())
        return prompt.answer({{battleIsForTheTable() ? Verb::OnTable : Verb::HandOver}});
    const Player standIn = staffWith({});
    std::shared_ptr<const GeneralsOrders> &written = m_orders[general()];
    if (!written)
        return standIn(viewOf(m_state), prompt);
    const auto left = std::make_shared<GeneralsOrders>(*written);
    written = left;
    return followOrders(*left, viewOf(m_state), prompt, standIn);
}

/// Either general may ask for that. It is settled on the keeper's board, since he will enter the result.
bool StepUmpire::battleIsForTheTable() const
{
    const Board &board = m_state.board;
    const auto asks = [&](Side side, ForceId army) {
        const ForceOrders *orders = m_orders[side] ? m_orders[side]->find(army) : nullptr;
        return orders && orders->conduct.onTable;
    };
    return isPutToAPerson(PromptKind::TableResult)
           && (asks(general(), m_state.engagement->army)
               || asks(opposite(general()), board.host(m_state.engagement->host)->counterpart));
}

void StepUmpire::devise(Scheme &scheme)
{
    const Seats &seats = m_preferences.seats;
    if (seats[general()] != Seat::Cunning && !(m_orders[general()] && m_orders[general()]->cunningStandIn))
        return;
    scheme = weighSchemes(viewOf(m_state).board, playoutsOf(seats.cunning), m_workers).front().scheme;
}

void StepUmpire::enter(Entry entry)
{
    if (!m_state.board.rival) {
        Umpire::enter(std::move(entry));
        return;
    }
    entry.sealed =
        entry.seenBy == Side::Enemy || std::ranges::count(entry.rolls, Roller::Sealed, &RecordedRoll::roller) > 0;
    std::optional<Entry> overheard = entry.seenBy || entry.sealed ? std::nullopt : asOverheard(entry, m_state.board);
    entry.seenBy = general();
    Umpire::enter(std::move(entry));
    if (overheard)
        Umpire::enter(std::move(*overheard));
}

void StepUmpire::throwDice(Roll &roll)
{
    const bool typed = roll.roller != Roller::Sealed && roll.roller != Roller::Program
                       && (m_preferences.typedDice == TypedDice::All
                           || (m_preferences.typedDice == TypedDice::Own && roll.roller == Roller::Own));
    const Answer answer =
        answerTo({.kind = PromptKind::Dice,
                  .question = Message(roll.about.empty() ? "dice" : "dice_for", {{"regiment", roll.about},
                                                                                 {"roll", Term{"roll", roll.name}},
                                                                                 {"count", roll.dice.count},
                                                                                 {"sides", roll.dice.sides}}),
                  .diceName = std::string(roll.name),
                  .dice = roll.dice},
                 typed);
    roll.typed = !answer.numbers.empty();
    for (int die = 0; die < roll.dice.count; ++die)
        roll.thrown[die] = roll.typed ? answer.numbers[die] : m_state.generator.roll(roll.dice.sides);
    ++m_rollsMade;
}

Answer StepUmpire::answerTo(const Prompt &prompt, bool playerAnswers)
{
    if (m_used < m_answers.size())
        m_answers[m_used] = prompt.located(m_answers[m_used]);
    if (m_used < m_answers.size() && !prompt.accepts(m_answers[m_used]))
        m_answers.resize(m_used);
    if (m_used == m_answers.size()) {
        if (playerAnswers && isPutToAPerson(prompt.kind))
            throw Pause{prompt};
        m_answers.push_back(deputysAnswer(prompt));
    }
    // To take back an order after seeing what the other general made of it is to take back a roll.
    if (m_state.board.rival && !isPutToAPerson(prompt.kind))
        noteDiscovery();
    return m_answers[m_used++];
}

} // namespace scoutmaster
