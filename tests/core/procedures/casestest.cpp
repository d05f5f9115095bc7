// Dice with their right results, from tests/data/cases.
#include "core/procedures/procedure.h"
#include "core/storage/rulesfile.h"
#include "tests/support/support.h"

#include <filesystem>
#include <nlohmann/json.hpp>

namespace scoutmaster {
namespace {

std::vector<std::string> caseFiles()
{
    std::vector<std::string> names;
    for (const auto &file : std::filesystem::directory_iterator(TEST_DATA "/cases"))
        names.push_back(file.path().stem().string());
    std::ranges::sort(names);
    return names;
}

void checkCase(const nlohmann::json &given)
{
    const Procedure &procedure = procedureNamed(given["procedure"].get<std::string>());
    std::vector<std::string> assignments;
    for (const auto &[key, value] : given["inputs"].items())
        assignments.push_back(key + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
    const Inputs inputs(procedure.parameters, assignments);
    if (given.contains("odds")) {
        const auto odds = headlineOdds(procedure, *standardRules(), inputs);
        EXPECT_EQ(odds.size(), given["odds"].size());
        for (const auto &[value, chance] : odds)
            EXPECT_NEAR(chance, given["odds"].value(value, 0.0), 1e-7) << value;
        return;
    }
    GivenDiceUmpire umpire(given["dice"].get<GivenDice>());
    nlohmann::json result;
    for (const auto &field : procedure.resolve(*standardRules(), umpire, inputs)) {
        std::visit(
            [&](const auto &value) {
                if constexpr (std::is_same_v<decltype(value), const std::monostate &>)
                    result[std::string(field.first)] = nullptr;
                else
                    result[std::string(field.first)] = value;
            },
            field.second);
    }
    for (const auto &[key, value] : given["result"].items())
        EXPECT_EQ(result.at(key), value) << key;
}

using RuleCases = testing::TestWithParam<std::string>;

TEST_P(RuleCases, GiveTheirRightResults)
{
    const std::string text = dataFile("cases/" + GetParam() + ".jsonl");
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    ASSERT_FALSE(lines.empty());
    for (const std::string_view line : lines) {
        SCOPED_TRACE(line);
        checkCase(nlohmann::json::parse(line));
    }
}

INSTANTIATE_TEST_SUITE_P(Files, RuleCases, testing::ValuesIn(caseFiles()));

} // namespace
} // namespace scoutmaster
