// Single rules, settled outside any game, for a campaign that is kept on paper.
#pragma once

#include "core/army/troops.h"
#include "core/base/dice/odds.h"
#include "core/base/text.h"
#include "core/base/umpire/umpire.h"

#include <limits>
#include <variant>

namespace scoutmaster {

struct Parameter {
    enum class Kind { Number, Flag, Word, Base, Friends, Batches };

    std::string_view key;
    Kind kind = Kind::Number;
    std::string_view otherwise{}; ///< Its default. Empty if it must be given, and "-" for none.
    Bounds bounds{};
    std::span<const std::string_view> choices{};
    std::string_view family{}; ///< Of the choices.
};

constexpr Bounds reportsGiven{1, 1000};

constexpr Parameter numberKey(std::string_view key, Bounds bounds, std::string_view otherwise = {})
{
    return {key, Parameter::Kind::Number, otherwise, bounds};
}

constexpr Parameter flagKey(std::string_view key)
{
    return {key, Parameter::Kind::Flag, "false"};
}

template <Named Enum>
constexpr Parameter wordKey(std::string_view key, std::string_view otherwise = {})
{
    return {key, Parameter::Kind::Word, otherwise, {}, wordsFor<Enum>.names, wordsFor<Enum>.family};
}

/// The key=value words of one request. Reading a bad value throws InputError.
class Inputs
{
public:
    Inputs(const std::vector<Parameter> &parameters, const std::vector<std::string> &assignments);

    const std::string &text(std::string_view key) const { return m_values.find(key)->second; }
    int number(std::string_view key) const;
    /// Where the bounds depend on another key.
    int number(std::string_view key, Bounds bounds) const;
    bool flag(std::string_view key) const;
    int choice(std::string_view key, std::span<const std::string_view> names) const;
    template <Named Enum>
    Enum word(std::string_view key) const
    {
        return static_cast<Enum>(choice(key, wordsFor<Enum>.names));
    }

private:
    std::vector<Parameter> m_parameters;
    std::map<std::string, std::string, std::less<>> m_values;
};

/// std::monostate stands for "never" or "none".
using ResultValue = std::variant<std::monostate, bool, int, std::string, std::vector<int>>;
using Result = std::vector<std::pair<std::string_view, ResultValue>>;

constexpr int never = std::numeric_limits<int>::max();
/// Yes is 1 and no is 0, a list is its length, and std::monostate is `never`.
int asNumber(const ResultValue &value);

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

/// Of the headline result, by asNumber().
Odds oddsOf(const Procedure &procedure, const Rules &rules, const Inputs &inputs);

/// Each value of the headline result, as text, with its chance.
std::vector<std::pair<std::string, double>> headlineOdds(const Procedure &procedure, const Rules &rules,
                                                         const Inputs &inputs);

std::vector<Procedure> campaignProcedures();
std::vector<Procedure> battleProcedures();
std::vector<Procedure> encounterProcedures();

} // namespace scoutmaster
