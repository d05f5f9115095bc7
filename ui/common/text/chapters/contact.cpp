#include "core/contact/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording contactWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofContact, {
        {said::fieldFurnished, Contact, Detail, Phrase("The ground between them holds {items} of terrain.")},
        {said::skirmishCommitted, Contact, Main, Phrase("You send {own} men to skirmish, and the enemy {enemy}.")},
        {said::skirmishAggression, Contact, Detail, Phrase("Your men are {own}; his are {enemy}.")},
        {said::skirmishDrawn, Contact, Main, Phrase("The skirmish is inconclusive.")},
        {said::skirmishWon, Contact, Main, Phrase("You win a {outcome} victory, by {gap}: your edge is {edge}.")},
        {said::skirmishLost, Contact, Main, Phrase("You suffer a {outcome} defeat, by {gap}: his edge is {edge}.")},
        {said::reportsGained, Contact, Detail, Phrase("Your men bring in {reports} of {men} men.")},
        {said::skirmishBloodless, Contact, Detail, Phrase("Neither side has losses to speak of.")},
        {said::skirmishLosses, Contact, Main, Phrase("You lose {own} men, and the enemy {enemy}.")},
        {said::temperKnown, Contact, Main, Phrase("{general} has shown himself {temper}.")},
        {said::digsIn, Contact, Main, Phrase("{general} digs in on {sector}.")},
        {said::worksComplete, Contact, Detail, Phrase("{general} has dug all the works that he can man.")},
        {said::seeksGround, Contact, Detail, Phrase("{general} seeks better ground: {passed} of {count} tries succeed.")},
        {said::levers, Contact, Detail, Phrase("{general} levers at the ground: {passed} of {count} tries succeed.")},
        {said::nothingToLever, Contact, Detail, Phrase("{general} has no ground to lever at.")},
        {said::tryAdd, Contact, Detail, Phrase("{sector}: it needs {target} or less, gets {roll}, and {result}.")},
        {said::tryFull, Contact, Detail, Phrase("{sector} has no room for more.")},
        {said::tryRemove, Contact, Detail, Phrase("{item} on {sector}: it needs {target} or less, gets {roll}, and {result}.")},
        {said::itemAdded, Contact, Main, Phrase("New ground on {sector}: {item}.")},
        {said::itemGrows, Contact, Main, Phrase("A large feature forms on {sector}: {item}.")},
        {said::itemRemoved, Contact, Main, Phrase("Gone from {sector}: {item}.")},
        {said::flanksSafe, Battle, Detail, Phrase("No men are missing who could be marching round a flank.")},
        {said::flankShortfall, Battle, Detail, Phrase("{men} of the men you expected are not in sight: about {percent}%.")},
        {said::flankChange, Battle, Detail, Phrase("Change to the chance of outflanking: {change} ({cause}).")},
        {said::flankThreat, Battle, Main, Phrase("The chance that you are outflanked is {chance}%, or {each_move}% on each of moves {first_flank_move} to {last_flank_move}.")},
        {said::noFlankers, Battle, Detail, Phrase("Move {move}: the flanks are quiet.")},
        {said::flankers, Battle, Main, Phrase("Move {move}: {men} of the enemy appear on a flank.")},
        {said::landLies, Contact, Detail, Phrase("The field takes its shape from the country round it: {terrain}.")},
        {said::landIsPlain, Contact, Detail, Phrase("No ridge, hedge or ditch crosses the field.")},
        {said::tableSkirmishWon, Contact, Main, Phrase("On your table you win a {outcome} victory: your edge is {edge}.")},
        {said::tableSkirmishLost, Contact, Main, Phrase("On your table you suffer a {outcome} defeat: his edge is {edge}.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
