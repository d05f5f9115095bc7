#pragma once

#include "core/army/regiment.h"

namespace scoutmaster {

struct Roster {
    Regiments regiments;
    std::vector<int> skippedLines; ///< Titles and totals. Empty rows are not listed.
};

/// Reads a table as a spreadsheet saves it. Throws InputError, with the line, and then nothing is imported.
Roster readRoster(std::string_view text);

} // namespace scoutmaster
