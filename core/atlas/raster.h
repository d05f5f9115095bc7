// A byte for each cell of the atlas, read where it lies.
//
// The file begins with 32-bit numbers, low byte first: the cells to a degree; the number of sheets; the west, south,
// east and north of each in degrees; and where each row of each sheet starts, from the north. A row is pairs of bytes:
// a value, and how many cells have it.
#pragma once

#include "core/atlas/globe.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace scoutmaster {

struct AtlasSheet {
    bool holds(Spot spot) const
    {
        return spot.latitude >= south && spot.latitude <= north && spot.longitude >= west && spot.longitude <= east;
    }

    int west = 0;
    int south = 0;
    int east = 0;
    int north = 0;
};

class Raster
{
public:
    /// The bytes must outlive it.
    explicit Raster(std::string_view bytes);

    const std::vector<AtlasSheet> &sheets() const { return m_sheets; }
    /// Row by row, at the middles of so many equal parts of the area between two corners. Beyond the sheet that holds
    /// the area's middle, the sheet's edge goes on.
    std::vector<std::uint8_t> sample(Spot northWest, Spot southEast, int columns, int rows) const;

private:
    int numberAt(int position) const;

    std::string_view m_bytes;
    int m_cellsADegree;
    std::vector<AtlasSheet> m_sheets;
};

} // namespace scoutmaster
