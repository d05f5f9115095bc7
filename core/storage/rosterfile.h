#pragma once

#include "core/army/period.h"
#include "core/army/regiment.h"
#include "core/base/inputerror.h"
#include "core/storage/csvrows.h"

namespace scoutmaster {

enum class RowKind {
    Title,    ///< Or a total, or a heading that plainly is one.
    LoneText, ///< It may be a heading, a remark or an unfinished regiment.
    Hidden,
};

/// A row that is no regiment.
struct SkippedRow {
    int line = 0;
    std::string text;
    RowKind kind = RowKind::Title;
};

struct RosterFault {
    InputError cause;
    int column = -1;    ///< Of the cell at fault, if one is.
    std::string word{}; ///< That nobody knows, if that is the trouble.
};

struct Roster {
    Regiments regiments;
    std::vector<int> lines;          ///< Where each regiment was found.
    std::vector<SkippedRow> skipped; ///< Empty rows are not listed.
    bool headed = true;              ///< If not, the columns were known by what they hold.
    std::vector<RosterColumn> columns{};
    std::vector<std::string> leftOut{};  ///< The headings of the columns that are not used.
    std::vector<SkippedRow> corpsRows{}; ///< Those that gave a regiment its corps.
    std::vector<RosterFault> faults{};
    bool needsRatio = false;  ///< One of the faults is that its strengths may not be men.
    bool mayBePieces = false; ///< By their heading or their size, its strengths may be figures or bases.
    int menPer = 1;           ///< By which its strengths were multiplied.
};

/// What a player has said of a roster that the program could not know.
struct RosterOptions {
    const Period *period = nullptr; ///< The standard one, if none.
    /// Each by its heading, or by its letter or number.
    std::vector<std::pair<std::string, RosterColumn>> columns;
    /// Each word with what it stands for, as `kind[:grade][:quality]`, a grade or a quality.
    std::vector<std::pair<std::string, std::string>> words;
    int menPer = 0; ///< To a figure or a base. 0 if it has not been said. A column headed Men is men.
};

/// A table whose headings have been looked for.
struct RosterSheet {
    std::vector<SheetRow> rows;
    std::size_t first = 0; ///< The row of headings, or else the first that is no title.
    bool headed = false;
    std::set<int> hiddenColumns{};
};

/// Both throw InputError.
RosterSheet rosterSheet(std::string_view text, Quoting quoting, const RosterOptions &options = {});
RosterSheet rosterSheet(const Worksheet &worksheet, Quoting quoting, const RosterOptions &options = {});
/// Whether it has headings for names, types and strengths, or else columns that plainly are those.
bool looksLikeRoster(const Worksheet &worksheet, const RosterOptions &options);
/// All that can be read, and every fault.
Roster surveyRoster(const RosterSheet &sheet, const RosterOptions &said = {});

/// Reads a table as a spreadsheet saves it. Throws InputError, with the line, and then nothing is imported.
Roster readRoster(std::string_view text, const RosterOptions &options = {});

/// Throws InputError if there are too many regiments or men.
void checkArmySize(const Regiments &regiments, int line = 0);

/// CSV that readRoster() reads back the same.
std::string rosterText(const Regiments &regiments);
/// A share of pikes, per cent, as a regiment keeps it. Throws InputError if its troops cannot have that.
std::optional<int> checkedPikes(int percent, TroopType type, int line);
/// By any of the names that people use for it. Throws InputError, also if these troops cannot take it.
Formation readFormation(std::string_view text, TroopType type, int line);

} // namespace scoutmaster
