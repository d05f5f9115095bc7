// A country while it is being made. The player is always in the west and the low ground in the south, until turned().
#pragma once

#include "core/base/dice/generator.h"
#include "core/country/country.h"

namespace scoutmaster {

struct CountryPlan {
    /// From `least` to `most`.
    int between(int least, int most) { return least + dice.roll(most - least + 1) - 1; }
    const HexGrid &grid() const { return *map.grid; }
    Terrain &terrain(LocationId place) { return map.locations[place.index()].terrain; }
    /// Those of the centres, the markers and the entries.
    std::vector<LocationId> places() const;

    // Positions in `centres`, which lists the player's, then the neutral ones, then the enemy's.
    static constexpr std::size_t capital = 0;
    static constexpr std::size_t camp = 1;

    Generator dice;
    Map map;
    int coastRows = 0; ///< No centre stands in these rows at the south, which the sea may cover.
    bool hasSea = false;
    std::vector<CentreSite> centres; ///< Not yet named.
    std::vector<LocationId> markers;
    std::vector<LocationId> entries;
    std::vector<std::pair<LocationId, LocationId>> roads;
    /// Each as its hex sides from the source down, and each side as its west and east banks.
    std::vector<std::vector<std::pair<LocationId, LocationId>>> rivers;
};

/// Open country with the centres, markers and entries in the strategic shape that every seed shares.
CountryPlan plannedCountry(CountrySize size, Generator dice);
/// Adds the water, the rivers, the terrain and the roads.
void shapeLand(CountryPlan &plan);
/// The same country mirrored, as the dice say, from east to west and from north to south.
CountryPlan turned(CountryPlan plan);

} // namespace scoutmaster
