#include "core/encounter/actions.h"

#include "core/battle/melee.h"
#include "core/battle/orders.h"
#include "core/battle/routs.h"
#include "core/battle/shooting.h"

namespace scoutmaster {
namespace {

void spendAction(const Engaged &engaged, int unit)
{
    Drill &drill = engaged.encounter.drills[unit];
    drill.actions = std::max(0, drill.actions - 1);
    drill.acted = true;
}

void breakSilence(const Engaged &engaged)
{
    if (!std::exchange(engaged.encounter.shotFired, true))
        engaged.umpire.say("first_shot", {{"move", engaged.battle.move()}});
}

void tread(const Engaged &engaged, const Base &base, Square offset)
{
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
    for (int step = 1; step <= steps; ++step) {
        const int area = areaOf(engaged.battle, base.at + Square{offset.x * step / steps, offset.y * step / steps});
        if (isExplored(engaged.encounter, area))
            continue;
        engaged.encounter.drills[base.unit].crossed = true;
        if (std::ranges::count(engaged.encounter.trodden, area) == 0)
            engaged.encounter.trodden.push_back(area);
    }
}

} // namespace

void activate(const Engaged &engaged, const std::vector<int> &units, int actions)
{
    for (const int unit : units)
        engaged.encounter.drills[unit].actions = actions;
    takeStock(engaged);
}

void standDown(const Engaged &engaged, const std::vector<int> &except)
{
    for (int unit = 0; unit < countOf(engaged.encounter.drills); ++unit)
        if (std::ranges::count(except, unit) == 0)
            engaged.encounter.drills[unit].actions = 0;
    takeStock(engaged);
}

void commit(const Engaged &engaged, const std::vector<int> &units)
{
    for (const int unit : units)
        engaged.encounter.drills[unit].acted = true;
    if (engaged.encounter.shotFired)
        fightMelees(engaged.battle, engaged.umpire,
                    [&](const Base &base) { return std::ranges::count(units, base.unit) > 0; });
    takeStock(engaged);
}

std::vector<int> unitsIn(const Battle &battle, std::span<const BaseId> bases)
{
    std::vector<int> units;
    for (const BaseId id : bases)
        if (units.empty() || units.back() != battle[id].unit)
            units.push_back(battle[id].unit);
    return units;
}

void actMove(const Engaged &engaged, std::span<const BaseId> group, const Move &move)
{
    Battle &battle = engaged.battle;
    for (const BaseId id : group)
        if (battle[id].side == Side::Own)
            tread(engaged, battle[id], move.offset);
    for (const int unit : unitsIn(battle, group)) {
        spendAction(engaged, unit);
        engaged.encounter.drills[unit].moved = true;
    }
    makeMove(battle, engaged.umpire, group, move);
    if (std::ranges::any_of(group, [&](BaseId id) { return battle.inMelee(battle[id]); })) {
        breakSilence(engaged);
        fightMelees(battle, engaged.umpire, [](const Base &) { return false; });
    }
    takeStock(engaged);
}

bool hasTarget(const Battle &battle, int unit)
{
    return std::ranges::any_of(std::ranges::equal_range(battle.bases, unit, {}, &Base::unit),
                               [&](const Base &base) { return targetOf(battle, base); });
}

bool mayFire(const Engaged &engaged, int unit)
{
    const Drill &drill = engaged.encounter.drills[unit];
    return drill.actions > 0 && drill.loaded && !drill.fired && hasTarget(engaged.battle, unit);
}

void actFire(const Engaged &engaged, int unit)
{
    spendAction(engaged, unit);
    engaged.encounter.drills[unit].loaded = false;
    engaged.encounter.drills[unit].fired = true;
    engaged.umpire.say("fires", {regimentArgument(engaged.battle, *leadOf(engaged.battle, unit))});
    shoot(engaged.battle, engaged.umpire,
          volleysOf(engaged.battle, [unit](const Base &shooter) { return shooter.unit == unit; }));
    breakSilence(engaged);
    takeStock(engaged);
}

void actReload(const Engaged &engaged, int unit)
{
    spendAction(engaged, unit);
    engaged.encounter.drills[unit].loaded = true;
    takeStock(engaged);
}

void actRally(const Engaged &engaged, BaseId base)
{
    spendAction(engaged, engaged.battle[base].unit);
    rallyAndTell(engaged.battle, engaged.umpire, base);
    takeStock(engaged);
}

void closingVolley(const Engaged &engaged)
{
    Battle &battle = engaged.battle;
    Encounter &encounter = engaged.encounter;
    const auto isClose = [&](const Base &shooter) {
        const Base *target = targetOf(battle, shooter);
        const int range =
            shooter.troops.type == TroopType::Guns ? battle.profile(shooter).range / 2 : engaged.value("close_range");
        return target && squared(target->at - shooter.at) <= range * range;
    };
    std::vector<int> firing;
    bool anyMight = false;
    for (int unit = 0; unit < countOf(encounter.drills); ++unit) {
        Drill &drill = encounter.drills[unit];
        if (drill.acted || !drill.loaded
            || std::ranges::none_of(std::ranges::equal_range(battle.bases, unit, {}, &Base::unit), isClose))
            continue;
        anyMight = true;
        if (encounter.brigades[battle.units[unit].corps].steered
            || engaged.umpire.atOrOver(engaged.umpire.roll("holds_fire", rollerFor(battle.units[unit].side)), 2)) {
            drill.loaded = false;
            firing.push_back(unit);
        }
    }
    if (!anyMight)
        return;
    engaged.umpire.say("closing_volley", {{"count", countOf(firing)}});
    shoot(battle, engaged.umpire, volleysOf(battle, [&](const Base &shooter) {
              return std::ranges::count(firing, shooter.unit) > 0 && isClose(shooter);
          }));
    takeStock(engaged);
}

} // namespace scoutmaster
