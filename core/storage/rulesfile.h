#pragma once

#include "core/base/tables/rules.h"

#include <memory>

namespace scoutmaster {

constexpr int tablesFormat = 3;

/// The tables that come with the program.
std::shared_ptr<const Rules> standardRules();

/// The standard tables with this file's laid over them. Throws InputError.
std::shared_ptr<const Rules> readRules(std::string_view toml);

/// These tables with this file's laid over them. Empty text changes nothing.
std::shared_ptr<const Rules> layOver(const std::shared_ptr<const Rules> &rules, std::string_view toml);

/// Every table, in a form that readRules() takes.
std::string rulesText(const Rules &rules);

std::vector<TableId> tablesThatDiffer(const Rules &one, const Rules &other);

/// The TOML which, laid over `under`, gives `rules`. Empty if they are the same.
std::string changesText(const Rules &rules, const Rules &under);

/// Whether the TOML is meant as a table file rather than a scenario. Throws InputError if it is not TOML.
bool holdsTables(std::string_view toml);

} // namespace scoutmaster
