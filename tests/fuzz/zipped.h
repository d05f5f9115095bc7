#pragma once

#include <map>
#include <string>

namespace scoutmaster {

/// A zip archive of these files, by name.
std::string zipped(const std::map<std::string, std::string> &files);
/// From one text, in which each file begins with a line "@ NAME". A fuzzer can change that and break no checksum.
std::string zippedParts(std::string_view text);

} // namespace scoutmaster
