// A period: what its kinds of troops are called, and how it changes the tables.
#pragma once

#include "core/army/troops.h"

#include <map>

namespace scoutmaster {

class Period
{
public:
    /// It knows the rules' classes by their own names.
    Period();

    void addKind(std::string_view name, const Troops &troops);
    /// Singular or plural, as one word or several.
    std::optional<Troops> kindCalled(std::string_view text) const;
    /// Reads `kind[:grade][:quality]`, or throws InputError.
    Troops readTroops(std::string_view text, int line = 0) const;

    std::string tables; ///< TOML to lay over the rules.

private:
    std::map<std::string, Troops> m_kinds;
};

} // namespace scoutmaster
