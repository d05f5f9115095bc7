#include "core/campaign/chapters/war/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording warWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofWar, {
        {said::weather, Calendar, Main, Phrase("The weather is {weather}.")},
        {said::harvest, Calendar, Main, Phrase("The harvest is in, and the eaten country can feed an army again.")},
        {said::lineCut, Supply, Main, Phrase("{general}'s supply line is cut at {place}.")},
        {said::wastage, Supply, Detail, Phrase("{general} is supplied at {place}, and loses {men} men to sickness and desertion (usually {percent}%).")},
        {said::wastageUnsupplied, Supply, Main, Phrase("{general} is {fare} at {place}, and loses {men} men to sickness and desertion (usually {percent}%).")},
        {said::draft, Supply, Main, Phrase("A draft of {men} men joins {general}. Your estimate rises to {after}, and your news of him now counts as {reports}.")},
        {said::hurt, Supply, Detail, Phrase("Of {general}'s losses, {men} men are stragglers or lightly hurt, and will rejoin while he is supplied.")},
        {said::hurtRejoin, Supply, Main, Phrase("{men} stragglers and lightly hurt rejoin {general}.")},
        {said::prisonersEnlist, Supply, Main, Phrase("{men} prisoners take service with {general}.")},
        {said::levy, Supply, Main, Phrase("On news of the defeat, {place} raises a levy of {men} men for {general}.")},
        {said::nextHostComes, Supply, Detail, Phrase("The enemy has sent for his next host, and it is ready.")},
        {said::nextHostWaits, Supply, Main, Phrase("The enemy has sent for his next host, but it is not ready yet.")},
        {said::hostsJoin, Marches, Main, Phrase("{other} joins {general} at {place}. Together they have about {men} men.")},
        {said::forcedMarch, Marches, Main, Phrase("{general} forces the march, and {men} of his foot fall out.")},
        {said::slipsAway, Marches, Main, Phrase("{general} slips away from {place} by night, at the cost of a rearguard of {men} men.")},
        {said::fallsOn, Contact, Main, Phrase("{general} falls on {other}: the range is Close at once.")},
        {said::fallsOnUnawares, Contact, Main, Phrase("{general} falls on {other}, and takes him unawares: the range is Close at once.")},
        {said::garrisonLeft, Centres, Main, Phrase("{general} leaves {men} men to hold {place}.")},
        {said::garrisonDrawn, Centres, Main, Phrase("{general} draws {men} men out of {place}.")},
        {said::leftUnheld, Centres, Main, Phrase("Too few are left to hold {place}, and it turns neutral.")},
        {said::hostSeeksAlly, Marches, Main, Phrase("{general} thinks himself too weak alone, and makes for the other host.")},
        {said::hostRaids, Marches, Main, Phrase("{general} means to cut your supply line at {place}.")},
        {said::hostDoesNotRaid, Marches, Detail, Phrase("{general} could cut your supply line at {place}, but lets the chance go.")},
        {said::hostAwaitsDrafts, Marches, Main, Phrase("{general} stays where he is, to wait for his drafts.")},
        {said::hostWillNotWait, Marches, Detail, Phrase("{general} will not wait for his drafts.")},
        {said::alarm, Calendar, Main, Phrase("{alarm}")},
        {said::convoysRaided, Supply, Main, Phrase("{general}'s convoys are raided, and no draft gets through.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
