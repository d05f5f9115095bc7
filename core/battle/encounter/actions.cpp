#include "core/battle/encounter/actions.h"

#include "core/battle/melee.h"
#include "core/battle/morale.h"
#include "core/battle/orders.h"
#include "core/battle/routs.h"
#include "core/battle/saidlist.h"
#include "core/battle/shooting.h"

namespace scoutmaster {
namespace {

void spendAction(const EncounterPlay &play, int unit)
{
    std::optional<int> &actions = play.battle.units[unit].actions;
    actions = std::max(0, actions.value_or(0) - 1);
    play.encounter.readiness[unit].acted = true;
}

void breakSilence(const EncounterPlay &play)
{
    play.battle.waiting.reset();
    if (!std::exchange(play.encounter.shotFired, true))
        play.umpire.say(said::firstShot, {.move = play.battle.move()});
}

void settleBlows(const EncounterPlay &play)
{
    testMorale(play.battle, play.umpire);
    updateOrderOfBattle(play);
}

void tread(const EncounterPlay &play, const Base &base, Square offset)
{
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
    for (int step = 1; step <= steps; ++step) {
        const int area = areaOf(play.battle, base.at + Square{offset.x * step / steps, offset.y * step / steps});
        if (isExplored(play.encounter, area))
            continue;
        play.encounter.readiness[base.unit].crossed = true;
        if (std::ranges::count(play.encounter.trodden, area) == 0)
            play.encounter.trodden.push_back(area);
    }
}

} // namespace

void activate(const EncounterPlay &play, const std::vector<int> &units, int actions)
{
    for (const int unit : units)
        play.battle.units[unit].actions = actions;
}

void standDown(const EncounterPlay &play, const std::vector<int> &except)
{
    for (int unit = 0; unit < countOf(play.encounter.readiness); ++unit)
        if (std::ranges::count(except, unit) == 0)
            play.battle.units[unit].actions = 0;
}

void commit(const EncounterPlay &play, const std::vector<int> &units)
{
    for (const int unit : units)
        play.encounter.readiness[unit].acted = true;
    if (play.encounter.shotFired)
        fightMelees(play.battle, play.umpire,
                    [&](const Base &base) { return std::ranges::count(units, base.unit) > 0; });
    settleBlows(play);
}

void actMove(const EncounterPlay &play, std::span<const BaseId> group, const Move &move)
{
    Battle &battle = play.battle;
    for (const BaseId id : group)
        if (battle[id].side == Side::Own)
            tread(play, battle[id], move.offset);
    for (const int unit : unitsIn(battle, group)) {
        spendAction(play, unit);
        play.encounter.readiness[unit].moved = true;
    }
    const bool charged = makeMove(battle, play.umpire, group, move, [&](int unit) {
        breakSilence(play);
        return std::exchange(play.encounter.readiness[unit].loaded, false);
    });
    if (std::ranges::any_of(group, [&](BaseId id) { return !battle[id].routed && battle.inMelee(battle[id]); })) {
        breakSilence(play);
        fightMelees(battle, play.umpire, [](const Base &) { return false; });
    } else if (!charged) {
        return;
    }
    settleBlows(play);
}

bool hasTarget(const Battle &battle, int unit)
{
    return std::ranges::any_of(battle.basesOf(unit), [&](const Base &base) { return targetOf(battle, base); });
}

bool mayFire(const EncounterPlay &play, int unit)
{
    const Readiness &ready = play.encounter.readiness[unit];
    return play.battle.units[unit].actions > 0 && ready.loaded && !ready.fired && hasTarget(play.battle, unit);
}

void actFire(const EncounterPlay &play, int unit)
{
    spendAction(play, unit);
    play.encounter.readiness[unit].loaded = false;
    play.encounter.readiness[unit].fired = true;
    // Moving would forfeit a shot that heavy guns have already had.
    for (Base &base : play.battle.basesOf(unit))
        base.ordered = play.battle.factors(base).heavyGuns;
    breakSilence(play);
    play.umpire.say(said::fires, {.regiment = regimentLabel(play.battle, *leadOf(play.battle, unit))});
    shoot(play.battle, play.umpire,
          volleysOf(play.battle, [unit](const Base &shooter) { return shooter.unit == unit; }));
    settleBlows(play);
}

void actReload(const EncounterPlay &play, int unit)
{
    spendAction(play, unit);
    play.encounter.readiness[unit].loaded = true;
}

void actRally(const EncounterPlay &play, int unit)
{
    spendAction(play, unit);
    rallyAndTell(play.battle, play.umpire, unit);
}

void actReform(const EncounterPlay &play, int unit, const Array &array)
{
    spendAction(play, unit);
    reform(play.battle, unit, array);
}

void closingVolley(const EncounterPlay &play)
{
    Battle &battle = play.battle;
    Encounter &encounter = play.encounter;
    const auto isClose = [&](const Base &shooter) {
        const Base *target = targetOf(battle, shooter);
        const int range =
            battle.is(shooter, TroopTrait::Artillery) ? battle.factors(shooter).range / 2 : play.value("close_range");
        return target && squared(target->at - shooter.at) <= range * range;
    };
    std::vector<int> firing;
    bool anyMight = false;
    for (int unit = 0; unit < countOf(encounter.readiness); ++unit) {
        Readiness &ready = encounter.readiness[unit];
        if (ready.acted || !ready.loaded || std::ranges::none_of(battle.basesOf(unit), isClose))
            continue;
        anyMight = true;
        if (isSteered(battle, unit)
            || play.umpire.atOrOver(play.umpire.roll("holds_fire", rollerFor(battle.units[unit].side)), 2)) {
            ready.loaded = false;
            firing.push_back(unit);
        }
    }
    if (!anyMight)
        return;
    play.umpire.say(said::closingVolley, {.count = countOf(firing)});
    shoot(battle, play.umpire, volleysOf(battle, [&](const Base &shooter) {
              return std::ranges::count(firing, shooter.unit) > 0 && isClose(shooter);
          }));
    settleBlows(play);
}

} // namespace scoutmaster
