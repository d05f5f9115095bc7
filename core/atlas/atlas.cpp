#include "core/atlas/atlas.h"

#include <algorithm>
#include <limits>

namespace scoutmaster {

Atlas::Atlas(const std::function<std::string_view(const std::string &)> &file)
    : water(file("water.bin")),
      heights(file("heights.bin"))
{
    // Where two would have the same room on a map, the earlier has it.
    for (const char *name : {"gazetteer.csv", "features.csv", "streams.csv", "villages.csv"})
        std::ranges::move(readPlaceList(file(name)), std::back_inserter(places));
}

const AtlasPlace *Atlas::landAt(Spot spot) const
{
    const AtlasPlace *nearest = nullptr;
    double least = std::numeric_limits<double>::max();
    for (const AtlasPlace &land : places) {
        if (land.kind != PlaceKind::Land)
            continue;
        for (const Spot home : land.course) {
            if (const double km = kmBetween(home, spot); km < least) {
                least = km;
                nearest = &land;
            }
        }
    }
    return nearest;
}

} // namespace scoutmaster
