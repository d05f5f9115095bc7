// The tables and scenarios of resources/, compiled in.
#pragma once

#include <span>
#include <string_view>

namespace scoutmaster {

struct BundledFile {
    std::string_view folder; ///< "rules" or "scenarios".
    std::string_view name;   ///< Without ".toml".
    std::string_view text;
};

std::span<const BundledFile> bundledFiles();

} // namespace scoutmaster
