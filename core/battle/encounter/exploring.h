// Unexplored ground, the D12 test and the events pack.
#pragma once

#include "core/battle/encounter/encounter.h"

namespace scoutmaster {

enum class Explorers { Line, Light, Cavalry, LightCavalry };
constexpr auto wordsOf(Explorers)
{
    return words("explorers", "line", "light", "cavalry", "light-cavalry");
}

bool rollExploration(const Rules &rules, Umpire &umpire, Explorers explorers, bool stationary);
Event meaningOf(const Rules &rules, int card);

/// Draws a card and carries it out in this area. With no unit the figures are on the player's table,
/// and he is only told what to do.
void drawEvent(const EncounterPlay &play, std::optional<int> unit, int area);

/// As a move closes: the tests first, and then the ground is marked explored.
void explore(const EncounterPlay &play);
/// Areas where the player's troops have been or can see, or where the enemy has been seen.
void markExplored(const EncounterPlay &play);

} // namespace scoutmaster
