// Reads one row of a roster, and adds its faults to the roster's. Only storage's own sources include this.
#pragma once

#include "core/storage/rostercolumns.h"

#include <algorithm>
#include <functional>

namespace scoutmaster {

/// What a plain number under Pikes stands for.
enum class PikesIn { Percent, Strength, Doubt };

class RowReader
{
public:
    RowReader(Roster &roster, const SheetRow &row, const RosterOptions &options)
        : m_roster(roster),
          m_row(row),
          m_options(options)
    {
    }

    bool isTotal() const;
    /// The lower part of a regiment whose cells are merged down several rows.
    bool continuesAbove() const;
    /// Its one text, if it has only that, as a row that heads a brigade has. A merged cell may have been saved as
    /// several.
    std::optional<SkippedRow> loneText() const;
    bool beginsIn(RosterColumn column) const { return !cell(column).empty() && firstFilled() == positionOf(column); }
    /// A heading stands among the names or before them, and a remark after.
    bool beginsByTheNames() const { return firstFilled() <= positionOf(RosterColumn::Name); }

    Regiment regiment(int menPer, PikesIn pikesIn);

private:
    int positionOf(RosterColumn column) const;
    int firstFilled() const;
    RosterColumn strengthColumn() const { return *std::ranges::find_if(m_roster.columns, isStrength); }

    const SheetCell &at(RosterColumn column) const;
    const std::string &cell(RosterColumn column) const { return at(column).text; }

    /// Whether any that is needed has no value.
    bool blameFormulas();
    void blame(RosterColumn column, Phrase phrase, Arguments arguments = {}, std::string word = {});
    void readUnlessBlank(RosterColumn column, const std::function<void(const std::string &)> &read);
    int pikes(PikesIn plain) const;
    std::string text(RosterColumn column, const char *key);
    Troops troops();
    template <Named Enum>
    void qualify(Troops &troops, RosterColumn column);
    int men(int menPer);

    Roster &m_roster;
    const SheetRow &m_row;
    const RosterOptions &m_options;
};

} // namespace scoutmaster
