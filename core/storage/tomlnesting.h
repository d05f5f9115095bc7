#pragma once

#include <string_view>

namespace scoutmaster {

/// Throws InputError if headers, dotted keys, inline tables and lists together nest too deeply.
/// The parser limits only the last two, and overflows its stack on the others, so this comes before it.
void checkTomlNesting(std::string_view text);

} // namespace scoutmaster
