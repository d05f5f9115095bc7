// Writing TOML that a person will read. Only storage's own sources include this.
#pragma once

#include <string>
#include <vector>

namespace scoutmaster {

/// Keys, each with its value as TOML. A key whose value is empty is left out.
using TomlKeys = std::vector<std::pair<std::string_view, std::string>>;

std::string tomlString(std::string_view text);
/// Text of any length, on as many lines as it needs.
std::string tomlParagraphs(std::string_view text);
/// The fewest digits that read back as the same number.
std::string tomlDecimal(double value);

/// A line for each key.
std::string tomlLines(const TomlKeys &keys);
std::string tomlInline(const TomlKeys &keys);
/// A line for each item. With no items it is empty, unless it is `required`.
std::string tomlColumn(const std::vector<std::string> &items, bool required = false);
/// As many items to a line as fit, for a list that stands `depth` lists deep.
std::string tomlRow(const std::vector<std::string> &items, int depth = 0);

template <class Things, class Write>
std::vector<std::string> eachWritten(const Things &things, Write write)
{
    std::vector<std::string> items;
    items.reserve(things.size());
    for (const auto &thing : things)
        items.push_back(write(thing));
    return items;
}

} // namespace scoutmaster
