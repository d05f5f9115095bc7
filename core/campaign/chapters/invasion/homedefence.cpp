#include "core/campaign/chapters/invasion/homedefence.h"

#include "core/campaign/centres.h"
#include "core/campaign/chapters/invasion/saidlist.h"
#include "core/campaign/chapters/war/enemy.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

const Force *invaderNear(const Board &board, const Host &host)
{
    if (!board.scenario->isInvasion() || board.siegeAt(host.location) || isBadlyHurt(board, host))
        return nullptr;
    return nearestArmy(board, Side::Own, host.location).force;
}

} // namespace

LocationId errandOfBattle(const Step &step, const Host &host)
{
    const Board &board = step.board;
    const Force *army = invaderNear(board, host);
    if (!army || board.hostAt(army->location))
        return {};
    const bool hungry = supplyOf(board, army).feeding == Feeding::Hungry;
    if ((!hungry && roomForDrafts(board, host) > 0)
        || weighArmy(board, step.umpire, host, *army) < step.rules.value(TableId::Invasion, "attacks_at"))
        return {};
    // An objective that the invader has left a month's march behind him is a better prize than his army.
    const std::vector<int> fromHost = stepsFrom(board.map(), {host.location}, host.general.ability);
    const std::vector<int> fromArmy = stepsFrom(board.map(), {army->location}, army->general.ability);
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        if (board.site(id).objective && board.centre(id).owner == Owner::Player
            && fromHost[place.index()] != unreachable && fromArmy[place.index()] == unreachable
            && fromHost[army->location.index()] == unreachable) {
            step.umpire.say(said::objectiveCentre, {.general = host.general, .place = place});
            return place;
        }
    }
    step.umpire.say(hungry ? said::attacksTheHungry : said::attacksMustered,
                    {.general = host.general, .other = army->general});
    return army->location;
}

LocationId errandOfShadowing(const Step &step, const Host &host)
{
    const Board &board = step.board;
    const Force *army = invaderNear(board, host);
    if (!army || host.estimate() >= army->men())
        return {};
    const std::vector<int> steps = stepsFrom(board.map(), {army->location});
    std::vector<LocationId> places{host.location};
    std::ranges::transform(quietMarches(board, host), std::back_inserter(places), &Route::destination);
    const auto miss = [&](LocationId place) {
        return std::abs(steps[place.index()] - step.rules.value(TableId::Invasion, "shadow_steps"));
    };
    std::ranges::stable_sort(
        places, {}, [&](LocationId place) { return std::pair(miss(place), !board.heldBy(Owner::Enemy, place)); });
    const auto fed = std::ranges::find_if(places, [&](LocationId place) {
        return !board.heldBy(Owner::Player, place) && supplyOf(board, &host, place).isSupplied();
    });
    if (fed == places.end())
        return {};
    step.umpire.say(said::shadows, {.general = host.general, .other = army->general});
    return *fed;
}

void strengthen(const Step &step)
{
    Board &board = step.board;
    for (Host &host : board.hosts) {
        const Force *army = host.destroyed || host.contact ? nullptr : invaderNear(board, host);
        if (!army || host.estimate() >= army->men())
            continue;
        for (const CentreId id : board.centreIds()) {
            Centre &centre = board.centre(id);
            const LocationId place = board.site(id).location;
            if (centre.owner != Owner::Enemy || centre.besieger || centre.garrisonChange > 0
                || !board.map().inOrNextTo(place, host.location)
                || board.pointsFor(id) < step.rules.value(TableId::Siege, "relief_worth")
                || !nearestArmy(board, Side::Own, place, army->general.ability))
                continue;
            const int men =
                std::min(host.datum - 1,
                         percentOf(host.datum, step.rules.value(TableId::Invasion, "garrison_percent"), menInFigure));
            if (men == 0)
                continue;
            centre.garrisonChange += men;
            rescale(board, host, host.datum - men);
            step.umpire.say(said::strengthens, {.general = host.general, .place = place, .men = men});
        }
    }
}

} // namespace scoutmaster
