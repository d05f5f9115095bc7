#include "core/campaign/chapters/war/garrisons.h"
#include "core/campaign/centres.h"
#include "core/campaign/hosts.h"

#include "core/base/arithmetic.h"
#include "core/campaign/chapters/war/saidlist.h"
#include <algorithm>

namespace scoutmaster {
namespace {

/// Of each regiment: half its men, and only the foot if there are any.
std::vector<int> menToSpare(const Rules &rules, const Regiments &regiments)
{
    const auto isFoot = [&](const Regiment &regiment) {
        return regiment.men > 1 && classOf(rules, regiment.troops.type) == TroopClass::Foot
               && !rides(rules, regiment.troops.type);
    };
    const bool anyFoot = std::ranges::any_of(regiments, isFoot);
    std::vector<int> men(regiments.size());
    std::ranges::transform(regiments, men.begin(), [&](const Regiment &regiment) {
        return isFoot(regiment) || !anyFoot ? std::min(regiment.men, regiment.establishment) / 2 : 0;
    });
    return men;
}

void leaveUnheld(const Step &step, CentreId id)
{
    Centre &centre = step.board.centre(id);
    centre.owner = Owner::Neutral;
    centre.balance = 0;
    centre.occupiers.reset();
    centre.garrisonChange = 0;
    step.umpire.say(said::leftUnheld, {.place = step.board.site(id).location});
}

} // namespace

int garrisonListed(const Board &board, CentreId id)
{
    return board.rules->value(TableId::Garrisons, nameOf(board.site(id).kind));
}

bool hasMenToSpare(const Rules &rules, const Force &army)
{
    return std::ranges::any_of(menToSpare(rules, army.regiments), [](int men) { return men > 0; });
}

int garrisonNeeded(const Board &board, CentreId id)
{
    return board.centre(id).occupiers ? garrisonListed(board, id) : 0;
}

bool mayChangeGarrison(const Board &board, const Force &army)
{
    return board.scenario->has(Chapter::War) && army.isFieldArmy() && board.heldBy(Owner::Player, army.location)
           && !board.inContact(army);
}

void changeGarrison(const Step &step, Force &army)
{
    Board &board = step.board;
    const CentreId id = board.centreAt(army.location);
    Centre &centre = board.centre(id);
    const int before = menIn(centre.garrison);
    const int needed = garrisonNeeded(board, id);
    std::vector<int> spare = menToSpare(step.rules, army.regiments);
    const int most = before + std::accumulate(spare.begin(), spare.end(), 0);
    const int unit = std::max(menInSquadron, garrisonListed(board, id));
    Prompt prompt{.kind = PromptKind::Garrison,
                  .question =
                      Message(needed > 0 ? "garrison_needed" : "garrison", {{"place", army.location}, {"men", needed}}),
                  .force = army.id};
    // An invader's magazine needs a guard, even in a town that is his of its own will.
    const int proposed = std::max({before, needed, board.scenario->isInvasion() ? garrisonListed(board, id) : 0});
    for (const int men :
         {proposed, std::max(needed, std::min(proposed, most)), needed, needed + unit, needed + 3 * unit, 0})
        if (men <= most && !prompt.offers(option::leaveMen(men)))
            prompt.options.push_back(option::leaveMen(men));
    const int men =
        option::leaveMen.of(prompt.options.size() == 1 ? prompt.options.front() : step.umpire.choose(prompt));
    if (men != before) {
        Regiments &from = men > before ? army.regiments : centre.garrison;
        const std::vector<int> shares = shareOut(std::abs(men - before), men > before ? spare : strengthsOf(from));
        for (std::size_t i = 0; i < shares.size(); ++i)
            if (shares[i] > 0)
                merge(men > before ? centre.garrison : army.regiments, {takePart(from[i], shares[i])});
        std::erase_if(centre.garrison, [](const Regiment &regiment) { return regiment.men == 0; });
        step.umpire.say(men > before ? said::garrisonLeft : said::garrisonDrawn,
                        {.general = army.general, .place = army.location, .men = std::abs(men - before)});
    }
    if (men < needed)
        leaveUnheld(step, id);
}

void occupy(const Step &step)
{
    Board &board = step.board;
    const CentreId id = step.task.centre;
    if (!id || board.centre(id).owner != ownerFor(step.task.side))
        return;
    const LocationId place = board.site(id).location;
    const Column victor = armyAt(board, step.task.side, place);
    const int men = garrisonListed(board, id);
    if (men == 0)
        return;
    board.centre(id).occupiers = 0;
    if (victor.force) {
        changeGarrison(step, *board.fieldArmyAt(place));
    } else if (victor.host && victor.host->datum > 2 * men) {
        board.centre(id).occupiers = men;
        rescale(board, *board.hostAt(place), victor.host->datum - men);
        step.umpire.say(said::garrisonLeft, {.general = victor.general(), .place = place, .men = men});
    } else {
        leaveUnheld(step, id);
    }
}

} // namespace scoutmaster
