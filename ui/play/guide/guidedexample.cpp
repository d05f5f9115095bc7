#include "ui/play/guide/guidedexample.h"

#include <QRandomGenerator>

namespace scoutmaster {
namespace {

bool isTheMove(const Game &game, const Answer &answer, const ExampleMove &move)
{
    if (move.suits)
        return answer.picks == answerFor(game, move).picks
               || (answer.picks.size() == 1 && move.suits(*game.view().battle, answer.picks.front()));
    // The squadrons are all alike, so any will do.
    if (answer.kind == PromptKind::Skirmish || answer.kind == PromptKind::Detach)
        return std::ranges::equal(answer.picks, move.picks, {}, &Option::verb, &Option::verb)
               && (answer.picks.empty() || answer.numbers == move.numbers);
    return std::ranges::is_permutation(answer.picks, answerFor(game, move).picks);
}

} // namespace

GuidedExample::GuidedExample(GameDocument &document, Example example)
    : m_document(document),
      m_lessons(exampleLessons(example)),
      m_games{document.game()}
{
    document.setGuide(this);
}

void GuidedExample::next()
{
    if (const std::optional<ExampleMove> &move = lesson().move) {
        m_document.answer(answerFor(m_document.game(), *move));
    } else if (!atEnd()) {
        m_games.push_back(m_document.game());
        emit lessonChanged();
    }
}

void GuidedExample::back()
{
    if (position() == 0)
        return;
    m_games.pop_back();
    showLatest();
}

void GuidedExample::setFree()
{
    m_document.setGuide(nullptr);
    m_document.replaceGame(m_document.game().withFreshDice(QRandomGenerator::global()->bounded(1'000'000)));
    emit ended();
}

QString GuidedExample::task() const
{
    return lesson().task.isEmpty() ? tr("Press “Next” to read on.") : lesson().task;
}

QString GuidedExample::objectionTo(const Answer &answer) const
{
    if (lesson().move && isTheMove(m_document.game(), answer, *lesson().move))
        return {};
    return tr("You could in a game of your own, but the lesson follows Keilig. %1").arg(task());
}

void GuidedExample::take(const Answer &answer)
{
    if (const QString objection = objectionTo(answer); !objection.isEmpty()) {
        // Puts back whatever he was dragging or had ticked.
        m_document.replaceGame(m_document.game());
        emit refused(objection);
    } else {
        // The dice of the tries fall to the items in their order on the field.
        Answer sorted = answer;
        std::ranges::sort(sorted.picks);
        Game game = m_document.game();
        playMove(game, sorted, *lesson().move);
        m_games.push_back(std::move(game));
        showLatest();
    }
}

void GuidedExample::showLatest()
{
    m_document.replaceGame(m_games.back());
    emit lessonChanged();
}

} // namespace scoutmaster
