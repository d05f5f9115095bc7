// Single rules, settled outside any game, for a campaign that is kept on paper.
#pragma once

#include "core/army/troops.h"
#include "core/base/text.h"
#include "core/dice/odds.h"
#include "core/umpire/umpire.h"

#include <variant>

namespace scoutmaster {

struct Parameter {
    std::string_view key;
    std::string_view otherwise; ///< Its default. Empty if it must be given, and "-" for none.
};

/// The key=value words of one request. Reading a bad value throws InputError.
class Inputs
{
public:
    Inputs(const std::vector<Parameter> &parameters, const std::vector<std::string> &assignments);

    const std::string &text(std::string_view key) const { return m_values.find(key)->second; }
    int number(std::string_view key, Bounds bounds) const;
    bool flag(std::string_view key) const;
    int choice(std::string_view key, std::span<const std::string_view> names) const;
    template <Named Enum>
    Enum word(std::string_view key) const
    {
        return static_cast<Enum>(choice(key, wordsFor<Enum>.names));
    }

private:
    std::map<std::string, std::string, std::less<>> m_values;
};

/// std::monostate stands for "never" or "none".
using ResultValue = std::variant<std::monostate, bool, int, std::string, std::vector<int>>;
using Result = std::vector<std::pair<std::string_view, ResultValue>>;

struct Procedure {
    std::string_view name;
    std::vector<Parameter> parameters;
    std::vector<std::string_view> dice;
    Result (*resolve)(const Rules &, Umpire &, const Inputs &) = nullptr;
    /// The result whose exact odds can be asked for, if any.
    std::string_view headline{};
    /// Only where there are too many dice to run `resolve` on them all.
    Odds (*odds)(const Rules &, const Inputs &) = nullptr;
};

const std::vector<Procedure> &procedures();
/// Throws InputError for an unknown name.
const Procedure &procedureNamed(std::string_view name);

/// Each value of the headline result, as text, with its chance.
std::vector<std::pair<std::string, double>> headlineOdds(const Procedure &procedure, const Rules &rules,
                                                         const Inputs &inputs);

std::vector<Procedure> campaignProcedures();
std::vector<Procedure> battleProcedures();
std::vector<Procedure> encounterProcedures();

} // namespace scoutmaster
