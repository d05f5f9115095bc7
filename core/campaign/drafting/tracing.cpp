#include "core/campaign/drafting/tracing.h"

#include <algorithm>

namespace scoutmaster {

std::vector<Terrain> proposeTerrain(const Map &map, const std::vector<std::optional<Colouring>> &colourings,
                                    const std::vector<LocationId> &examples)
{
    constexpr std::size_t mostExamples = 300;
    std::vector<LocationId> seen;
    for (std::size_t i = 0; i < examples.size(); i += 1 + examples.size() / mostExamples)
        if (colourings[examples[i].index()])
            seen.push_back(examples[i]);

    std::vector<Terrain> terrains;
    for (LocationId place(0); map.contains(place); ++place.value) {
        const auto difference = [&](LocationId example) {
            int sum = 0;
            for (std::size_t i = 0; i < Colouring().size(); ++i) {
                const int gap = (*colourings[place.index()])[i] - (*colourings[example.index()])[i];
                sum += gap * gap;
            }
            return sum;
        };
        terrains.push_back(
            map[seen.empty() || !colourings[place.index()] ? place : std::ranges::min(seen, {}, difference)].terrain);
    }
    for (const LocationId example : examples)
        terrains[example.index()] = map[example].terrain;
    return terrains;
}

} // namespace scoutmaster
