// The field between the armies: nine sectors, their terrain and works.
#pragma once

#include "core/base/types.h"

#include "core/base/tables/table.h"
#include <vector>

namespace scoutmaster {

enum class ItemKind {
    Wood,
    Marsh,
    Farm,
    Hill,
    Enclosures,
    Village,
    Stream,
    Works,
    Broken,
    Hedge,
    Ditch,
    River,
    Ford,
    Road
};
constexpr auto wordsOf(ItemKind)
{
    return words("item", "wood", "marsh", "farm", "hill", "enclosures", "village", "stream", "works", "broken", "hedge",
                 "ditch", "river", "ford", "road");
}

/// As the player sees them, the enemy's row at the top.
enum class Sector {
    EnemyLeft,
    EnemyCentre,
    EnemyRight,
    MiddleLeft,
    MiddleCentre,
    MiddleRight,
    OwnLeft,
    OwnCentre,
    OwnRight
};
constexpr auto wordsOf(Sector)
{
    return words("sector", "enemy_left", "enemy_centre", "enemy_right", "middle_left", "middle_centre", "middle_right",
                 "own_left", "own_centre", "own_right");
}

constexpr Square sectorSize{15, 10};
constexpr Square fieldSize{3 * sectorSize.x, 3 * sectorSize.y};
constexpr Bounds fieldWidths{fieldSize.x, 150};
constexpr int itemsInSector = 2;
constexpr int mostWorks = 3;
/// The squares between the table's edge and works that an army's first line will stand in.
constexpr int worksFromEdge = 5;

constexpr Square cornerOf(Sector sector)
{
    return {static_cast<int>(sector) % 3 * sectorSize.x, static_cast<int>(sector) / 3 * sectorSize.y};
}
constexpr Sector sectorAt(Square square)
{
    return static_cast<Sector>(square.y / sectorSize.y * 3 + square.x / sectorSize.x);
}
/// Whose row it is; nobody's for no-man's-land.
std::optional<Side> rowOwner(Sector sector);
/// A general's own three sectors from his left, then the left and right of no-man's-land.
std::array<Sector, 5> sectorsToImprove(Side side);

/// In squares.
Square sizeOf(ItemKind kind);

struct Item {
    Sector sector() const { return sectorAt(at); }
    Square extent() const { return size == Square{} ? sizeOf(kind) : size; }
    bool operator==(const Item &) const = default;

    ItemKind kind = ItemKind::Wood;
    Square at;     ///< Its top left square.
    Square size{}; ///< Nothing, for the usual size of its kind.
};

/// As they lie for one who stands at the other edge of a field of this size.
std::vector<Item> turned(std::vector<Item> items, Square field);

struct Ground {
    /// Works do not count toward a sector's limit.
    int terrainIn(Sector sector) const;
    int worksOf(Side side) const;
    /// Whether it is one of two like items that make a large feature.
    bool isLarge(const Item &item) const;
    /// Where a new item may go: inside the sector, clear of the others, and against its like if there is one.
    std::vector<Square> placesFor(ItemKind kind, Sector sector) const;

    /// The lie of the land, and the items on it.
    std::vector<Item> everything() const;
    /// As the other general sees it.
    Ground turned() const;

    std::vector<Item> items;
    /// Ridges, hedges, roads and the like, of any size. They belong to no sector, and no general can add or remove
    /// them.
    std::vector<Item> landscape{};
    int width = fieldSize.x; ///< A battle's scenario may have more.
};

} // namespace scoutmaster
