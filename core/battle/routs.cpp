#include "core/battle/routs.h"

#include "core/battle/combat.h"
#include "core/battle/saidlist.h"

#include <utility>

namespace scoutmaster {
namespace {

BaseId nearestOfCorps(const Battle &battle, int corps, Square to)
{
    const Base *nearest = nullptr;
    for (const Base &base : battle.bases)
        if (!base.routed && battle.corpsOf(base) == corps
            && (!nearest || squared(base.at - to) < squared(nearest->at - to)))
            nearest = &base;
    return nearest ? nearest->id : BaseId();
}

} // namespace

void testCommanders(Battle &battle, Umpire &umpire)
{
    for (int i = 0; i < countOf(battle.corps); ++i) {
        Corps &corps = battle.corps[i];
        if (!corps.commander || !battle.isLost(battle[corps.commander]))
            continue;
        const Roll roll = umpire.roll("commander", rollerFor(corps.side));
        const bool escapes = umpire.atOrOver(roll, 2);
        const Square fell = battle[corps.commander].at;
        const int reach = battle.paces().commandReach;
        for (const Base &base : battle.bases)
            if (!escapes && !base.routed && battle.corpsOf(base) == i && squared(base.at - fell) <= reach * reach)
                battle.units[base.unit].shake(Shock::Commander);
        corps.commander = escapes ? nearestOfCorps(battle, i, battle[corps.commander].at) : BaseId();
        umpire.say(escapes ? said::commanderEscapes : said::commanderFalls,
                   {.general = battle.generals[corps.side], .corps = corpsLabel(corps)});
    }
}

void removeRouted(Battle &battle)
{
    for (bool again = true; std::exchange(again, false);) {
        for (Base &base : battle.bases) {
            if (base.routed || base.lost == 0 || base.lost < battle.factors(base).cohesion)
                continue;
            battle.takeOff(base);
            battle.note({BattleEvent::Kind::Rout, base});
            battle.units[base.unit].befall(
                std::ranges::all_of(battle.basesOf(base.unit), &Base::routed) ? Fortune::Breaks : Fortune::CutUp);
            if (const Base *behind = battle.baseAt(base.at - stepOf(base.facing));
                behind && behind->side == base.side) {
                ++battle[behind->id].lost;
                again = true;
            }
        }
    }
}

Label regimentLabel(const Battle &battle, const Base &base)
{
    if (battle.corps[battle.corpsOf(base)].wing == Wing::Flank && battle.regimentName(base).empty() && !base.captured)
        return Term{"body", "flankers"};
    return nameOrType(battle.regimentName(base), base.troops);
}

Label unitLabel(const Battle &battle, int unit)
{
    return regimentLabel(battle, battle.basesOf(unit).front());
}

Label corpsLabel(const Corps &corps)
{
    return corps.name.empty() ? Label(termFor(corps.wing)) : Label(corps.name);
}

} // namespace scoutmaster
