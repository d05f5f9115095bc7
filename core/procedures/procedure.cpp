#include "core/procedures/procedure.h"

#include "core/base/inputerror.h"
#include "core/base/umpire/exactodds.h"
#include "core/base/umpire/givendice.h"

#include <algorithm>

namespace scoutmaster {
namespace {

ResultValue headlineOf(const Procedure &procedure, const Rules &rules, Umpire &umpire, const Inputs &inputs)
{
    const Result result = procedure.resolve(rules, umpire, inputs);
    return std::ranges::find(result, procedure.headline, &Result::value_type::first)->second;
}

} // namespace

Inputs::Inputs(const std::vector<Parameter> &parameters, const std::vector<std::string> &assignments)
    : m_parameters(parameters)
{
    std::vector<std::string_view> keys(parameters.size());
    std::ranges::transform(parameters, keys.begin(), &Parameter::key);
    for (const std::string &assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const auto key = std::ranges::find(keys, keyword(assignment.substr(0, equals)), keyword);
        if (equals == std::string::npos || key == keys.end())
            throw InputError(Phrase("\"{text}\" is not key=value with one of these keys: {choices}."),
                             {{"text", assignment}, {"choices", listed(keys)}});
        if (!m_values.emplace(*key, trimmed(std::string_view(assignment).substr(equals + 1))).second)
            throw InputError(Phrase("{key} is given twice."), {{"key", *key}});
    }
    for (const Parameter &parameter : parameters) {
        if (parameter.otherwise.empty() && !m_values.contains(parameter.key))
            throw InputError(Phrase("{key} is missing."), {{"key", parameter.key}});
        m_values.emplace(parameter.key, parameter.otherwise == "-" ? "" : parameter.otherwise);
    }
}

int Inputs::number(std::string_view key) const
{
    return number(key, std::ranges::find(m_parameters, key, &Parameter::key)->bounds);
}

int Inputs::number(std::string_view key, Bounds bounds) const
{
    const std::optional<int> value = wholeNumber(text(key));
    if (!value || *value < bounds.least || *value > bounds.most)
        throw InputError(Phrase("{key} must be a whole number from {least} to {most}."),
                         {{"key", key}, {"least", bounds.least}, {"most", bounds.most}});
    return *value;
}

bool Inputs::flag(std::string_view key) const
{
    constexpr std::array<std::string_view, 4> answers{"true", "false", "yes", "no"};
    return choice(key, answers) % 2 == 0;
}

int Inputs::choice(std::string_view key, std::span<const std::string_view> names) const
{
    const auto found = std::ranges::find(names, keyword(text(key)), keyword);
    if (found == names.end())
        throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                         {{"text", text(key)}, {"key", key}, {"choices", listed(names)}});
    return static_cast<int>(found - names.begin());
}

const std::vector<Procedure> &procedures()
{
    static const std::vector<Procedure> all = [] {
        std::vector<Procedure> list = campaignProcedures();
        std::ranges::move(battleProcedures(), std::back_inserter(list));
        std::ranges::move(encounterProcedures(), std::back_inserter(list));
        return list;
    }();
    return all;
}

const Procedure &procedureNamed(std::string_view name)
{
    std::vector<std::string_view> names;
    for (const Procedure &procedure : procedures()) {
        if (procedure.name == keyword(name))
            return procedure;
        names.push_back(procedure.name);
    }
    throw InputError(Phrase("There is no procedure \"{text}\". The procedures are: {choices}."),
                     {{"text", name}, {"choices", listed(names)}});
}

int asNumber(const ResultValue &value)
{
    if (const bool *yes = std::get_if<bool>(&value))
        return *yes ? 1 : 0;
    if (const auto *list = std::get_if<std::vector<int>>(&value))
        return countOf(*list);
    return std::holds_alternative<std::monostate>(value) ? never : std::get<int>(value);
}

Odds oddsOf(const Procedure &procedure, const Rules &rules, const Inputs &inputs)
{
    if (procedure.headline.empty())
        throw InputError(Phrase("The procedure {name} has no single result to give odds for."),
                         {{"name", procedure.name}});
    return procedure.odds
               ? procedure.odds(rules, inputs)
               : exactOdds([&](Umpire &umpire) { return asNumber(headlineOf(procedure, rules, umpire, inputs)); });
}

std::vector<std::pair<std::string, double>> headlineOdds(const Procedure &procedure, const Rules &rules,
                                                         const Inputs &inputs)
{
    const Odds odds = oddsOf(procedure, rules, inputs);
    GivenDiceUmpire anyDice({});
    const bool yesOrNo = std::holds_alternative<bool>(headlineOf(procedure, rules, anyDice, inputs));
    std::vector<std::pair<std::string, double>> worded;
    for (const auto &[value, chance] : odds)
        worded.emplace_back(value == never ? "none"
                            : !yesOrNo     ? std::to_string(value)
                            : value != 0   ? "true"
                                           : "false",
                            chance);
    return worded;
}

} // namespace scoutmaster
