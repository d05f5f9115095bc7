#pragma once

#include "core/army/regiment.h"

namespace scoutmaster {

struct SkippedRow {
    int line = 0;
    std::string text;
};

struct Roster {
    Regiments regiments;
    std::vector<int> lines;          ///< Where each regiment was found.
    std::vector<SkippedRow> skipped; ///< Titles and totals. Empty rows are not listed.
    bool headed = true;              ///< If not, the columns were known by what they hold.
};

/// Reads a table as a spreadsheet saves it. Throws InputError, with the line, and then nothing is imported.
Roster readRoster(std::string_view text);

/// The same, for cells that were copied from a spreadsheet.
Roster readPastedRoster(std::string_view text);

/// Throws InputError if there are too many regiments or men.
void checkArmySize(const Regiments &regiments, int line = 0);

/// CSV that readRoster() reads back the same.
std::string rosterText(const Regiments &regiments);
/// By any of the names that people use for it. Throws InputError, also if these troops cannot take it.
Formation readFormation(std::string_view text, TroopType type, int line);

} // namespace scoutmaster
