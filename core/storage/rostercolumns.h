#pragma once

// What a roster's rows, columns and words are. Only storage's own sources include this.

#include "core/storage/rosterfile.h"

namespace scoutmaster {

const Period &periodIn(const RosterOptions &options);
constexpr bool isStrength(RosterColumn column)
{
    return column == RosterColumn::Men || column == RosterColumn::Figures || column == RosterColumn::Bases;
}
/// A word without the marks that people put after one.
std::string bareWord(std::string_view cell);
/// By the player's own word for it, or the period's.
std::optional<Troops> troopsCalled(std::string_view cell, const RosterOptions &options);
/// Sets the grade or quality that a cell gives, by a word or an initial, and says whether it gives one.
bool qualifyBy(Troops &troops, std::string_view cell, RosterColumn column, const RosterOptions &options);

/// Fills in the columns of a roster, those left out, and any fault of theirs.
void findColumns(Roster &roster, const RosterSheet &sheet, const RosterOptions &options);

} // namespace scoutmaster
