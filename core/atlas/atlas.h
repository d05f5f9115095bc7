// Europe and eastern North America in the seventeenth century, from the files of resources/atlas.
#pragma once

#include "core/atlas/placelist.h"
#include "core/atlas/raster.h"

#include <functional>

namespace scoutmaster {

struct Atlas {
    /// `file` gives the bytes of each by its name, and the rasters go on using them. Throws InputError.
    explicit Atlas(const std::function<std::string_view(const std::string &name)> &file);

    /// The land whose families live nearest. It is nullptr only if the gazetteer has none.
    const AtlasPlace *landAt(Spot spot) const;

    Raster water;   ///< 0 on land.
    Raster heights; ///< See metresFor().
    std::vector<AtlasPlace> places;
};

constexpr int metresFor(int heightCell)
{
    return heightCell * heightCell / 6;
}

} // namespace scoutmaster
