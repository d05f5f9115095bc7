// One table as text, for the rules browser. These parts of rulesfile.cpp are not offered to other programs.
#pragma once

#include "core/base/tables/table.h"

namespace scoutmaster {

/// In a form that layOver() takes.
std::string tableText(const Table &table);
/// Where tableText() puts a row.
int lineOfRow(int row);
/// Throws the InputError that a file holding this table would get.
void checkTable(const Table &table);
/// "7", "2-3", "-1 to 1", "0 or less", "5 or more" or "5+".
std::optional<Bounds> readBand(const std::string &name);
/// The span of a row whose name is not one.
constexpr Bounds noBand{1, 0};

} // namespace scoutmaster
