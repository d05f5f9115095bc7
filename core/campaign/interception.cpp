#include "core/campaign/interception.h"

#include "core/base/umpire/exactodds.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/map/routes.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool isFreeToIntercept(const Board &board, const Column &army)
{
    const CentreId centre = board.centreAt(army.location);
    return !army.sheltering && !army.wintering && !board.isResting(army) && army.triedIn != board.marchesGone()
           && !board.inContact(army) && !(centre && board.besiegerOf(centre) == army.side)
           && !(army.asHost() && (army.asHost()->hiding || isBadlyHurt(board, *army.asHost())));
}

} // namespace

std::vector<Interception> interceptionsOn(const Board &board, const Column &mover, const std::vector<LocationId> &steps)
{
    if (!mover.isArmy())
        return {};
    // From where it began, so that a march in several orders is no safer than a march in one.
    std::vector<LocationId> way = wayThusFar(board, mover);
    const int here = countOf(way) - 1;
    std::ranges::copy(steps, std::back_inserter(way));
    std::vector<const Column *> armies = board.armies();
    std::erase_if(armies, [&](const Column *army) {
        return army->side == mover.side || std::ranges::count(way, army->location) > 0;
    });

    const Footing footing{.floods = board.weatherEffect("floods") != 0};
    std::vector<Interception> interceptions;
    for (int at = 1; at + 1 < countOf(way); ++at) {
        for (const Column *&army : armies) {
            const Link *link = army ? board.map().link(army->location, way[at]) : nullptr;
            if (!link || !footing.allows(*link))
                continue;
            const Interception interception{std::exchange(army, nullptr), way[at]};
            if (at >= here && isFreeToIntercept(board, *interception.army)
                && !board.armyAt(opposite(mover.side), way[at]) && interceptionChance(board, interception, mover) > 0)
                interceptions.push_back(interception);
        }
    }
    return interceptions;
}

bool rollInterception(const Board &board, Umpire &umpire, const Interception &interception, const Column &mover)
{
    const Rules &rules = *board.rules;
    const Column &army = *interception.army;
    const Link &link = *board.map().link(army.location, interception.place);
    Modifiers modifiers;
    rules.modify(modifiers, TableId::Interception, "abler_general", army.general.ability - mover.general.ability);
    rules.modify(modifiers, TableId::Interception, "rough", !link.road && board.isRough(interception.place));
    rules.modify(modifiers, TableId::Interception, "river", !link.road && link.river);
    return umpire.atOrOver(umpire.roll("interception", rollerFor(army.side), {2, 6}, modifiers),
                           rules.value(TableId::Interception, "succeeds_at"), &rules[TableId::Interception],
                           "succeeds_at");
}

double interceptionChance(const Board &board, const Interception &interception, const Column &mover)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollInterception(board, umpire, interception, mover); }), 1);
}

} // namespace scoutmaster
