// The second example: scouting, supply, the muster and the fog.
#include "core/map/hexgrid.h"
#include "ui/common/text/wording.h"
#include "ui/play/guide/scripts.h"

namespace scoutmaster {

LessonScript supplyScript()
{
    const HexGrid grid{10, 7};
    const auto at = [&](int column, int row) { return grid.idOf({column, row}); };
    const ForceId army(0);
    const ForceId scouts(1);
    // A lost host's location is its likeliest stack.
    const auto likeliest = [](const Board &board) { return board.hosts.front().location; };
    const auto isInDoubt = [](const Board &board) {
        return board.month == 1 && board.forces.size() == 2 && board.stacks.size() > 1 && board.hosts.front().hiding;
    };
    const auto isFound = [](const Board &board) { return board.month == 1 && board.hosts.front().isOnMap(); };
    return {
        "supply",
        {{"weather", {4, 5}}, {"host_goal", {2}}, {"own_initiative", {1}}, {"enemy_initiative", {6}}},
        {
            {Text::tr("A rumour in the rear"),
             Text::tr(
                 "Keilig has pushed on to Zell with {own} men. His bread comes up the road from Gustavburg, along the string of gold dots. But a stack of two markers, a possible enemy, sits on the bridge and cuts it. He must forage, and will lose about {wastage}% of his men a month."),
             Text::tr("Press “Send out scouts…”."), ExampleMove{{{Verb::Detach, army}}}},
            {Text::tr("A strong party"),
             Text::tr(
                 "Scouts are squadrons of your own horse, and are missed if a battle comes while they are away. The more that go, the likelier they are to get through. A party of three may even ride on to a second stack. In your own game, one drag from the horse's head beside the army sends it."),
             Text::tr("Tick three squadrons, and press “Send them out”."),
             ExampleMove{optionsFor(option::squadron, {0, 1, 2})}},
            {Text::tr("Ride for the bridge"),
             Text::tr(
                 "While you drag a force, a card shows what the move will cost and what may come of it. Scouts halt beside a stack, never on it."),
             Text::tr("Drag the scouts onto the stack at the bridge, west of Zell."),
             ExampleMove{{{Verb::March, scouts, at(5, 4)}}}},
            {Text::tr("The line is open"),
             Text::tr(
                 "A stack with scouts beside it cuts nothing, so the bread is moving already. To learn what is there they must pass the enemy's screen, and then search. The bar on the right gives the odds."),
             Text::tr("Press the blue button to search."),
             ExampleMove{{{Verb::Search, scouts, at(4, 4)}}, {}, {{"screen", {2, 3, 3}}, {"search", {5, 6, 4}}}}},
            {Text::tr("A trail"),
             Text::tr(
                 "Only a rumour: the bridge is clear, and the army will lose only about {wastage}% a month. But the red arrow says that a host is on its way, and markers gather along its road. Unless you find it, it strikes in {due}, whole and by surprise."),
             Text::tr("The scouts still have points. Drag them onto the stack in the forest."),
             ExampleMove{.dice = {{"screen", {2, 3, 3}}, {"search", {1, 2, 2}}, {"reported_strength", {3, 3}}},
                         .onTo = PromptKind::ScoutsAttacked,
                         .stack = [](const Board &board) { return board.stacks.front().location; }}},
            {Text::tr("Found early"),
             Text::tr(
                 "It is von Steindorf, and your scouts have caught him still mustering, with only {datum} men on paper. They put him at {estimate}, on {reports}. Now he turns on them."),
             Text::tr("They have done their work. Press “Evade”."),
             ExampleMove{{{Verb::Evade}}, {}, {{"screen", {2, 3, 3}}}, PromptKind::Orders}},
            {Text::tr("What a month costs"),
             Text::tr(
                 "The scouts got clean away. You could march on him now, but you know almost nothing: he probably has {band}. Keilig waits, to see what that costs."),
             Text::tr("Press “End the turn”."),
             ExampleMove{{{Verb::Done}}, {}, {{"sickness", {4, 3}}, {"draft", {4}}}, PromptKind::NextMonth}},
            {Text::tr("He grows, and you shrink"),
             Text::tr(
                 "Sickness and desertion took {wasted} of your men. He lost some too, but a draft of {draft} joined him: see the red triangle on the chart. Each draft also halves your reports, since they describe a smaller army."),
             Text::tr("Press the blue button to begin the next month."),
             ExampleMove{{{Verb::Done}},
                         {},
                         {{"weather", {4, 5}}, {"own_initiative", {1}}, {"enemy_initiative", {6}}},
                         PromptKind::Orders}},
            {Text::tr("Touch is lost"),
             Text::tr(
                 "He moved first, and has slipped out of sight. His faded counter is where you last saw him. He is behind one of the shields, and each shows its true chance. Left alone, he may come out of the fog where you least want him."),
             Text::tr("Drag the scouts onto the shield with the best chance."),
             ExampleMove{.dice = {{"screen", {2, 3, 3}}, {"reported_strength", {3, 4}}},
                         .onTo = PromptKind::Orders,
                         .stack = likeliest},
             isInDoubt},
            {Text::tr("Strike now, or learn more?"),
             Text::tr(
                 "There he is again. You have {own} men, and he has {band}. Reach him with two points unspent, and you may fall on him before the next draft. Or approach as usual, and skirmish for reports while he grows. The council of war will give the chance of each."),
             Text::tr("Press “Play on”, and the choice is yours. This game is kept only if you use File ▸ Save As."),
             {},
             isFound},
        }};
}

} // namespace scoutmaster
