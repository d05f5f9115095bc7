#pragma once

// A spreadsheet's own files.

#include "core/storage/worksheet.h"

namespace scoutmaster {

/// Whether a file begins as a workbook does, and as no text does.
bool isWorkbook(std::string_view bytes);

/// The sheets of an .xlsx or .ods file that have anything in them. A formula has the value that was saved with it.
/// Throws InputError.
std::vector<Worksheet> readWorkbook(std::string_view bytes);

} // namespace scoutmaster
