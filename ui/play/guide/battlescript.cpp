// The third example: giving orders in a battle.
#include "core/battle/forming.h"
#include "core/battle/orders.h"
#include "ui/common/text/wording.h"
#include "ui/play/guide/scripts.h"

namespace scoutmaster {

namespace {

bool formsShallow(const Battle &battle, const Option &order)
{
    return order.verb == Verb::Reform && arrayOf(order).formation == Formation::Shallow
           && order.facing == postOf(battle, option::reform.of(order)).facing;
}

bool advancesALine(const Battle &battle, const Option &order)
{
    return order.verb == Verb::Advance && order.square.y < 0
           && groupsOf(battle, Side::Own)[option::advance.of(order)].kind == GroupKind::Line;
}

bool charges(const Battle &battle, const Option &order)
{
    if (order.verb != Verb::Advance)
        return false;
    Battle trial = battle;
    return !clashesAfter(trial, groupsOf(battle, Side::Own)[option::advance.of(order)].bases,
                         {order.facing, order.square})
                .empty();
}

} // namespace

LessonScript battleScript()
{
    return {
        "battle",
        {},
        {
            {Text::tr("A small affair"),
             Text::tr(
                 "Keilig has two regiments of foot and his Life Guard, and von Steindorf as many. Any battle can be fought here, left to your officers, or taken to your own table."),
             Text::tr("Choose to fight it on screen."), ExampleMove{{{Verb::OnScreen}}}},
            {Text::tr("Drawing up"),
             Text::tr(
                 "Each block is a regiment: hatched pikes between sleeves of shot, or squadrons of horse. Before the battle you may drag it, turn it and choose its formation. Shallow horse overlap their enemy, but are sooner shaken."),
             Text::tr("Click the Life Guard, on the right. Under “Formation”, choose the shallow one."),
             ExampleMove{.suits = formsShallow}},
            {Text::tr("Pips"),
             Text::tr(
                 "In each of your bounds, each corps rolls a die for pips. An order costs a pip, or more far from the commander, so there are seldom enough for everyone."),
             Text::tr("Press the blue button to begin the battle."),
             ExampleMove{{{Verb::Done}}, {}, {{"pips", {6}}}, PromptKind::BattleOrders}},
            {Text::tr("The line advances"),
             Text::tr(
                 "Regiments that stand shoulder to shoulder go together for one order. Yellow squares show where they can get to. In your own battles you may drag further, and they will keep on toward that goal in later bounds."),
             Text::tr("Double-click the Blue Foot to take the whole line, and drag it forward to a yellow square."),
             ExampleMove{.suits = advancesALine}},
            {Text::tr("Charge!"),
             Text::tr(
                 "To charge, drag a regiment onto the enemy. Before you let go, the card gives the exact odds of each melee, with what counts for you and against you."),
             Text::tr("Drag the Life Guard onto the enemy's horse."), ExampleMove{.suits = charges}},
            {Text::tr("Fire and sword"),
             Text::tr(
                 "Shooting and melee need no orders. They follow when you end your bound, and then the enemy has his. Every die goes into the journal."),
             Text::tr("Press the blue button to end your bound."),
             ExampleMove{{{Verb::Done}}, {}, {}, PromptKind::BattleOrders}},
            {Text::tr("Nerve"),
             Text::tr(
                 "Ragged ranks show lost cohesion, which “Rally” may restore. A regiment that is worsted, struck in flank or sees a neighbour run must test its morale, and may flee. Horse who break their enemy may chase him off the field, unless the commander is with them. The bars beside the field show how near each army is to breaking."),
             Text::tr("Press “Play on”, and finish the battle.")},
        }};
}

} // namespace scoutmaster
