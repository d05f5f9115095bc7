#include "core/campaign/chapters/story/saidlist.h"
#include "ui/common/text/chapters/lines.h"

namespace scoutmaster {

Wording storyWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofStory, {
        {said::hasBent, People, Detail, Phrase("{officer} is {bent}.")},
        {said::showsBent, People, Main, Phrase("{officer} proves to be {bent}.")},
        {said::commands, People, Detail, Phrase("{officer} commands {regiment}.")},
        {said::promoted, People, Main, Phrase("{officer} is given the command of {regiment}.")},
        {said::governs, People, Detail, Phrase("{officer} is governor of {place}.")},
        {said::succeeds, People, Main, Phrase("{officer} (SA {ability}) takes over the army of {other}.")},
        {said::officerUnhurt, People, Detail, Phrase("{officer} comes through unhurt.")},
        {said::officerWounded, People, Main, Phrase("{officer} is wounded at {place}.")},
        {said::officerTaken, People, Main, Phrase("{officer} is taken prisoner at {place}.")},
        {said::officerKilled, People, Main, Phrase("{officer} is killed at {place}.")},
        {said::governorLeaves, People, Detail, Phrase("{officer} hands over the keys of {place}, and goes free.")},
        {said::officerMends, People, Main, Phrase("{officer} is fit for duty again.")},
        {said::officerLingers, People, Detail, Phrase("{officer} is not yet mended.")},
        {said::exchanged, People, Main, Phrase("{officer} is exchanged for {other}.")},
        {said::ransomed, People, Main, Phrase("{officer} is ransomed.")},
        {said::stillCaptive, People, Detail, Phrase("{officer} is still a prisoner.")},
        {said::orderMisread, People, Main, Phrase("{general} misreads his orders, and loses {points} of march.")},
        {said::orderArrives, People, Detail, Phrase("{general} has his orders in good time.")},
        {said::coloursTaken, People, Main, Phrase("{regiment} takes a colour from {other}.")},
        {said::coloursLost, People, Main, Phrase("{other} loses a colour to {regiment}.")},
        {said::seasoned, People, Main, Phrase("Service has told on {regiment}, whose quality is now {quality}.")},
        {said::diluted, People, Main, Phrase("{regiment} is so full of recruits that its quality is now {quality}.")},
        {said::noEvent, People, Detail, Phrase("There is no event this month.")},
        {said::event, People, Main, Phrase("{title}: {tale}")},
        {said::eventOutcome, People, Main, Phrase("{tale}")},
        {said::eventLoses, People, Main, Phrase("{general} loses {men} men by it.")},
        {said::eventGains, People, Main, Phrase("{general} gains {men} men by it.")},
        {said::eventReports, People, Main, Phrase("Your estimate of {general} is now {after}, on {reports}.")},
        {said::eventMarkers, People, Main, Phrase("That leaves {markers} at {place}.")},
        {said::eventSiege, People, Main, Phrase("{place} has victuals for {weeks}, and damage {damage} of {walls}.")},
        {said::eventGarrison, People, Main, Phrase("The garrison of {place} changes by {change}%.")},
        {said::eventMarch, People, Main, Phrase("{general} has {points} of march this month.")},
        {said::eventSeasoning, People, Detail, Phrase("{regiment}: seasoning {change}.")},
        {said::eventWound, People, Detail, Phrase("{officer} is laid up.")},
    });
    // clang-format on
    return {lines};
}

} // namespace scoutmaster
