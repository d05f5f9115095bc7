#pragma once

#include "core/board/board.h"

#include <map>

namespace scoutmaster {

/// Steps from armies to the places that they might make for. It searches the map from whichever are fewer, once each.
class Distances
{
public:
    explicit Distances(const Board &board)
        : m_map(board.map()),
          m_fromArmies(board.scenario->objectives() == 0
                       && board.forces.size() <= board.centres.size() + board.hosts.size())
    {
    }

    int between(LocationId army, LocationId goal)
    {
        const auto [known, isNew] = m_steps.try_emplace(m_fromArmies ? army : goal);
        if (isNew)
            known->second = stepsFrom(m_map, {known->first});
        return known->second[(m_fromArmies ? goal : army).index()];
    }

private:
    const Map &m_map;
    bool m_fromArmies;
    std::map<LocationId, std::vector<int>> m_steps;
};

} // namespace scoutmaster
