#include "core/battle/battle.h"

#include <algorithm>

namespace scoutmaster {
namespace {

/// However large a hill, its top is flat.
constexpr std::int8_t crest = 2;

void lay(Patch &patch, ItemKind kind)
{
    using enum ItemKind;
    const auto isAmong = [kind](std::initializer_list<ItemKind> kinds) { return std::ranges::count(kinds, kind) > 0; };
    if (kind == Road) {
        patch = {.works = patch.works, .height = std::max<std::int8_t>(patch.height, 0)};
        return;
    }
    if (isAmong({Wood, Marsh, Village, River}))
        patch.going = Going::Difficult;
    else if (isAmong({Enclosures, Farm, Stream, Broken, Hedge, Ditch, Ford}))
        patch.going = kind == Ford ? Going::Rough : std::max(patch.going, Going::Rough);
    patch.cover = patch.cover || isAmong({Wood, Farm, Enclosures, Village, Works, Hedge});
    patch.screens = patch.screens || kind == Wood || kind == Village;
    patch.works = patch.works || kind == Works;
    if (isAmong({Stream, Ditch, River, Ford}))
        patch.height = -1;
}

void layGround(Battle &battle)
{
    const auto cover = [&](const auto &wanted, const auto &change) {
        for (const Item &item : battle.items)
            for (int y = item.at.y; wanted(item.kind) && y < item.at.y + item.extent().y; ++y)
                for (int x = item.at.x; x < item.at.x + item.extent().x; ++x)
                    if (battle.contains({x, y}))
                        change(Square{x, y}, item.kind);
    };
    const auto patchAt = [&](Square at) -> Patch & { return battle.patches[at.y * battle.size.x + at.x]; };
    battle.patches.assign(static_cast<std::size_t>(battle.size.x) * battle.size.y, {});
    cover([](ItemKind kind) { return kind == ItemKind::Hill; },
          [&](Square at, ItemKind) { patchAt(at).height = crest; });
    // Its skirts are one lower. A hill goes on beyond the field's edge.
    cover([](ItemKind kind) { return kind == ItemKind::Hill; },
          [&](Square at, ItemKind) {
              const auto isLevel = [&](Facing way) {
                  return battle.contains(at + stepOf(way)) && battle.patch(at + stepOf(way)).height == 0;
              };
              if (std::ranges::any_of(fourWays, isLevel))
                  patchAt(at).height = crest - 1;
          });
    const auto layAt = [&](Square at, ItemKind kind) { lay(patchAt(at), kind); };
    cover([](ItemKind kind) { return kind != ItemKind::Road; }, layAt);
    cover([](ItemKind kind) { return kind == ItemKind::Road; }, layAt);
}

void enrol(Battle &battle, const Base &base)
{
    Unit &unit = battle.units[base.unit];
    if (unit.baseCount++ == 0)
        unit.firstBase = base.id.value;
    if (!base.captured)
        ++(battle.factors(base).troopClass == TroopClass::Train ? battle.trainBases : battle.otherBases)[base.side];
    if (!base.routed)
        battle.occupants[base.at.y * battle.size.x + base.at.x] = base.id.value;
}

} // namespace

std::string_view Battle::regimentName(const Base &base) const
{
    const Unit &unit = units[base.unit];
    return unit.regiment < 0 ? std::string_view() : regiments[unit.side][unit.regiment].name;
}

bool Battle::inMelee(const Base &base) const
{
    const auto fights = [&](Facing way, bool isOnField, int aside) {
        const int id = isOnField ? occupants[base.at.y * size.x + base.at.x + aside] : -1;
        return id >= 0 && bases[id].side != base.side && (base.facing == way || bases[id].facing == turned(way, 4));
    };
    return fights(Facing::North, base.at.y > 0, -size.x) || fights(Facing::South, base.at.y + 1 < size.y, size.x)
           || fights(Facing::East, base.at.x + 1 < size.x, 1) || fights(Facing::West, base.at.x > 0, -1);
}

void Battle::add(Base base)
{
    base.id = BaseId(countOf(bases));
    base.deployedAt = base.at;
    bases.push_back(base);
    enrol(*this, base);
}

void Battle::shift(std::span<const BaseId> group, Square offset, Facing facing)
{
    for (const BaseId id : group)
        occupants[(*this)[id].at.y * size.x + (*this)[id].at.x] = -1;
    for (const BaseId id : group) {
        Base &base = (*this)[id];
        base.at = base.at + offset;
        base.facing = facing;
        occupants[base.at.y * size.x + base.at.x] = id.value;
    }
}

void Battle::takeOff(Base &base)
{
    base.routed = true;
    units[base.unit].ragged = true;
    occupants[base.at.y * size.x + base.at.x] = -1;
}

void Battle::spendCharge(Base &base) const
{
    base.charged = base.isCharger() && !base.routed && inMelee(base);
    base.charging = false;
}

void Battle::note(const BattleEvent &event)
{
    using enum BattleEvent::Kind;
    if (unwatched)
        return;
    events.emplace_back(event).bound = bound;
    // A cannonade goes on all day, and is no news until a regiment runs from it.
    const bool isCannonade =
        event.kind == Shot ? is(event.base, TroopTrait::Artillery) : event.kind == Rout && !event.base.leftWithUnit;
    if (waiting && event.kind == Move && !event.base.charging)
        waiting = bound;
    else if (waiting && !isCannonade)
        waiting.reset();
}

void Battle::forgetEvents()
{
    eventsPast += countOf(events);
    events.clear();
}

void Battle::index(std::shared_ptr<const Rules> inForce)
{
    if (!troopTables || tables != inForce)
        troopTables = std::make_shared<const TroopTables>(*inForce);
    tables = std::move(inForce);
    layGround(*this);
    occupants.assign(patches.size(), -1);
    trainBases = otherBases = {};
    for (Unit &unit : units)
        unit.baseCount = 0;
    for (const Base &base : bases)
        enrol(*this, base);
}

std::vector<BaseId> Battle::standing(int unit) const
{
    std::vector<BaseId> ids;
    ids.reserve(units[unit].baseCount);
    for (const Base &base : basesOf(unit))
        if (!base.routed)
            ids.push_back(base.id);
    return ids;
}

bool Battle::isUnserved(const Base &base) const
{
    return factors(base).troopClass == TroopClass::Train && !base.captured
           && (trainBases[base.side] - rules().value(TableId::Bodies, "first_few"))
                      * rules().value(TableId::Bodies, "train_share")
                  > otherBases[base.side];
}

bool Battle::isEngaged(int unit) const
{
    return std::ranges::any_of(basesOf(unit), [&](const Base &base) { return !base.routed && inMelee(base); });
}

void Battle::place(std::span<const BaseId> group, std::span<const Square> squares, Facing facing)
{
    for (const BaseId id : group)
        if (const Base &base = (*this)[id]; !base.routed)
            occupants[base.at.y * size.x + base.at.x] = -1;
    for (std::size_t i = 0; i < group.size(); ++i) {
        Base &base = (*this)[group[i]];
        base.at = squares[i];
        base.facing = facing;
        base.routed = false;
        occupants[base.at.y * size.x + base.at.x] = base.id.value;
    }
}

Footprint Footprint::of(const Battle &battle, std::span<const BaseId> group)
{
    const Base &first = battle[group.front()];
    Footprint footprint{first.at, first.at, first.facing};
    for (const BaseId id : group) {
        const Square at = battle[id].at;
        footprint.low = {std::min(footprint.low.x, at.x), std::min(footprint.low.y, at.y)};
        footprint.high = {std::max(footprint.high.x, at.x), std::max(footprint.high.y, at.y)};
    }
    return footprint;
}

} // namespace scoutmaster
