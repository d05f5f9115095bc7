#include "ui/common/text/catalogue.h"

namespace scoutmaster {

const Catalogue &questions()
{
    // clang-format off
    static const Catalogue catalogue = withChapters(&Wording::questions, {
        {"dice", Phrase("{roll}: roll {count}D{sides}.")},
        {"place_marker", Phrase("A new marker arrives. Drag it to one of the lit places.")},
        {"centre_search", Phrase("Click a lit stack to have the centre beside it search, at a cost of {points} of loyalty there.")},
        {"orders", Phrase("Drag an army to march it. To send scouts, drag a horse's head onto a stack (a red question mark).")},
        {"detach", Phrase("Which squadrons shall {general} send out?")},
        {"split", Phrase("Which regiments go with {general} (ability {ability})?")},
        {"screen", Phrase("Your scouts ({squadrons}) halt at {place}. Click a lit stack to search it, if they can pass the enemy's screen.")},
        {"scout_loss", Phrase("Which squadron loses {men} men?")},
        {"table_losses", Phrase("What did the skirmish cost your scouts?")},
        {"men_lost", Phrase("{regiment}")},
        {"scouts_attacked", Phrase("{general} attacks your scouts. Either way, they will then fall back.")},
        {"intercept", Phrase("{other} is marching past you at {place}. Shall {general} try to intercept him?")},
        {"army_falls_back", Phrase("{general} must fall back. Click one of the lit places.")},
        {"scouts_fall_back", Phrase("The scouts must fall back. Click one of the lit places.")},
        {"skirmish", Phrase("Will you skirmish with {general}? It brings reports, and the winner gains an edge.")},
        {"shift", Phrase("Aggression")},
        {"manoeuvre", Phrase("The range is {range}, and your edge is {edge}. Choose your manoeuvre.")},
        {"name_items", Phrase("Click the terrain that you will try to turn him out of.")},
        {"choose_sectors", Phrase("Choose where to add terrain ({most} at most).")},
        {"choose_items", Phrase("Choose which terrain to remove ({most} at most).")},
        {"place_item", Phrase("Drag the new {item} into place on {sector}.")},
        {"place_works", Phrase("Drag your works into place in your own row.")},
        {"table_result", Phrase("The battle at {place} waits on your table. Print the briefing, fight it when you like, then enter the result.")},
        {"flankers_came", Phrase("Flankers who arrived")},
        {"flankers_lost", Phrase("Flankers lost")},
        {"next_month", Phrase("{month} is over.")},
        {"how_to_fight", Phrase("Both armies are deployed. How will you fight?")},
        {"deploy", Phrase("Accept this deployment, or drag your regiments to change it. Click one to set its facing, formation and corps.")},
        {"battle_orders", Phrase("Move {move} of {count}. Drag your troops as far as you like, or onto an enemy to attack him.")},
        {"evade", Phrase("{other} charges {regiment}, who may evade. If they do, they lose their shot.")},
        {"battle_over", Phrase("The battle is over: {outcome}.")},
        {"dice_for", Phrase("{roll} ({regiment}): roll {count}D{sides}.")},
        {"how_to_encounter", Phrase("This is an encounter: the enemy may be anywhere. How will you fight?")},
        {"strict_rules", Phrase("Tick any of the strict, published rules that you want.")},
        {"feel_forward", Phrase("Move {move} of {count}. Drag your troops forward, as far as you like, to explore.")},
        {"leader_token", Phrase("Move {move} of {count}. Each bright regiment has {actions} actions: move, fire, reload or rally.")},
        {"command_token", Phrase("Move {move} of {count}. Your command token gives one regiment {actions} actions, or carries one order.")},
        {"draw_card", Phrase("Draw a card from your pack.")},
        {"draw_token", Phrase("Draw a token from your tub.")},
        {"call_up", Phrase("{general} has your message. On which road shall he try to bring troops up?")},
        {"table_umpire", Phrase("Move {move} of {count}. Move your figures, and ask the umpire for what you need.")},

        {"skirmish_result", Phrase("The skirmish waits on your table: {own} of your men against {enemy} of his horse.")},
        {"skirmishers_lost", Phrase("The skirmishers")},
    });
    // clang-format on
    return catalogue;
}

} // namespace scoutmaster
