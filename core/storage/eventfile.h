#pragma once

#include "core/campaign/board/scenario.h"

namespace scoutmaster {

class TomlSection;

/// A draft's texts are left for faultsIn() to judge.
enum class TaleCheck { Now, Later };

/// From a file of events alone. It has no map, so they lack their places. Throws InputError.
Deck readEvents(std::string_view toml);
/// Gives it the events of such a file. Throws InputError, and then changes nothing.
void setEvents(Scenario &scenario, std::string_view toml);
/// Those in a scenario's file, once it has its map. Returns the line of each. Throws InputError.
std::vector<int> readEventsOf(Scenario &scenario, TomlSection &file, TaleCheck check);

} // namespace scoutmaster
