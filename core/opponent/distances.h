#pragma once

#include "core/campaign/board/board.h"

#include <map>

namespace scoutmaster {

/// Steps between places. It searches the map from the first of a pair, unless it has already from either.
class Distances
{
public:
    explicit Distances(const Board &board) : m_map(board.map()) {}

    int between(LocationId from, LocationId to)
    {
        if (const auto known = m_steps.find(from); known != m_steps.end())
            return known->second[to.index()];
        if (const auto known = m_steps.find(to); known != m_steps.end())
            return known->second[from.index()];
        return m_steps.emplace(from, stepsFrom(m_map, {from})).first->second[to.index()];
    }

private:
    const Map &m_map;
    std::map<LocationId, std::vector<int>> m_steps;
};

} // namespace scoutmaster
