#include "core/campaign/chapters/invasion/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording invasionWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofInvasion, {
        {said::living, Supply, Main, Phrase("From now on, {general} will {living}.")},
        {said::plunders, Supply, Main, Phrase("{general}'s men plunder the country round {place}.")},
        {said::rising, Scouting, Main, Phrase("The country about {centre} rises, and gathers at {place}.")},
        {said::noRising, Scouting, Detail, Phrase("The country about {centre} stays quiet.")},
        {said::ownDraft, Supply, Main, Phrase("A draft of {men} men comes up the line to {general}.")},
        {said::attacksTheHungry, Marches, Main, Phrase("{general} hears that {other} is hungry, and marches to attack him.")},
        {said::attacksMustered, Marches, Main, Phrase("{general} has all the men that he will get, and marches to attack {other}.")},
        {said::shadows, Marches, Main, Phrase("{general} keeps {other} in sight, and plays for time.")},
        {said::strengthens, Centres, Main, Phrase("{general} throws {men} men into {place}.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
