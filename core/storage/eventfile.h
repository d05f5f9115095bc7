#pragma once

#include "core/campaign/board/scenario.h"

namespace scoutmaster {

constexpr int mostEvents = 200;

/// Throws InputError.
Deck readEvents(std::string_view toml);
/// Gives it the bundled deck with these added, or with none of the bundled if the text says so. Throws InputError, and
/// then changes nothing.
void setEvents(Scenario &scenario, std::string_view toml);

} // namespace scoutmaster
