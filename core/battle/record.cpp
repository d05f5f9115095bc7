#include "core/battle/record.h"

namespace scoutmaster {

namespace {

// A moment's numbers are part of the save format. A base is its square, then three bits each for its facing and lost
// cohesion, and two for its presence. A unit is its crowd's square, then its formation, its bearing, and whether it
// fired.
constexpr int rowsPacked = 64;
constexpr int rowsAbove = 16;
enum Presence { OnField, Destroyed, LeftWithUnit };

int packed(Square square)
{
    return square.x * rowsPacked + square.y + rowsAbove;
}

Square unpacked(int square)
{
    return {square / rowsPacked, square % rowsPacked - rowsAbove};
}

} // namespace

BattleRecord recordOf(const Battle &battle)
{
    BattleRecord record{battle.size,
                        battle.roads,
                        battle.items,
                        battle.scale,
                        battle.bound,
                        battle.basesOffField,
                        battle.generals,
                        battle.regiments,
                        {},
                        {},
                        {}};
    for (const Base &base : battle.bases)
        record.bases.push_back({base.unit, base.troops, base.men, base.deployedAt, base.at, base.facing, base.lost,
                                base.routed, base.captured, base.leftWithUnit});
    for (const Unit &unit : battle.units)
        record.units.push_back(
            {unit.side, unit.corps, unit.regiment, unit.brigaded, unit.formation, unit.bearing, unit.crowd, unit.foe});
    for (const Corps &corps : battle.corps)
        record.corps.push_back({corps.side, corps.wing, corps.name, corps.commander, corps.leader});
    record.moments = battle.moments;
    return record;
}

Battle fieldOf(const BattleRecord &record)
{
    Battle battle;
    battle.size = record.size;
    battle.roads = record.roads;
    battle.items = record.ground;
    battle.scale = record.scale;
    battle.bound = record.bound;
    battle.basesOffField = record.basesOffField;
    battle.generals = record.generals;
    battle.regiments = record.regiments;
    battle.moments = record.moments;
    for (const BattleRecord::Body &body : record.units)
        battle.units.push_back({.side = body.side,
                                .corps = body.corps,
                                .regiment = body.regiment,
                                .brigaded = body.brigaded,
                                .formation = body.formation,
                                .bearing = body.bearing,
                                .crowd = body.crowd,
                                .foe = body.foe});
    for (const auto &[side, wing, name, commander, leader] : record.corps)
        battle.corps.push_back({.side = side, .wing = wing, .name = name, .commander = commander, .leader = leader});
    for (const BattleRecord::Stand &stand : record.bases)
        battle.bases.push_back({.id = BaseId(countOf(battle.bases)),
                                .side = stand.unit < countOf(record.units) ? record.units[stand.unit].side : Side::Own,
                                .unit = stand.unit,
                                .troops = stand.troops,
                                .men = stand.men,
                                .at = stand.at,
                                .facing = stand.facing,
                                .deployedAt = stand.deployedAt,
                                .lost = stand.lost,
                                .routed = stand.routed,
                                .leftWithUnit = stand.leftWithUnit,
                                .captured = stand.captured,
                                .opponent = {}});
    return battle;
}

void keepMoment(Battle &battle)
{
    if (battle.unwatched)
        return;
    Moment moment{battle.bound, {}, {}};
    for (const Base &base : battle.bases)
        moment.bases.push_back(packed(base.at) << 8 | static_cast<int>(base.facing) << 5 | std::min(base.lost, 7) << 2
                               | (!base.routed        ? OnField
                                  : base.leftWithUnit ? LeftWithUnit
                                                      : Destroyed));
    for (const Unit &unit : battle.units)
        moment.units.push_back(packed(unit.crowd) << 7 | static_cast<int>(unit.formation) << 3
                               | static_cast<int>(unit.bearing) << 1
                               | (unit.firedIn > 0 && unit.firedIn >= battle.bound - 1 ? 1 : 0));
    if (!battle.moments.empty() && battle.moments.back().bound == battle.bound)
        battle.moments.pop_back();
    battle.moments.push_back(std::move(moment));
}

Battle battleAt(const Battle &battle, int moment)
{
    Battle then = battle;
    const Moment &kept = battle.moments[moment];
    then.bound = kept.bound;
    then.events.clear();
    then.bases.resize(std::min(then.bases.size(), kept.bases.size()));
    for (Base &base : then.bases) {
        const int bits = kept.bases[base.id.index()];
        // A damaged save must not lead off the field.
        base.at = battle.contains(unpacked(bits >> 8)) ? unpacked(bits >> 8) : Square{};
        base.facing = static_cast<Facing>(bits >> 5 & 7);
        base.lost = bits >> 2 & 7;
        base.routed = (bits & 3) != OnField;
        base.leftWithUnit = (bits & 3) == LeftWithUnit;
    }
    for (int i = 0; i < countOf(then.units); ++i) {
        const int bits = i < countOf(kept.units) ? kept.units[i] : 0;
        Unit &unit = then.units[i];
        unit.crowd = unpacked(bits >> 7);
        unit.formation = allOf<Formation>()[(bits >> 3 & 15) % allOf<Formation>().size()];
        unit.bearing = allOf<Bearing>()[(bits >> 1 & 3) % allOf<Bearing>().size()];
        unit.firedIn = (bits & 1) != 0 ? then.bound : 0;
        unit.firstBase = 0;
    }
    for (Corps &corps : then.corps)
        corps.commander = {};
    then.index(battle.tables);
    return then;
}

std::vector<int> turningPoints(const Battle &battle, int most)
{
    const auto gone = [&](int moment) {
        return std::ranges::count_if(battle.moments[moment].bases, [](int bits) { return (bits & 3) != OnField; });
    };
    const int last = countOf(battle.moments) - 1;
    std::vector<int> points;
    for (int moment = 1; moment < last; ++moment)
        if (gone(moment) > gone(moment - 1))
            points.push_back(moment);
    std::ranges::stable_sort(points, std::greater{}, [&](int moment) { return gone(moment) - gone(moment - 1); });
    points.resize(std::min(countOf(points), most));
    for (int end = 0; end <= last; end += std::max(1, last))
        points.push_back(end);
    std::ranges::sort(points);
    return points;
}

Battle turned(Battle battle)
{
    const auto across = [&](Square square) { return battle.size - Square{1, 1} - square; };
    const auto turnBase = [&](Base &base) {
        base.side = opposite(base.side);
        base.at = across(base.at);
        base.deployedAt = across(base.deployedAt);
        base.facing = turned(base.facing, 4);
    };
    std::ranges::for_each(battle.bases, turnBase);
    for (BattleEvent &event : battle.events) {
        turnBase(event.base);
        turnBase(event.other);
    }
    for (Unit &unit : battle.units) {
        unit.side = opposite(unit.side);
        unit.crowd = across(unit.crowd);
        if (unit.goal)
            unit.goal->at = unit.goal->foe < 0 ? across(unit.goal->at) : unit.goal->at * -1;
    }
    for (Corps &corps : battle.corps)
        corps.side = opposite(corps.side);
    for (Moment &moment : battle.moments) {
        for (int &bits : moment.bases)
            bits = packed(across(unpacked(bits >> 8))) << 8 | ((bits & 0xff) ^ 4 << 5);
        for (int &bits : moment.units)
            bits = packed(across(unpacked(bits >> 7))) << 7 | (bits & 0x7f);
    }
    battle.items = turned(std::move(battle.items), battle.size);
    battle.closer = opposite(battle.closer);
    const auto swapSides = [](auto &...pairs) { (std::swap(pairs.own, pairs.enemy), ...); };
    swapSides(battle.basesOffField, battle.generals, battle.regiments, battle.plan, battle.lostToShooting,
              battle.trainBases, battle.otherBases);
    // Both run row by row from one corner, and so backward from the opposite one.
    std::ranges::reverse(battle.patches);
    std::ranges::reverse(battle.occupants);
    return battle;
}

} // namespace scoutmaster
