// The published example of Keilig at Zell.
#include "core/campaign/skirmishing.h"
#include "core/contact/manoeuvres.h"
#include "ui/common/text/wording.h"
#include "ui/play/guide/scripts.h"

namespace scoutmaster {

namespace {

/// Both skirmishes begin alike: 400 men, urged on, against 750.
ExampleMove skirmishWithDice(GivenDice dice)
{
    dice.insert(
        {{"commitment", {2, 3}}, {"own_aggression", {1, 2}}, {"enemy_aggression", {1, 2}}, {"enemy_losses", {5}}});
    return {optionsFor(option::squadron, {0, 1}), {1}, std::move(dice)};
}

/// Three rounds in which nobody skirmishes, both hold, and their Actions fail.
ExampleMove quietRounds()
{
    ExampleMove move{.onTo = PromptKind::NextMonth};
    for (int round = 0; round < 3; ++round)
        for (const auto &[name, faces] :
             GivenDice{{"perception", {3, 4, 3, 4}}, {"enemy_choice", {5}}, {"action", {6, 6, 6, 6}}})
            std::ranges::copy(faces, std::back_inserter(move.dice[name]));
    return move;
}

QList<Lesson> firstMonth()
{
    return {
        {Text::tr("Two armies near Zell"),
         Text::tr(
             "You are Keilig, with {own} men and an ability of 4. In the same hex stands von Steindorf, who has {datum} on paper. Nobody knows his true strength, not even the program: dice decide it on the day of battle. Your one report says {estimate}."),
         Text::tr("Press the blue button on the right, “End the marching, and face the enemy”."),
         ExampleMove{{{Verb::Done}}}},
        {Text::tr("The field, and a skirmish"),
         Text::tr(
             "This is the ground between you, and any battle will be fought on it. Armies in contact play rounds: a skirmish if you wish, then a manoeuvre each. Only a skirmish brings you more reports."),
         Text::tr("Press the blue button, choose “Urge them on”, and skirmish with two squadrons (400 men)."),
         skirmishWithDice({{"own_clash", {6, 5, 3}},
                           {"enemy_clash", {4, 4, 3}},
                           {"reports", {6, 5, 1}},
                           {"reported_strength", {1, 4}},
                           {"own_losses", {3, 4}}})},
        {Text::tr("The clash, and the estimate"),
         Text::tr(
             "He sent {sent} men. Each side threw three dice, wanting them low: your 14 against his 11 is a marginal defeat, and gives him an edge of {edge} for this round. Even so you learn something: dice give you six new reports, which say 3,250. Weighed with your old one, they move the estimate to {estimate}."),
         Text::tr("Now you manoeuvre. Keilig waits to see what the enemy will do: press “Hold”."),
         ExampleMove{{option::manoeuvre(Manoeuvre::Hold)},
                     {},
                     {{"perception", {4, 5, 1, 2}},
                      {"enemy_choice", {3}},
                      {"action", {6, 6}},
                      {"targets", {10, 6, 8, 10, 2}},
                      {"rolls", {7, 9, 10, 7, 3}},
                      {"item_kind", {1, 4}}}}},
        {Text::tr("He seeks better ground"),
         Text::tr(
             "Dice choose for the enemy, by the odds as he sees them. At 1:2 he looked for better ground, and tried five sectors. Three tries passed, and he may keep two: his wood has grown large, and a farm has appeared."),
         Text::tr(
             "Each side's turn has two rounds, and nothing happens in the other three. Press “Send nobody”, and they all pass at once."),
         quietRounds()},
        {Text::tr("The month ends"),
         Text::tr(
             "Both armies held their ground, and his choices have shown him to be Steady. Reports, ground and range all carry over to next month. Press “All of it, with the dice”, under the news, to see every roll."),
         Text::tr("Press the blue button to begin the next month."),
         ExampleMove{{{Verb::Done}}, {}, {{"own_initiative", {6}}, {"enemy_initiative", {1}}}, PromptKind::Skirmish}},
    };
}

QList<Lesson> secondMonth()
{
    return {
        {Text::tr("A second skirmish"),
         Text::tr(
             "You have the first turn again, and stay where you are. With only {reports} the estimate is a poor one: the shaded band on the chart is where the truth will lie four times in five. More reports will narrow it."),
         Text::tr("Skirmish again with two squadrons (400 men), urged on."),
         skirmishWithDice({{"own_clash", {6, 5, 5}},
                           {"enemy_clash", {4, 3, 3}},
                           {"reports", {4, 4, 5, 6}},
                           {"reported_strength", {3, 4}},
                           {"own_losses", {3, 4, 5}}})},
        {Text::tr("Beaten, but wiser"),
         Text::tr(
             "A clear defeat, which gives him an edge of {edge}. But eight new reports say 5,000, so you now hold {reports} and the estimate is {estimate}. You still seem the stronger, and only his marsh and wood stand in your way."),
         Text::tr("Press “Lever him out”, to turn him out of that ground."),
         ExampleMove{
             {option::manoeuvre(Manoeuvre::LeverOut)}, {}, {{"perception", {3, 4, 3, 4}}, {"enemy_choice", {3}}}}},
        {Text::tr("Name the ground"),
         Text::tr(
             "He has chosen to dig in, but your manoeuvre comes first. Each item that you name gets one try. They are all named to begin with, and a click on the field lets one go or names it again."),
         Text::tr(
             "Click the farm to leave it out, so that the two marshes and two woods are named. Then press “Confirm”."),
         ExampleMove{optionsFor(option::item, {0, 1, 2, 3}), {}, {{"targets", {4, 7, 6, 4}}, {"rolls", {1, 7, 4, 8}}}}},
        {Text::tr("Two tries succeed"),
         Text::tr(
             "Each try rolls a D10 for a target, then another that must not exceed it. His edge made your 1, 7, 4 and 8 each {edge} worse, against targets of 4, 7, 6 and 4. So one marsh and one wood can go."),
         Text::tr("Keep both ticked, and press “Confirm”."),
         ExampleMove{
             optionsFor(option::item, {0, 2}),
             {},
             {{"range", {1, 2}}, {"meeting", {5}}, {"absence", {2, 2}}, {"accuracy", {5, 3}}, {"direction", {4}}}}},
        {Text::tr("The armies meet"),
         Text::tr(
             "An army that levers may blunder nearer than it meant to, and yours has: the range is now Battle. A die says how the armies meet. It was a 5, less his edge of {edge}, so both have time to deploy. Lower, and you would have been caught on the march.")},
        {Text::tr("The truth at last"),
         Text::tr(
             "Only now is his strength rolled. With {reports}, 6 or less on two dice would have proved the estimate right. An 8 makes it 20% out, and an even die says that he has fewer: {actual} men, and not {estimate}.")},
        {Text::tr("Where are the rest?"),
         Text::tr(
             "The missing men may be marching round your flank. The chance starts at 20%, falls by 10 as you expected the smaller army, and rises by 10 for his clear win: {chance}%. That is {each_move}% a move from the third to the seventh, and two dice would give their number, at {flankers} men a pip.")},
        {Text::tr("The battle is yours to fight"),
         Text::tr(
             "There the published example ends, with your {present} men facing his {actual}. From here the dice are free. This game is for practice, and is kept only if you use File ▸ Save As."),
         Text::tr(
             "Play on and fight the battle, or go to the start page (later, by File ▸ New Game) and begin a campaign. There you must first find the enemy: drag the horse's head beside your army onto the red markers, or ask your staff.")},
    };
}

} // namespace

LessonScript contactScript()
{
    // Two marshes on the far left and a wood on the far right.
    return {"keilig",
            {{"furnishing", {18, 18, 1, 1, 17, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
             {"own_initiative", {6}},
             {"enemy_initiative", {1}}},
            firstMonth() + secondMonth()};
}

} // namespace scoutmaster
