#include "core/contact/ground.h"

#include <algorithm>

namespace scoutmaster {
namespace {

/// How far two items overlap along each axis; 0 where they just touch.
Square overlap(const Item &one, const Item &other)
{
    const Square oneEnd = one.at + sizeOf(one.kind);
    const Square otherEnd = other.at + sizeOf(other.kind);
    return {std::min(oneEnd.x, otherEnd.x) - std::max(one.at.x, other.at.x),
            std::min(oneEnd.y, otherEnd.y) - std::max(one.at.y, other.at.y)};
}

bool fitsBeside(const Item &item, const Item &other)
{
    // Works may be thrown up on any ground.
    if (other.sector() != item.sector() || (item.kind == ItemKind::Works) != (other.kind == ItemKind::Works))
        return true;
    const Square shared = overlap(item, other);
    if (item.kind == other.kind && item.kind != ItemKind::Works)
        return (shared.x == 0 && shared.y >= 2) || (shared.y == 0 && shared.x >= 2);
    return shared.x <= 0 || shared.y <= 0;
}

} // namespace

std::optional<Side> rowOwner(Sector sector)
{
    if (sector <= Sector::EnemyRight)
        return Side::Enemy;
    return sector >= Sector::OwnLeft ? std::optional(Side::Own) : std::nullopt;
}

std::array<Sector, 5> sectorsToImprove(Side side)
{
    using enum Sector;
    if (side == Side::Own)
        return {OwnLeft, OwnCentre, OwnRight, MiddleLeft, MiddleRight};
    return {EnemyRight, EnemyCentre, EnemyLeft, MiddleRight, MiddleLeft};
}

Square sizeOf(ItemKind kind)
{
    // No item is over a third of a sector wide, bar the stream, so that a second always has room.
    switch (kind) {
    case ItemKind::Marsh: return {5, 3};
    case ItemKind::Broken:
    case ItemKind::Farm: return {3, 3};
    case ItemKind::Village: return {4, 3};
    case ItemKind::Stream: return {sectorSize.x, 1};
    case ItemKind::Hedge:
    case ItemKind::Ditch:
    case ItemKind::River:
    case ItemKind::Ford:
    case ItemKind::Road:
    case ItemKind::Works: return {5, 1};
    default: return {5, 4};
    }
}

int Ground::terrainIn(Sector sector) const
{
    return static_cast<int>(std::ranges::count_if(
        items, [&](const Item &item) { return item.kind != ItemKind::Works && item.sector() == sector; }));
}

int Ground::worksOf(Side side) const
{
    return static_cast<int>(std::ranges::count_if(
        items, [&](const Item &item) { return item.kind == ItemKind::Works && rowOwner(item.sector()) == side; }));
}

bool Ground::isLarge(const Item &item) const
{
    const auto alike = [&](const Item &other) { return other.kind == item.kind && other.sector() == item.sector(); };
    return item.kind != ItemKind::Works && std::ranges::count_if(items, alike) > 1;
}

std::vector<Square> Ground::placesFor(ItemKind kind, Sector sector) const
{
    std::vector<Square> places;
    const Square room = sectorSize - sizeOf(kind);
    for (int y = 0; y <= room.y; ++y) {
        for (int x = 0; x <= room.x; ++x) {
            const Item item{kind, cornerOf(sector) + Square{x, y}};
            if (std::ranges::all_of(items, [&](const Item &other) { return fitsBeside(item, other); }))
                places.push_back(item.at);
        }
    }
    return places;
}

std::vector<Item> Ground::everything() const
{
    std::vector<Item> all = landscape;
    all.insert(all.end(), items.begin(), items.end());
    return all;
}

std::vector<Item> turned(std::vector<Item> items, Square field)
{
    for (Item &item : items)
        item.at = field - item.at - item.extent();
    return items;
}

Ground Ground::turned() const
{
    return {scoutmaster::turned(items, {width, fieldSize.y}), scoutmaster::turned(landscape, {width, fieldSize.y}),
            width};
}

} // namespace scoutmaster
