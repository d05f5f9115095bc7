#include "core/battle/encounter/encounter.h"

#include "core/base/arithmetic.h"
#include "core/battle/blocks.h"
#include "core/battle/encounter/reserves.h"

namespace scoutmaster {
namespace {

BaseId nearestBase(const Battle &battle, Side side, Square to)
{
    const Base *nearest = nullptr;
    for (const Base &base : battle.bases)
        if (base.side == side && !base.routed && (!nearest || squared(base.at - to) < squared(nearest->at - to)))
            nearest = &base;
    return nearest ? nearest->id : BaseId();
}

} // namespace

int areasAcross(const Battle &battle)
{
    return roundedUp(battle.size.x, areaSide);
}

int areaOf(const Battle &battle, Square square)
{
    return square.y / areaSide * areasAcross(battle) + square.x / areaSide;
}

Square middleOfArea(const Battle &battle, int area)
{
    return {std::min(battle.size.x - 1, area % areasAcross(battle) * areaSide + areaSide / 2),
            area / areasAcross(battle) * areaSide + areaSide / 2};
}

bool isExplored(const Encounter &encounter, int area)
{
    return !std::ranges::binary_search(encounter.unexplored, area);
}

int roadFile(Square field, int road)
{
    return field.x * (2 * road + 1) / (2 * roadCount);
}

const Base *leadOf(const Battle &battle, int unit)
{
    const auto bases = battle.basesOf(unit);
    const std::ptrdiff_t middle = std::ssize(bases) / 4 * 2;
    const auto standing = [](const Base &base) { return !base.routed; };
    auto lead = std::find_if(bases.begin() + middle, bases.end(), standing);
    if (lead == bases.end())
        lead = std::ranges::find_if(bases, standing);
    return lead == bases.end() ? nullptr : &*lead;
}

int menOfUnit(const Battle &battle, int unit)
{
    int men = 0;
    for (const Base &base : battle.basesOf(unit))
        men += base.men;
    return men;
}

std::vector<int> unitsOf(const Battle &battle, Side side)
{
    std::vector<int> units;
    units.reserve(battle.units.size());
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (battle.units[unit].side == side && !std::ranges::all_of(battle.basesOf(unit), &Base::routed))
            units.push_back(unit);
    return units;
}

bool isWithin(const Battle &battle, int unit, Square of, int distance)
{
    return std::ranges::any_of(battle.basesOf(unit), [&](const Base &base) {
        return !base.routed && squared(base.at - of) <= distance * distance;
    });
}

void updateOrderOfBattle(const EncounterPlay &play)
{
    Battle &battle = play.battle;
    Encounter &encounter = play.encounter;
    encounter.readiness.resize(battle.units.size());
    for (Unit &unit : battle.units)
        unit.actions = unit.actions.value_or(0);
    for (const Side side : bothSides) {
        BaseId &general = encounter.general[side];
        if (encounter.generalHasCome[side] && (!general || battle[general].routed))
            general = nearestBase(battle, side,
                                  general ? battle[general].at
                                          : Square{battle.size.x / 2, side == Side::Own ? battle.size.y : 0});
        int &off = battle.basesOffField[side] = reservesOf(encounter).basesUnrolled(battle, side);
        for (const Regiments *regiments : {&encounter.offField[side].due, &encounter.offField[side].hidden})
            for (const Regiment &regiment : *regiments)
                off += basesAtScale(play.rules(), regiment, battle.scale);
    }
}

} // namespace scoutmaster
