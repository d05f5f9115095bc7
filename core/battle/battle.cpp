#include "core/battle/battle.h"

#include <algorithm>

namespace scoutmaster {
namespace {

void lay(Patch &patch, ItemKind kind)
{
    using enum ItemKind;
    if (kind == Wood || kind == Marsh || kind == Village)
        patch.going = Going::Difficult;
    else if (kind == Enclosures || kind == Farm || kind == Stream || kind == Broken)
        patch.going = std::max(patch.going, Going::Rough);
    patch.cover = patch.cover || (kind != Marsh && kind != Hill && kind != Stream && kind != Broken);
    patch.screens = patch.screens || kind == Wood || kind == Village;
    patch.hill = patch.hill || kind == Hill;
    patch.works = patch.works || kind == Works;
}

} // namespace

std::string_view Battle::regimentName(const Base &base) const
{
    const Unit &unit = units[base.unit];
    return unit.regiment < 0 ? std::string_view() : regiments[unit.side][unit.regiment].name;
}

bool Battle::inMelee(const Base &base) const
{
    return enemyAhead(base) || std::ranges::any_of(fourWays, [&](Facing way) { return attackerFrom(base, way); });
}

void Battle::add(Base base)
{
    base.id = BaseId(countOf(bases));
    base.deployedAt = base.at;
    occupants[base.at.y * size.x + base.at.x] = base.id.value;
    bases.push_back(base);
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
    occupants[base.at.y * size.x + base.at.x] = -1;
}

void Battle::forgetOldEvents()
{
    const auto kept =
        std::ranges::find_if(events, [this](const BattleEvent &event) { return event.bound >= bound - 2; });
    eventsPast += static_cast<int>(kept - events.begin());
    events.erase(events.begin(), kept);
}

void Battle::index(std::shared_ptr<const Rules> inForce)
{
    tables = std::move(inForce);
    profiles = std::make_shared<const Profiles>(*tables);
    const std::size_t squares = static_cast<std::size_t>(size.x) * size.y;
    patches.assign(squares, {});
    occupants.assign(squares, -1);
    for (const Item &item : items)
        for (int y = item.at.y; y < item.at.y + sizeOf(item.kind).y; ++y)
            for (int x = item.at.x; x < item.at.x + sizeOf(item.kind).x; ++x)
                if (contains({x, y}))
                    lay(patches[y * size.x + x], item.kind);
    for (const Base &base : bases)
        if (!base.routed)
            occupants[base.at.y * size.x + base.at.x] = base.id.value;
}

} // namespace scoutmaster
