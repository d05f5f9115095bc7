#include "core/campaign/chapters/siege/relief.h"

#include "core/campaign/chapters/siege/fall.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/hosts.h"

namespace scoutmaster {

LocationId errandOfRelief(const Step &step, const Host &host)
{
    const Board &board = step.board;
    if (isBadlyHurt(board, host) || board.siegeAt(host.location))
        return {};
    const std::vector<int> steps = stepsFrom(board.map(), {host.location}, 2 * host.general.ability);
    for (const Siege &siege : board.sieges) {
        if (siege.end || siege.besieger != Side::Own || board.centre(siege.centre).owner != Owner::Enemy
            || board.pointsFor(siege.centre) < step.rules.value(TableId::Siege, "relief_worth"))
            continue;
        const LocationId place = placeOf(board, siege);
        if (steps[place.index()] == unreachable || board.hostAt(place))
            continue;
        if (weighArmy(board, step.umpire, host, *board.fieldArmyAt(place)) + boldness(host.character.temper)
            >= step.rules.value(TableId::Siege, "relieves_at")) {
            step.umpire.say(said::marchesToRelieve, {.general = host.general, .place = place});
            return place;
        }
    }
    return {};
}

int menKeptInTheLines(const Board &board, Side side, LocationId place, int men)
{
    const Siege *siege = board.siegeAt(place);
    return siege && siege->besieger == side ? std::min(siege->inTheLines, men / 2) : 0;
}

void leaveMenInTheLines(Board &board, Umpire &umpire, Side side, LocationId place, Regiments &regiments)
{
    const int men = menKeptInTheLines(board, side, place, menIn(regiments));
    if (men == 0)
        return;
    // No more can rejoin than were left.
    board.siegeAt(place)->inTheLines = men;
    const std::vector<int> shares = shareOut(men, strengthsOf(regiments));
    for (std::size_t i = 0; i < shares.size(); ++i)
        regiments[i].men -= shares[i];
    std::erase_if(regiments, [](const Regiment &regiment) { return regiment.men == 0; });
    umpire.say(said::leftInTheLines, {.men = men, .place = place});
}

void relief(const Step &step)
{
    Board &board = step.board;
    const Host *host = board.host(step.task.host);
    Siege *siege = host && host->contact ? board.siegeAt(host->location) : nullptr;
    if (!siege)
        return;
    const Force &army = *board.fieldArmyAt(host->location);
    const int men = menForTheLines(board, *siege);
    const bool keepsTheLines =
        siege->besieger == Side::Enemy
            ? weighArmy(board, step.umpire, *host, army) + boldness(host->character.temper) > 0
            : step.umpire
                      .choose({.kind = PromptKind::Relief,
                               .question = Message(
                                   "relief", {{"general", host->general}, {"place", host->location}, {"men", men}}),
                               .options = {{Verb::KeepTheLines}, {Verb::RaiseTheSiege}},
                               .force = army.id,
                               .host = host->id})
                      .verb
                  == Verb::KeepTheLines;
    siege->carriesOn = false;
    if (!keepsTheLines) {
        raiseSiege(board, step.umpire, *siege);
        return;
    }
    siege->inTheLines = men;
    step.umpire.say(said::keepsTheLines,
                    {.general = besiegersOf(board, *siege).general(), .place = host->location, .men = men});
}

/// A battle's count of a host leaves out those who were not at it.
void linesRejoin(const Step &step)
{
    const Host *host = step.board.host(step.task.host);
    if (const Siege *siege = host ? step.board.siegeAt(host->location) : nullptr;
        siege && siege->besieger == Side::Enemy && siege->inTheLines > 0)
        reinforce(step.board, host, siege->inTheLines, Fate::Rejoined);
}

} // namespace scoutmaster
