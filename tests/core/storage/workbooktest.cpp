#include "core/storage/imports/workbook.h"
#include "core/storage/rosterfile.h"
#include "tests/fuzz/zipped.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Roster rosterInBook(const std::string &bytes, const RosterOptions &options = {})
{
    const std::vector<Worksheet> sheets = readWorkbook(bytes);
    const auto seen = std::ranges::find_if(sheets, [](const Worksheet &sheet) { return !sheet.hidden; });
    Roster roster = surveyRoster(rosterSheet(*seen, Quoting::Csv, options), options);
    if (!roster.faults.empty())
        throw InputError(roster.faults.front().cause);
    return roster;
}

std::string bookNamed(const std::string &name)
{
    return dataFile("workbooks/" + name);
}

std::string changedParts(const std::string &name, std::string_view old, std::string_view replacement)
{
    return zippedParts(replaced(bookNamed(name + ".parts"), old, replacement));
}

std::string bookRefusal(const std::string &bytes)
{
    return refusalOf([&] { rosterInBook(bytes); });
}

template <class Field>
std::vector<Field> eachOf(const Roster &roster, Field Regiment::*field)
{
    std::vector<Field> values;
    std::ranges::transform(roster.regiments, std::back_inserter(values),
                           [&](const Regiment &each) { return each.*field; });
    return values;
}

TEST(Workbooks, GiveTheirSheetsWithTheValuesOfFormulas)
{
    for (const char *file : {"rosters/army.xlsx", "rosters/army.ods"}) {
        const std::vector<Worksheet> sheets = readWorkbook(dataFile(file));
        ASSERT_EQ(sheets.size(), 3U) << file;
        EXPECT_FALSE(looksLikeRoster(sheets[0], {}));
        EXPECT_EQ(sheets[1].name, "Parliament");
        const Roster roster =
            surveyRoster(rosterSheet(sheets[1], Quoting::Csv), {nullptr, {}, {{"Lobsters", "pistols:superior"}}, 25});
        EXPECT_TRUE(roster.faults.empty());
        EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(900, 1200, 300, 300, 600, 100));
        EXPECT_THAT(eachOf(roster, &Regiment::corps),
                    ElementsAre("The Foot", "The Foot", "The Foot", "The Horse", "The Horse", "The Horse"));
    }
}

TEST(Workbooks, AreReadWhoeverWroteThem)
{
    for (const char *name : {"openpyxl.xlsx", "inline-strings.xlsx", "named-range-umlaut.xlsx", "part-name-case.xlsx",
                             "linebreak-note.xlsx", "linebreak-heading.xlsx"}) {
        const Roster roster = rosterInBook(bookNamed(name));
        EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(800, 600, 300)) << name;
        EXPECT_THAT(eachOf(roster, &Regiment::corps), testing::Each("")) << name;
    }
    EXPECT_EQ(menIn(rosterInBook(bookNamed("repeated-rows.ods")).regiments), 1800);
    EXPECT_EQ(rosterInBook(bookNamed("text-formula.ods")).regiments.at(0).name, "Hampden's Regiment");
    for (const char *name : {"linebreak-name.xlsx", "linebreak-name.ods"})
        EXPECT_EQ(rosterInBook(bookNamed(name)).regiments.at(0).name, "Lord Brooke's Regiment of Foot");
}

TEST(Workbooks, AMergedValueReachesEveryRowThatItSpans)
{
    const Roster roster = rosterInBook(bookNamed("merged-men.ods"));
    EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(800, 600, 300));
    EXPECT_THAT(eachOf(roster, &Regiment::corps), ElementsAre("Centre", "Centre", "Left"));
    EXPECT_THAT(eachOf(rosterInBook(bookNamed("merged-brigade.ods")), &Regiment::corps),
                ElementsAre("Centre", "Centre", "Left", "Left"));
    const Regiments regiments = rosterInBook(bookNamed("merged-quality.xlsx")).regiments;
    EXPECT_NE(regiments.at(0).troops.quality, Quality::Normal);
    EXPECT_EQ(regiments.at(1).troops.quality, regiments.at(0).troops.quality);
}

TEST(Workbooks, ARegimentThatIsMergedDownIsOneRegiment)
{
    const Roster roster = rosterInBook(changedParts(
        "strict-xlsx", "</x:mergeCells>", R"(<x:mergeCell ref="A5:A6"/><x:mergeCell ref="C5:C6"/></x:mergeCells>)"));
    EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(800, 1200));
}

TEST(Workbooks, ANumberIsRoundedToWholeMen)
{
    EXPECT_EQ(rosterInBook(bookNamed("three-decimals.xlsx")).regiments.at(0).men, 766);
    EXPECT_THAT(eachOf(rosterInBook(bookNamed("fraction-formula.xlsx")), &Regiment::men), ElementsAre(770, 333, 300));
}

TEST(Workbooks, AHiddenRowIsSkippedAndNamed)
{
    const Roster roster = rosterInBook(bookNamed("hidden-row.xlsx"));
    EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(800, 300));
    EXPECT_THAT(roster.skipped, ElementsAre(testing::FieldsAre(3, HasSubstr("Disbanded"), RowKind::Hidden)));
}

TEST(Workbooks, AnXlsxMayUseAllTheFreedomOfItsStandard)
{
    const Roster roster = rosterInBook(zippedParts(bookNamed("strict-xlsx.parts")));
    EXPECT_THAT(eachOf(roster, &Regiment::name), ElementsAre("Red Devils", "A_x0031_ \U0001F40E", "7"));
    EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(800, 1200, 300));
    EXPECT_THAT(roster.lines, ElementsAre(2, 5, 6));
}

TEST(Workbooks, AnOdsMayUseAllTheFreedomOfItsStandard)
{
    const Roster roster = rosterInBook(zippedParts(bookNamed("grouped-ods.parts")));
    EXPECT_THAT(eachOf(roster, &Regiment::name), ElementsAre("Red Devils of  the West", "Blue"));
    EXPECT_THAT(eachOf(roster, &Regiment::men), ElementsAre(800, 600));
    EXPECT_EQ(roster.regiments.at(1).troops.type, TroopType::Foot);
    EXPECT_THAT(roster.skipped, ElementsAre(testing::FieldsAre(4, "Folded", RowKind::Hidden),
                                            testing::FieldsAre(1'000'005, "Green", RowKind::Hidden)));
}

TEST(Workbooks, OnlyANumberCountsMen)
{
    for (const auto &[cell, cause] : std::map<std::string, std::string>{
             {R"(<x:c s="2"><x:v>45659</x:v>)", R"("2025-01-02" is not a number of men)"},
             {R"(<x:c s="3"><x:v>8</x:v>)", R"("800%" is not a number of men)"},
             {R"(<x:c s="4"><x:v>0.75</x:v>)", R"("18:00" is not a number of men)"},
             {R"(<x:c t="b"><x:v>1</x:v>)", R"("TRUE" is not a number of men)"},
             {R"(<x:c><x:v>1e300</x:v>)", "is not a number of men"},
             {R"(<x:c t="e"><x:f>1/0</x:f><x:v>#DIV/0!</x:v>)", "the error #DIV/0!"},
             {"<x:c><x:f>D2*20</x:f><x:v/>", "=D2*20 has no saved value"},
             {"<x:c><x:f>D2*20</x:f><x:v>0</x:v>", "=D2*20 has no saved value"}})
        EXPECT_THAT(bookRefusal(changedParts("strict-xlsx", R"(<x:c s="1"><x:v>8E2</x:v>)", cell)),
                    testing::AllOf(testing::StartsWith("line 2"), HasSubstr(cause)));
    for (const auto &[value, cause] : std::map<std::string, std::string>{
             {R"(o:value-type="percentage" o:value="6")", R"("600%" is not)"},
             {R"(o:value-type="date" o:date-value="1643-07-13")", R"("1643-07-13" is not)"},
             {R"(t:formula="of:=[.A1]")", "=[.A1] has no saved value"}})
        EXPECT_THAT(bookRefusal(changedParts("grouped-ods", R"(o:value-type="float" o:value="600")", value)),
                    HasSubstr(cause));
}

TEST(Workbooks, AreRefusedWithTheTrueCause)
{
    const std::map<std::string, std::string> causes{
        {"locked.xlsx", "locked with a password"}, {"locked.ods", "locked with a password"}, {"old.xls", "old format"}};
    for (const auto &[name, cause] : causes)
        EXPECT_THAT(bookRefusal(bookNamed(name)), HasSubstr(cause)) << name;
    for (const char *file : {"rosters/army.xlsx", "rosters/army.ods"})
        EXPECT_THAT(bookRefusal(dataFile(file).substr(0, 3000)), HasSubstr("damaged"));
    EXPECT_THAT(bookRefusal(changedParts("strict-xlsx", "<x:v>5<", "<x:v>6<")), HasSubstr("damaged"));
    EXPECT_THAT(bookRefusal(changedParts("grouped-ods", "Blue", "Bl\xfc")), HasSubstr("damaged"));
    EXPECT_THAT(bookRefusal("Regiment,Type,Men"), HasSubstr("not a workbook"));
    EXPECT_THAT(bookRefusal(zipped({{"letter.txt", "Sir,"}})), HasSubstr("not a workbook"));
    EXPECT_THAT(bookRefusal(dataFile("rosters/swollen.xlsx")), HasSubstr("limit of 16 MB"));
}

TEST(Workbooks, ASheetThatSwellsIsRefusedAndTheOthersAreRead)
{
    const auto swollen = [](const std::string &row) {
        return changedParts(
            "grouped-ods", row,
            R"(<t:table-row t:number-rows-repeated="9000000"><t:table-cell t:number-columns-repeated="900"><x:p>A</x:p></t:table-cell></t:table-row>)"
                + row);
    };
    EXPECT_THAT(bookRefusal(swollen(R"(<t:table-row t:visibility="filter">)")), HasSubstr("The sheet is too large"));
    EXPECT_EQ(bookRefusal(swollen("<t:table-row><t:table-cell><x:p>Regiment</x:p></t:table-cell></t:table-row>")), "");
}

} // namespace
} // namespace scoutmaster
