#pragma once

#include "core/base/tables/table.h"

namespace scoutmaster {

enum class TableId {
#define TABLE(id, word) id,
#include "core/contents.h"
};
constexpr auto wordsOf(TableId)
{
#define TABLE(id, word) , word
    return words("table"
#include "core/contents.h"
    );
}

/// An entry of a one-column table.
struct TableEntry {
    TableId table;
    std::string_view row;
};

/// The tables in force. Shared and never changed while a game uses them.
struct Rules {
    const Table &operator[](TableId id) const { return tables[static_cast<std::size_t>(id)]; }
    /// An entry of a one-column table.
    int value(TableId id, std::string_view name) const { return (*this)[id].row(name).cells.front(); }
    int value(TableEntry entry) const { return value(entry.table, entry.row); }
    /// Adds a one-column table's entry to a roll, under the entry's name.
    void modify(Modifiers &modifiers, TableId id, std::string_view name, int times = 1) const
    {
        if (times != 0)
            modifiers.add(name, times * value(id, name));
    }

    std::array<Table, wordsFor<TableId>.names.size()> tables;
};

} // namespace scoutmaster
