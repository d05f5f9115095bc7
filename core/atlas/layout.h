// A surveyed country as hexes or as boxes.
#pragma once

#include "core/atlas/survey.h"

namespace scoutmaster {

/// The Great Belt has one, and the Straits of Dover do not.
constexpr double widestFerryKm = 27;

struct MapLayout {
    Survey survey;
    Map map{};                               ///< With its terrain and rivers. Only boxes have names yet.
    std::vector<const AtlasPlace *> towns{}; ///< The chief one in each location, or nullptr.
    std::vector<Sighted> rivers{};           ///< As they are drawn.
};

/// How much a town matters to this map.
using TownWorth = std::function<int(const AtlasPlace &)>;
/// Names a box where no town stands: the woods, say, by this one.
using WildName = std::function<std::string(Terrain, const std::string &town)>;

struct LayoutOrder {
    const Atlas &atlas;
    MapFrame frame;
    double landShare;
    int year;
    std::uint64_t seed;
    TownWorth worth;
    WildName wildName;
};

MapLayout hexLayout(const LayoutOrder &order);
MapLayout boxLayout(const LayoutOrder &order);

/// The survey's towns and villages, the worthiest first.
std::vector<Sighted> townsByWorth(const Survey &survey, const TownWorth &worth);
/// For each location, the first of those that can be reached from it. Water has none.
std::vector<LocationId> landmassesOf(const Map &map);

} // namespace scoutmaster
