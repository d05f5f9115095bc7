#include "core/atlas/layout.h"

#include <algorithm>

namespace scoutmaster {

std::vector<Sighted> townsByWorth(const Survey &survey, const TownWorth &worth)
{
    std::vector<std::pair<int, int>> ranks;
    ranks.reserve(survey.towns.size());
    for (const Sighted &town : survey.towns)
        ranks.emplace_back(-worth(*town.place), countOf(ranks));
    std::ranges::sort(ranks);
    std::vector<Sighted> towns;
    towns.reserve(ranks.size());
    for (const auto &[rank, index] : ranks)
        towns.push_back(survey.towns[index]);
    return towns;
}

std::vector<LocationId> landmassesOf(const Map &map)
{
    std::vector<LocationId> firsts(map.locations.size());
    for (LocationId first(0); map.contains(first); ++first.value) {
        if (firsts[first.index()] || !map.passable(first))
            continue;
        const std::vector<int> steps = stepsFrom(map, {first});
        for (std::size_t i = 0; i < steps.size(); ++i)
            if (steps[i] != unreachable)
                firsts[i] = first;
    }
    return firsts;
}

} // namespace scoutmaster
