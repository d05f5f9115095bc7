#include "ui/guide/guidedexample.h"

#include <QRandomGenerator>

namespace scoutmaster {
namespace {

bool isTheMove(const Answer &answer, const ExampleMove &move)
{
    // The squadrons are all alike, so any two will do.
    if (answer.kind == PromptKind::Skirmish)
        return std::ranges::equal(answer.picks, move.picks, {}, &Option::verb, &Option::verb)
               && (answer.picks.empty() || answer.numbers == move.numbers);
    return std::ranges::is_permutation(answer.picks, move.picks);
}

} // namespace

GuidedExample::GuidedExample(GameDocument &document, QObject *parent)
    : QObject(parent),
      m_document(document),
      m_games{document.game()}
{
    document.setGuide(this);
}

void GuidedExample::next()
{
    if (const std::optional<ExampleMove> &move = lesson().move) {
        m_document.answer(m_document.prompt()->answer(move->picks, move->numbers));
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
    if (lesson().move && isTheMove(answer, *lesson().move))
        return {};
    return tr("You could in a game of your own, but the recorded dice follow Keilig. %1").arg(task());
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
