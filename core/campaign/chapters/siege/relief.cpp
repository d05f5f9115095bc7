#include "core/campaign/chapters/siege/relief.h"

#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/chapters/siege/siege.h"

namespace scoutmaster {

namespace {

void leaveMenInTheLines(Board &board, Umpire &umpire, const Column &army, Regiments &regiments)
{
    const LocationId place = army.location;
    const int men = menKeptInTheLines(board, army.side, place, menIn(regiments));
    if (men == 0)
        return;
    // No more can rejoin than were left.
    board.siegeWorksAt(place)->inTheLines = men;
    const std::vector<int> shares = shareOut(men, strengthsOf(regiments));
    for (std::size_t i = 0; i < shares.size(); ++i)
        regiments[i].men -= shares[i];
    std::erase_if(regiments, [](const Regiment &regiment) { return regiment.men == 0; });
    umpire.say(said::leftInTheLines, {.men = men, .place = place});
}

} // namespace

void amendForSieges(Amendments &rules)
{
    rules.keepBack = leaveMenInTheLines;
}

int menKeptInTheLines(const Board &board, Side side, LocationId place, int men)
{
    const Siege *siege = board.siegeWorksAt(place);
    return siege && siege->besieger == side ? std::min(siege->inTheLines, men / 2) : 0;
}

void relief(const Step &step)
{
    Board &board = step.board;
    const Host *host = board.host(step.task.host);
    Siege *siege = host && host->contact ? board.siegeWorksAt(host->location) : nullptr;
    if (!siege)
        return;
    if (board.rival && siege->besieger == Side::Enemy) {
        step.passToHim(TaskKind::Relief);
        return;
    }
    const Force &army = *board.fieldArmyAt(host->location);
    const int men = menForTheLines(board, *siege);
    const Option chosen = step.umpire.choose(
        {.kind = PromptKind::Relief,
         .side = siege->besieger,
         .question = Message("relief", {{"general", board.armyAt(opposite(siege->besieger), host->location)->general},
                                        {"place", host->location},
                                        {"men", men}}),
         .options = {{Verb::KeepTheLines}, {Verb::RaiseTheSiege}},
         .force = army.id,
         .host = host->id});
    siege->carriesOn = false;
    if (chosen.verb == Verb::RaiseTheSiege) {
        raiseSiege(board, step.umpire, *siege);
        return;
    }
    siege->inTheLines = men;
    step.umpire.say(said::keepsTheLines,
                    {.general = besiegersOf(board, *siege)->general, .place = host->location, .men = men});
}

/// A battle's count of a host leaves out those who were not at it.
void linesRejoin(const Step &step)
{
    Host *host = step.board.host(step.task.host);
    if (const Siege *siege = host ? step.board.siegeWorksAt(host->location) : nullptr;
        siege && siege->besieger == Side::Enemy && siege->inTheLines > 0)
        reinforce(step.board, *host, siege->inTheLines, Fate::Rejoined);
}

} // namespace scoutmaster
