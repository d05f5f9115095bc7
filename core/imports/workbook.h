#pragma once

// A spreadsheet's own files.

#include <string>
#include <string_view>
#include <vector>

namespace scoutmaster {

struct Worksheet {
    std::string name;
    std::string csv; ///< With each formula as the value that was saved with it.
};

/// The sheets of an .xlsx or .ods file that have anything in them. Throws InputError.
std::vector<Worksheet> readWorkbook(std::string_view bytes);

} // namespace scoutmaster
