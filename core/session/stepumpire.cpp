#include "core/session/stepumpire.h"

#include "core/opponent/dice/diceenemy.h"

namespace scoutmaster {

StepUmpire::StepUmpire(State &state, std::vector<Answer> &answers, Preferences preferences)
    : Umpire(true),
      m_state(state),
      m_answers(answers),
      m_preferences(preferences)
{
}

Answer StepUmpire::ask(const Prompt &prompt)
{
    if (prompt.side == Side::Enemy)
        return diceEnemy(m_state.board, *this, prompt);
    return answerTo(prompt,
                    !prompt.isOptional()
                        || (prompt.kind == PromptKind::Draw ? m_preferences.drawsCards : m_preferences.placesMarkers));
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
        if (playerAnswers)
            throw Pause{prompt};
        m_answers.push_back(prompt.plainAnswer());
    }
    return m_answers[m_used++];
}

} // namespace scoutmaster
