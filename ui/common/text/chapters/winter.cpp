#include "core/campaign/chapters/winter/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording winterWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofWinter, {
        {said::takesQuarters, Marches, Main, Phrase("{general} goes into winter quarters at {place}.")},
        {said::seeksQuarters, Marches, Main, Phrase("{general} makes for winter quarters at {place}.")},
        {said::keepsTheField, Marches, Main, Phrase("{general} keeps the field, winter or no.")},
        {said::quartersBeatenUp, Contact, Main, Phrase("{general} beats up {other}'s quarters at {place}, and takes or scatters {men} men.")},
        {said::spring, Calendar, Main, Phrase("Spring has come, and last year's reports are stale.")},
        {said::springDraft, Supply, Main, Phrase("The spring brings {general} {men} men.")},
        {said::newYear, Calendar, Main, Phrase("The war goes on, until {month}. A win now takes {target}.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
