// A dispatch is a save packed with gzip, which makes it a tenth of the size.
#pragma once

#include <string>
#include <string_view>

namespace scoutmaster {

/// Once it is unpacked. That leaves room for the largest picture of a map.
constexpr std::size_t mostDispatchBytes = 64UL << 20;

bool isGzip(std::string_view bytes);
std::string gzipped(std::string_view text);
/// Throws InputError for a dispatch that is damaged, or too large.
std::string unpackedDispatch(std::string_view bytes);

} // namespace scoutmaster
