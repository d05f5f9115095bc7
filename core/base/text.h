// Reading words and numbers as people type them.
#pragma once

#include "core/base/types.h"

#include <functional>
#include <string>
#include <vector>

namespace scoutmaster {

std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case, with spaces and underscores as hyphens, so that "Light Horse" is "light-horse".
std::string keyword(std::string_view text);

/// The trimmed parts between separators. Empty text has none.
std::vector<std::string_view> split(std::string_view text, char separator);

/// As typed, or as a spreadsheet shows it: 1500, 1,500, 1.500, 1 500, 1500.00 and 1.5E+03 are all fifteen hundred.
/// A mark before three digits parts thousands. A fraction, such as 1,5, is no whole number.
std::optional<int> wholeNumber(std::string_view text);

/// Unicode characters, in UTF-8.
std::size_t charactersIn(std::string_view text);

/// Replaces each {name} in one pass, so that braces in what is filled in stay as they are.
std::string fillGaps(std::string_view pattern, const std::function<std::string(std::string_view)> &valueFor);

template <class Names>
std::string listed(const Names &names)
{
    std::string list;
    for (const auto &name : names)
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

} // namespace scoutmaster
