#include "core/battle/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording battleWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofBattle, {
        {said::enemyPlan, Battle, Main, Phrase("{general}'s plan was to {plan}.")},
        {said::ownPlan, Battle, Detail, Phrase("Your officers mean to {plan}.")},
        {said::ownBound, Battle, Detail, Phrase("Move {move}, your bound: {pips}.")},
        {said::enemyBound, Battle, Detail, Phrase("Move {move}, the enemy's bound: {pips}.")},
        {said::charge, Battle, Detail, Phrase("A charge: {regiment} against {other}.")},
        {said::evades, Battle, Detail, Phrase("{regiment} will not wait for it.")},
        {said::rallied, Battle, Detail, Phrase("{regiment}: a base rallies.")},
        {said::notRallied, Battle, Detail, Phrase("{regiment}: a base will not rally.")},
        {said::officersRally, Battle, Detail, Phrase("{general}'s officers try to rally {bases}.")},
        {said::shooting, Battle, Detail, Phrase("Shooting costs you {own} cohesion, and the enemy {enemy}.")},
        {said::shootingRouts, Battle, Detail, Phrase("Shooting costs you {own} cohesion, and the enemy {enemy}. Bases routed: yours {own_routed}, his {enemy_routed}.")},
        {said::shootingHarmless, Battle, Detail, Phrase("The shooting does no harm.")},
        {said::melee, Battle, Detail, Phrase("In {melees} you lose {own} cohesion, and the enemy {enemy}.")},
        {said::meleeRouts, Battle, Detail, Phrase("In {melees} you lose {own} cohesion, and the enemy {enemy}. Bases routed: yours {own_routed}, his {enemy_routed}.")},
        {said::skirmishersOverrun, Battle, Detail, Phrase("Bases of skirmishers caught and destroyed: yours {own}, his {enemy}.")},
        {said::followUp, Battle, Detail, Phrase("The victors follow up with {bases}.")},
        {said::gunsCaptured, Battle, Main, Phrase("{general}'s foot capture a battery.")},
        {said::commanderEscapes, Battle, Detail, Phrase("In {general}'s army, a commander ({corps}) escapes the rout.")},
        {said::commanderFalls, Battle, Main, Phrase("In {general}'s army, a commander ({corps}) falls.")},
        {said::armyBreaks, Battle, Main, Phrase("On move {move}, {general}'s army breaks: its count is {count} against a limit of {limit}.")},
        {said::nightfall, Battle, Main, Phrase("Night falls, with your count at {own}% of your bases and the enemy's at {enemy}%.")},
        {said::pursuit, Battle, Main, Phrase("The pursuit, by {bases} of horse, takes {men} more men.")},
        {said::noPursuit, Battle, Detail, Phrase("No horse are in order to pursue.")},
        {said::moveOwnFirst, Battle, Detail, Phrase("Move {move}: you go first.")},
        {said::moveEnemyFirst, Battle, Detail, Phrase("Move {move}: the enemy goes first.")},
        {said::tubFilled, Battle, Detail, Phrase("Move {move}. Tokens in the tub: {count}.")},
        {said::token, Battle, Detail, Phrase("Out of the tub: {token} ({name}).")},
        {said::firstShot, Battle, Main, Phrase("The first blow is struck on move {move}.")},
        {said::fires, Battle, Detail, Phrase("Fire from {regiment}.")},
        {said::closingVolley, Battle, Detail, Phrase("The closing volley. Regiments that fire: {count}.")},
        {said::struckOut, Battle, Detail, Phrase("Struck out for {regiment}: {why}.")},
        {said::brigadierDecides, Battle, Detail, Phrase("The troops with {regiment} will {action}.")},
        {said::joinsBrigade, Battle, Detail, Phrase("Joining the brigade of {name}: {regiment}.")},
        {said::allQuiet, Battle, Detail, Phrase("All is quiet ahead.")},
        {said::somethingStirs, Battle, Detail, Phrase("Something stirs ahead of {regiment}.")},
        {said::eventHere, Battle, Detail, Phrase("There is an event.")},
        {said::card, Battle, Main, Phrase("The card is {card}: {event}.")},
        {said::cardForNobody, Battle, Detail, Phrase("The card is {card}, but nobody is left in hiding: {event}.")},
        {said::foundInHiding, Battle, Detail, Phrase("The one found in hiding was {regiment}.")},
        {said::enemyFound, Battle, Main, Phrase("The enemy is found: {regiment}, {men} men.")},
        {said::deserterTells, Battle, Main, Phrase("He says that about {men} men are still in hiding.")},
        {said::deserterKnowsNothing, Battle, Detail, Phrase("He says that the whole country is up, and nobody has counted them.")},
        {said::hiddenRolls, Battle, Detail, Phrase("Hidden regiments that showed themselves on move {move}: {count}.")},
        {said::showsItself, Battle, Main, Phrase("Out of hiding: {regiment}, {men} men.")},
        {said::arrivalRolls, Battle, Detail, Phrase("{general}'s regiments that come up on move {move}: {count}.")},
        {said::missesBattle, Battle, Main, Phrase("Too far behind to fight today: {regiment}.")},
        {said::ownArrive, Battle, Detail, Phrase("Your {road} brings {regiment}, {men} men.")},
        {said::enemyArrive, Battle, Detail, Phrase("The enemy's column on the {road}: {regiment}, {men} men.")},
        {said::ownBrigade, Battle, Main, Phrase("A brigade of yours comes up the {road}.")},
        {said::enemyBrigade, Battle, Main, Phrase("An enemy brigade comes down the {road}.")},
        {said::noBrigade, Battle, Detail, Phrase("No brigade comes for {general}.")},
        {said::generalComes, Battle, Main, Phrase("{general} is on the field.")},
        {said::messageSent, Battle, Main, Phrase("A rider goes back to your general, and will reach him on move {move}.")},
        {said::callUpWorks, Battle, Detail, Phrase("{general} gets his troops moving.")},
        {said::callUpFails, Battle, Detail, Phrase("{general}'s orders go astray.")},
        {said::closingFire, Battle, Detail, Phrase("The charge is met with fire from {regiment}.")},
        {said::gunsAbandoned, Battle, Main, Phrase("With no friend near, the crews of {regiment} run from {other}.")},
        {said::regimentRallies, Battle, Detail, Phrase("{regiment}: the ranks are restored.")},
        {said::regimentWillNotRally, Battle, Detail, Phrase("{regiment}: the men will not rally.")},
        {said::standsFirm, Battle, Detail, Phrase("{regiment}, {why}, stands firm.")},
        {said::givesGround, Battle, Detail, Phrase("{regiment}, {why}, gives ground.")},
        {said::hasNoGroundToGive, Battle, Detail, Phrase("{regiment}, {why}, has no ground to give, and loses a point of cohesion.")},
        {said::regimentBreaks, Battle, Main, Phrase("{regiment}, {why}, breaks and runs.")},
        {said::corpsBreaks, Battle, Main, Phrase("What is left of {general}'s command ({corps}) gives way.")},
        {said::pursues, Battle, Main, Phrase("{regiment} gallops off in pursuit.")},
        {said::heldInHand, Battle, Detail, Phrase("{regiment} is held back from the pursuit.")},
        {said::stillPursuing, Battle, Detail, Phrase("There is no sign yet of {regiment}.")},
        {said::pursuersReturn, Battle, Main, Phrase("{regiment} comes back from the pursuit.")},
        {said::countryRises, Battle, Main, Phrase("The sound of the guns brings the country out.")},
        {said::gunsLeftBehind, Battle, Main, Phrase("{regiment} cannot get away, and {men} more men are lost with it.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
