// The guided examples, as scripts: what is said, what is done, and the dice that fall.
#pragma once

#include "core/base/umpire/givendice.h"
#include "core/session/game.h"

#include <QList>
#include <QString>
#include <functional>

namespace scoutmaster {

enum class Example {
    Contact, ///< The published example of Keilig at Zell.
    Supply,
    Battle
};

/// What Keilig did at one prompt.
struct ExampleMove {
    std::vector<Option> picks{};
    std::vector<int> numbers{};
    GivenDice dice{};
    /// Plain answers follow the move until this prompt is open.
    std::optional<PromptKind> onTo{};
    /// In place of `picks`, where any of several orders will do.
    std::function<bool(const Battle &, const Option &)> suits{};
    /// Likewise: the stack at which the scouts are dragged.
    std::function<LocationId(const Board &)> stack{};
};

struct Lesson {
    QString title;
    /// What has just happened, and why. Its figures are in braces, for withFigures().
    QString told;
    QString task{};
    /// None for a lesson that is only read.
    std::optional<ExampleMove> move{};
    /// What the sealed dice, which no script can give, must have brought about.
    std::function<bool(const Board &)> needs{};
};

QList<Lesson> exampleLessons(Example example);

/// At the first lesson. It asks for every die, so that playMove() can give the recorded ones.
Game exampleGame(Example example);

/// The move as an answer to the open prompt.
Answer answerFor(const Game &game, const ExampleMove &move);
/// Answers, feeds in the move's dice, and plays on to the next decision of the example.
void playMove(Game &game, const Answer &answer, const ExampleMove &move);

/// Fills in a lesson's figures from the game, so that it can only say what the rules gave.
QString withFigures(QString text, const Game &game);

} // namespace scoutmaster
