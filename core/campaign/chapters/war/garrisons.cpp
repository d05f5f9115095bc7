#include "core/campaign/chapters/war/garrisons.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/strength.h"

namespace scoutmaster {
namespace {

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

int garrisonNeeded(const Board &board, CentreId id)
{
    return board.centre(id).occupiers ? garrisonListed(board, id) : 0;
}

bool mayChangeGarrison(const Board &board, const Column &army)
{
    return army.asForce() && army.isFieldArmy() && board.heldBy(ownerFor(army.side), army.location)
           && !board.inContact(army);
}

/// The first option is the one proposed.
void changeGarrison(const Step &step, Column &army)
{
    Board &board = step.board;
    const CentreId id = board.centreAt(army.location);
    const int before = menIn(board.centre(id).garrison);
    const int needed = garrisonNeeded(board, id);
    const int most = before + menToSpare(step.rules, army);
    const int unit = std::max(menInSquadron, garrisonListed(board, id));
    Prompt prompt =
        promptFor(army, PromptKind::Garrison,
                  Message(needed > 0 ? "garrison_needed" : "garrison", {{"place", army.location}, {"men", needed}}));
    // An invader's magazine needs a guard, even in a town that is his of its own will.
    const int proposed =
        std::max({before, needed, board.amendments().livesOffTheCountry(army) ? garrisonListed(board, id) : 0});
    for (const int men :
         {proposed, std::max(needed, std::min(proposed, most)), needed, needed + unit, needed + 3 * unit, 0})
        if (men <= most && !prompt.offers(option::leaveMen(men)))
            prompt.options.push_back(option::leaveMen(men));
    const int men =
        option::leaveMen.of(prompt.options.size() == 1 ? prompt.options.front() : step.umpire.choose(prompt));
    if (men != before) {
        moveIntoGarrison(board, army, men - before);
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
    if (!id || board.centre(id).owner != ownerFor(step.task.side) || garrisonListed(board, id) == 0)
        return;
    board.centre(id).occupiers = 0;
    if (Column *victor = board.armyAt(step.task.side, board.site(id).location))
        changeGarrison(step, *victor);
    else
        leaveUnheld(step, id);
}

} // namespace scoutmaster
