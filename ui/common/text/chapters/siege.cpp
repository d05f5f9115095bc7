#include "core/campaign/chapters/siege/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording siegeWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofSiege, {
        {said::siegeOpens, Centres, Main, Phrase("{general} sits down before {place}, which has victuals for {weeks}.")},
        {said::garrisonReported, Centres, Detail, Phrase("You put the garrison of {place} at {men} men, on {reports}.")},
        {said::garrisonCounted, Centres, Main, Phrase("The garrison of {place} proves to be {men} men. You expected {estimate}.")},
        {said::battered, Centres, Detail, Phrase("The walls of {place} are battered: damage {damage} of {walls}.")},
        {said::wallsShaken, Centres, Main, Phrase("The walls of {place} are shaken: damage {damage} of {walls}.")},
        {said::breachMade, Centres, Main, Phrase("The breach at {place} is practicable.")},
        {said::blockaded, Centres, Detail, Phrase("{place} is blockaded, and has victuals for {weeks}.")},
        {said::victualsShort, Centres, Main, Phrase("Victuals run short in {place}: {weeks} more.")},
        {said::starvedOut, Centres, Main, Phrase("{place} has eaten its last bread, and opens its gates.")},
        {said::summonsRefused, Centres, Main, Phrase("{general} summons {place}, and is refused.")},
        {said::yields, Centres, Main, Phrase("{place} surrenders to {general} after {weeks}, and its garrison are prisoners.")},
        {said::yieldsOnTerms, Centres, Main, Phrase("{place} yields to {general} after {weeks}, with the honours of war.")},
        {said::asksForTerms, Centres, Main, Phrase("You give up {place}, with the honours of war.")},
        {said::gatesOpened, Centres, Main, Phrase("Nobody is left to man the walls of {place}.")},
        {said::governorTemper, Centres, Main, Phrase("The governor of {place} has shown himself {temper}.")},
        {said::marchesOut, Centres, Main, Phrase("{men} men march out to join {general}.")},
        {said::marchesOutToPlace, Centres, Main, Phrase("{men} men march out to {place}.")},
        {said::sacked, Centres, Main, Phrase("{place} is sacked, and the country round hears of it.")},
        {said::sallySucceeds, Centres, Main, Phrase("The garrison of {place} sallies, kills {men} men and spoils the week's work.")},
        {said::sallyFails, Centres, Main, Phrase("The garrison of {place} sallies, and is beaten back with the loss of {men} men.")},
        {said::marchesToRelieve, Marches, Main, Phrase("{general} marches to relieve {place}.")},
        {said::keepsTheLines, Centres, Main, Phrase("{general} keeps up the siege of {place}, which takes {men} men from any battle.")},
        {said::leftInTheLines, Battle, Main, Phrase("{men} men stay in the lines before {place}.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
