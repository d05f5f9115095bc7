#include "core/campaign/chapters/fog/saidlist.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

namespace {

OptionText fogOption(const Board &, const Prompt &, const Option &, const Force *)
{
    return {};
}

QString fogTableNote(TableId id)
{
    switch (id) {
    case TableId::Approach: return Text::tr("While a host is on its way, a search does not add for earlier hosts.");
    case TableId::Touch: return Text::tr("A host that ends its march in a centre that is not its own is always seen.");
    default: return {};
    }
}

} // namespace

Wording fogWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofFog, {
        {said::hostOnItsWay, Scouting, Main, Phrase("A host is said to be on its way from {from} toward {place}.")},
        {said::rumoursFade, Scouting, Main, Phrase("The other rumours die away.")},
        {said::hostStrikes, Scouting, Main, Phrase("Nobody has found the enemy, and he comes down on {place} from {from} with every man.")},
        {said::touchLost, Scouting, Main, Phrase("You have lost touch with {general}, who was last seen at {place}.")},
        {said::mayBeAt, Scouting, Detail, Phrase("{general} may be at {place}: {percent}%.")},
        {said::trailGoesCold, Scouting, Main, Phrase("There is no sign of {general} at {place}.")},
        {said::hostReappears, Scouting, Main, Phrase("{general} is seen again, at {place}.")},
        {said::trulyAt, Marches, Main, Phrase("{general} is truly at {place}.")},
        {said::supposedAt, Marches, Detail, Phrase("For a false trail, suppose that {general} were at {place}.")},
        {said::marchesUnseen, Marches, Main, Phrase("That brings {general} to {place}, unseen.")},
        {said::prisonersName, Scouting, Main, Phrase("Prisoners say that {general} is making for {place}.")},
        {said::prisonersWarn, Scouting, Main, Phrase("Prisoners say that {general} has come for your army.")},
        {said::prisonersKnowNothing, Scouting, Detail, Phrase("Prisoners know nothing of {general}'s designs.")},
    });
    Wording wording{lines, fogOption, fogTableNote};
    wording.reasons = {
        {"find_him_early", Phrase("A host is on its way, and {place} ({markers}) is the best place in reach to look. Found early, it is weaker.")},
        {"seek_lost_host", Phrase("{place} is the best place in reach to look for {general}.")},
        {"clear_raiders", Phrase("The raiders at {place} will prey on your line until they are cleared.")},
    };
    wording.terms = {
        {"chapter.fog", Phrase("The fog: finding the enemy, and losing him")},
        {"table.approach", Phrase("A host on its way")}, {"table.touch", Phrase("Losing touch")},
        {"roll.host_entry", Phrase("The host's way in")}, {"roll.host_goal", Phrase("What the host wants")},
        {"roll.true_march", Phrase("The true march")},
        {"row.months_on_the_way", Phrase("months until a later host is due")},
        {"row.months_between", Phrase("months from one host to the next")},
        {"row.most_stacks", Phrase("most stacks on its trail")},
        {"row.trail_begins", Phrase("the trail begins, steps from its goal")},
        {"row.trail_ends", Phrase("the trail ends, steps from its goal")},
        {"row.alarm", Phrase("loyalty lost when no scouts search")},
        {"row.alarm_reach", Phrase("steps from the largest stack")},
        {"row.still_mustering", Phrase("found early, percent fewer for each month")},
        {"row.whole_percent", Phrase("not found by scouts, percent of its listed size")},
        {"row.unprovided", Phrase("victuals of a surprised place, percent")},
        {"row.army_sees", Phrase("an army or a centre sees, steps")},
        {"row.scouts_see", Phrase("scouts see, steps")},
        {"row.most_trails", Phrase("most stacks of a lost host")},
        {"row.trail_markers", Phrase("markers in each")},
        {"row.first_thought", Phrase("chances of its first choice of march")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
