#include "ui/play/guide/lessons.h"

#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "ui/common/text/wording.h"

#include "core/base/umpire/options.h"
#include "core/campaign/chapters/war/supply.h"
#include "ui/play/guide/scripts.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/maptips.h"
#include <QFile>

namespace scoutmaster {
namespace {

LessonScript scriptOf(Example example)
{
    return example == Example::Contact ? contactScript() : example == Example::Supply ? supplyScript() : battleScript();
}

void feedDice(Game &game, GivenDice &dice)
{
    while (game.prompt() && game.prompt()->kind == PromptKind::Dice) {
        // Dice that the example does not record, such as a wood's exact place, come from the seed.
        std::deque<int> &left = dice[game.prompt()->diceName];
        const auto end = left.begin() + (countOf(left) < game.prompt()->dice.count ? 0 : game.prompt()->dice.count);
        game.answer(game.prompt()->answer({}, {left.begin(), end}));
        left.erase(left.begin(), end);
    }
}

bool goesAsTold(Game game, const QList<Lesson> &lessons)
{
    for (const Lesson &lesson : lessons) {
        if (lesson.needs && !lesson.needs(game.view().board))
            return false;
        if (!lesson.move)
            continue;
        const Answer answer = answerFor(game, *lesson.move);
        if (!game.prompt()->accepts(answer))
            return false;
        playMove(game, answer, *lesson.move);
    }
    return true;
}

} // namespace

QList<Lesson> exampleLessons(Example example)
{
    return scriptOf(example).lessons;
}

Game exampleGame(Example example)
{
    const LessonScript script = scriptOf(example);
    QFile file(":/guide/" + script.scenario + ".toml");
    file.open(QIODevice::ReadOnly);
    const auto scenario = readScenario(file.readAll().toStdString());
    const auto rules = layOver(standardRules(), scenario->texts.tables);
    const bool hasSealedDice =
        std::ranges::any_of(script.lessons, [](const Lesson &lesson) { return bool(lesson.needs); });
    // The first seed with which they fall as the lessons tell.
    constexpr int lastSeed = 200;
    for (int seed = 1;; ++seed) {
        Game game(scenario, rules, seed, {TypedDice::All});
        GivenDice opening = script.opening;
        feedDice(game, opening);
        if (!hasSealedDice || seed == lastSeed || goesAsTold(game, script.lessons))
            return game;
    }
}

Answer answerFor(const Game &game, const ExampleMove &move)
{
    const Prompt &prompt = *game.prompt();
    if (move.stack) {
        const Board &board = game.view().board;
        return prompt.answer(
            {dropOf(board, prompt, board.forces.back().id, move.stack(board)).order.value_or(Option{Verb::Search})});
    }
    if (!move.suits)
        return prompt.answer(move.picks, move.numbers);
    std::vector<Option> suitable;
    std::ranges::copy_if(prompt.options, std::back_inserter(suitable),
                         [&](const Option &option) { return move.suits(*game.view().battle, option); });
    // The furthest forward, and then the straightest.
    return suitable.empty() ? prompt.plainAnswer()
                            : prompt.answer({std::ranges::min(suitable, {}, [](const Option &option) {
                                  return std::pair(option.square.y, std::abs(option.square.x));
                              })});
}

void playMove(Game &game, const Answer &answer, const ExampleMove &move)
{
    GivenDice dice = move.dice;
    game.answer(answer);
    feedDice(game, dice);
    while (move.onTo && game.prompt() && game.prompt()->kind != move.onTo) {
        game.answer(game.prompt()->plainAnswer());
        feedDice(game, dice);
    }
}

QString withFigures(QString text, const Game &game)
{
    const Board &board = game.view().board;

    const auto put = [&](const char *name, int value) { text.replace(name, number(value)); };
    put("{own}", board.ownMen());
    put("{wasted}", -board.ledger.menBy(Fate::Wastage));
    put("{wastage}", supplyOf(board, board.forces.front()).wastage);
    if (isApproached(board))
        text.replace("{due}", monthName(*board.scenario, monthOfBlow(board)));
    if (board.hosts.empty())
        return text;
    const Host &host = board.hosts.front();
    const StrengthBand band = likelyStrength(*board.rules, host.intelligence());
    text.replace("{band}", bandText(band));
    put("{draft}", host.history.back().batch.strength);
    put("{datum}", host.datum);
    put("{estimate}", host.estimate());
    put("{sent}", host.largestSent);
    put("{edge}", host.contact ? -host.contact->edge : 0);

    if (const std::optional<Engagement> &battle = game.view().meeting) {
        put("{present}", menIn(battle->regiments.own));
        put("{actual}", menIn(battle->regiments.enemy));
        put("{chance}", battle->flanks.chance);
        put("{each_move}", battle->flanks.eachMove);
        put("{flankers}", flankersFor(battle->flanks, 1));
    }
    return text.replace("{reports}", counted("reports", reportsIn(host.batches)));
}

} // namespace scoutmaster
