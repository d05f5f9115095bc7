#include "core/base/text.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace scoutmaster {
namespace {

std::string timesOver(int times, const std::string &text)
{
    std::string all;
    for (int i = 0; i < times; ++i)
        all += text;
    return all;
}

TEST(WholeNumbers, AreReadAsPeopleAndSpreadsheetsWriteThem)
{
    for (const char *text : {"1500", " +1500 ", "01500", "1,500", "1.500", "1 500", "1\u202f500", "1'500", "1500.00",
                             "1500,0", "1500.000", "1,500.00", "1.500,00", "1.50E+03", "1,5e3", "1.500E+03", "15E2"})
        EXPECT_EQ(wholeNumber(text), 1500) << text;
    EXPECT_EQ(wholeNumber("1,000,000"), 1'000'000);
    EXPECT_EQ(wholeNumber("-1,500"), -1500);
    EXPECT_EQ(wholeNumber("\u22122"), -2);
}

TEST(WholeNumbers, NeverBecomeOthers)
{
    for (const char *text : {"", "-", "1,5", "1.5", "1 5", "1,50", "15,00,0", "0,500", "1500,500", "1,234.567",
                             "1,000,00", "1.55E+01", "1E-02", "1E+99", "4294967297", "+-5", "5 men", "0x10", "1/2"})
        EXPECT_EQ(wholeNumber(text), std::nullopt) << text;
    EXPECT_EQ(wholeNumber(std::string(1'000'000, '1')), std::nullopt);
    EXPECT_THAT(refusalOf([] { readRules("[marching]\nrows = [['scout_points', '1,5']]"); }),
                testing::HasSubstr("must be a whole number"));
}

TEST(Names, AreMeasuredInCharacters)
{
    const auto roster = [](const std::string &name) { return readRoster("Name,Type,Men\n" + name + ",foot,600\n"); };
    const auto scenario = [](const std::string &name) {
        return readScenario(replaced(dataFile("road.toml"), "name = \"", "name = \"" + name + "\" # "));
    };
    const std::string longest = timesOver(400, "赤");
    EXPECT_EQ(roster(longest).regiments.at(0).name, longest);
    EXPECT_EQ(readScenario(scenarioText(*scenario(longest)))->name, longest);
    EXPECT_THAT(refusalOf([&] { roster(longest + 'a'); }), testing::HasSubstr("1 to 400 characters"));
    EXPECT_THAT(refusalOf([&] { scenario(longest + 'a'); }), testing::HasSubstr("1 to 400 characters"));
    EXPECT_EQ(refusalOf([] { readScenario(dataFile("road.toml") + '#' + timesOver(3999, "é")); }), "");
}

TEST(TomlNesting, IsLimitedHoweverItIsWritten)
{
    const auto key = [](int parts) { return "b" + timesOver(parts - 1, ".b"); };
    const std::string hidden = timesOver(60, "{" + key(1900) + " = [\n") + "1" + timesOver(60, "]}\n");
    auto save = nlohmann::json::parse(saveText(zell(1).record()));
    for (const std::string &text :
         {"a = " + hidden, key(300) + " = 1", "[" + key(300) + "]", "[[" + key(300) + "]]",
          "a = " + timesOver(300, "["), "a = " + timesOver(300, "{b = "), "\"b\"" + timesOver(300, " . 'b'") + " = 1",
          "[" + key(100) + "]\nc = 1\n" + key(100) + " = [1, {c = 2, " + key(100) + " = 1}]",
          "c = 'x\\' # \"\nd = \"\"\"\\\"\"\" \"\"\"\"\na = ['''x'''', " + hidden + "]"}) {
        SCOPED_TRACE(text.substr(0, 40));
        const auto tooDeep = testing::HasSubstr("nested more deeply than the limit of 256");
        EXPECT_THAT(refusalOf([&] { readScenario(text); }), tooDeep);
        EXPECT_THAT(refusalOf([&] { readRules(text); }), tooDeep);
        save["tables"] = text;
        EXPECT_THAT(refusalOf([&] { readSave(save.dump()); }), tooDeep);
    }
    EXPECT_THAT(refusalOf([&] { readRules("\n\n" + key(300) + " = 1"); }), testing::StartsWith("line 3:"));
}

TEST(TomlNesting, CountsNothingInTextCommentsOrNeighbours)
{
    const std::string marks = timesOver(300, ".[{");
    const std::string text = "# " + marks + "\n[marching]\nrows = [['scout_points', 9]]\nsource = \"\\\"" + marks
                             + "\"\nfamily = '''\n" + marks + "'''\nwords = [" + timesOver(300, "{a.b = [1.5]},\n")
                             + "]";
    EXPECT_EQ(readRules(text)->value(TableId::Marching, "scout_points"), 9);
}

} // namespace
} // namespace scoutmaster
