#include "core/base/inputerror.h"
#include "core/storage/periodfile.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/pattern.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

Roster pasted(std::string_view text)
{
    Roster roster = surveyRoster(rosterSheet(text, Quoting::Clipboard));
    if (!roster.faults.empty())
        throw InputError(roster.faults.front().cause);
    return roster;
}

std::string pasteRefusal(const std::string &text)
{
    try {
        pasted(text);
    } catch (const InputError &error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
    return "accepted";
}

TEST(RosterExport, ReadsBackTheSameAndHoldsNoFormula)
{
    Regiments army = readRoster(dataFile("rosters/same-clean.csv")).regiments;
    for (const char *name : {"=1+1", "+x", "-x", "@x", "'s Hertogenbosch", "'=x", "'", "007", "1/2", "Total", "Name",
                             "Côte d'Or 赤備え", "<b>A & B|C</b>", "\"Old\" Guard, 2nd; \"\"", "a;=1"}) {
        army.back().name = army.back().corps = name;
        const std::string text = rosterText(army);
        const Regiments read = readRoster(text).regiments;
        EXPECT_EQ(read.back().name, name);
        EXPECT_EQ(read.back().corps, name);
        EXPECT_EQ(rosterText(read), text);
        EXPECT_THAT(text, testing::Not(HasPattern("[\n,]\"?[-=+@]"))) << name;
    }
}

TEST(RosterPikes, AShareIsReadHoweverItIsWritten)
{
    for (const char *share : {"40%", "40 %", "40", "0.4", "\"0,4\"", "2/5", "2:3", "400"}) {
        const Regiment read =
            readRoster(std::string("Regiment,Type,Men,Pikes\nGuards,foot,1000,") + share + '\n').regiments.front();
        EXPECT_EQ(read.pikes, 40) << share;
        EXPECT_EQ(pikesAmong(read, read.men), 400);
    }
    EXPECT_THAT(pasteRefusal("Regiment\tType\tMen\tPikes\nGuards\tfoot\t1000\t140%\n"), testing::HasSubstr("no share"));
    EXPECT_THAT(pasteRefusal("Regiment\tType\tMen\tPikes\nGreys\thorse\t400\t40%\n"), testing::HasSubstr("of foot"));
}

TEST(RosterTraits, AreReadInAnyLanguageAndWrittenBack)
{
    const Regiments army = readRoster("Regiment;Type;Men;Colonel;Traits;Pikes\nGreys;horse;400;Rupert;Rash and lucky;\n"
                                      "Guards;foot;900;Astley;beliebt;1:1\nLevy;foot;500;;;\n")
                               .regiments;
    EXPECT_THAT(army[0].repute.list(), testing::ElementsAre(OfficerTrait::Rash, OfficerTrait::Lucky));
    EXPECT_THAT(army[1].repute.list(), testing::ElementsAre(OfficerTrait::Beloved));
    const Regiments again = readRoster(rosterText(army)).regiments;
    for (std::size_t i = 0; i < army.size(); ++i) {
        EXPECT_EQ(again[i].repute, army[i].repute);
        EXPECT_EQ(again[i].pikes, army[i].pikes);
    }
    EXPECT_THAT(pasteRefusal("Regiment\tType\tMen\tTraits\nGreys\thorse\t400\trash, cool\n"),
                testing::HasSubstr("contradict"));
}

TEST(RosterPaste, KnowsColumnsWithoutHeadingsByWhatTheyHold)
{
    const Roster roster =
        pasted("My army\n1,200\tS\t\"Old\" Guard\tpikemen\n300\t\t\"Ironsides\"\tcavalry\n1,500\t\tTotal\t\n");
    EXPECT_EQ(rosterText(roster.regiments), "Regiment,Type,Men,Grade,Quality,Corps\r\n"
                                            "\"\"\"Old\"\" Guard\",pikes,1200,superior,normal,\"\"\r\n"
                                            "\"\"\"Ironsides\"\"\",pistols,300,ordinary,normal,\"\"\r\n");
    EXPECT_THAT(roster.lines, testing::ElementsAre(2, 3));
    ASSERT_EQ(roster.skipped.size(), 2);
    EXPECT_EQ(roster.skipped[1].text, "1,500, Total");
    EXPECT_EQ(pasted("Dragoons\tdragoons\t400\t\telite\tLeft").regiments.at(0).corps, "Left");
    EXPECT_EQ(pasted("\"Blue\nCoats\"\tshot\t400\n").regiments.at(0).name, "Blue Coats");
}

TEST(RosterPaste, SaysWhatIsMissingOrInDoubt)
{
    using testing::HasSubstr;
    EXPECT_THAT(pasteRefusal("Blues\tshot\nReds\tpikes"), HasSubstr("no column holds numbers of men"));
    EXPECT_THAT(pasteRefusal("Blues\t300"), HasSubstr("no column holds troop types"));
    EXPECT_THAT(pasteRefusal("shot\t300"), HasSubstr("no column holds names"));
    EXPECT_THAT(pasteRefusal("1\tBlues\tshot\t300"), HasSubstr("columns 1 and 4 cannot be told apart"));
    EXPECT_THAT(pasteRefusal("Left\tBlues\tshot\t300"), HasSubstr("columns 1 and 2"));
    EXPECT_THAT(pasteRefusal("Blues\tshot\t300\nReds\ttanks\t300"), HasSubstr("2: \"tanks\" is not a troop type"));
}

TEST(RosterPaste, RefusesAQuotationThatSwallowsRows)
{
    for (const char *rest : {"Reds,shot,300,\n", "Reds,shot,300,\"Right\"\n"})
        EXPECT_THAT(pasteRefusal(std::string("Name,Type,Men,Wing\nBlues,shot,300,\"Left\n") + rest),
                    testing::StartsWith("2: A quotation mark"));
}

std::string armyIn(const std::string &text)
{
    std::string army;
    for (const Regiment &regiment : readRoster(text).regiments)
        army += regiment.name + ' ' + troopsText(regiment.troops) + ' ' + std::to_string(regiment.men) + ';';
    return army;
}

TEST(RosterPaste, KeepsAnInchMark)
{
    EXPECT_EQ(pasted("The 3\" Battery\tguns\t50\nReds\tfoot\t600\n").regiments.at(0).name, "The 3\" Battery");
}

TEST(RosterFile, RefusesAStrayQuotationMarkOnItsOwnLine)
{
    const auto refusal = [](const std::string &text) { return refusalOf([&] { readRoster(text); }); };
    using testing::StartsWith;
    EXPECT_THAT(refusal(dataFile("rosters/nickname.csv")), StartsWith("line 2: A quotation mark"));
    EXPECT_THAT(refusal("\"Blue\" Regiment,pistols,600\n\"Red\",foot,200\n"), StartsWith("line 1: A quotation mark"));
    EXPECT_THAT(refusal("\"Name\";\"Type\";\"Men\"\r\nRed;foot;200\r\n\r\n\"Blue;foot;600"),
                StartsWith("line 4: A quotation mark"));
    EXPECT_EQ(armyIn("Name,Type,Men\n\"\"\"Blue\"\" Regiment\" , pistols,600\n\"Red\",foot,\"200\""),
              "\"Blue\" Regiment pistols 600;Red foot 200;");
}

TEST(RosterFile, ReadsANoteOnTwoLines)
{
    const std::string text = dataFile("rosters/note-on-two-lines.csv");
    EXPECT_EQ(armyIn(text), "Blue foot 600;Red foot 200;");
    EXPECT_THAT(readRoster(text).lines, testing::ElementsAre(2, 4));
}

TEST(RosterFile, ReadsPeriodSpellingsAsAScenarioDoes)
{
    EXPECT_EQ(armyIn(dataFile("rosters/period-spelling.csv")),
              "Blue shot 200;Red foot 600;Train guns 50;Carts war-wagons 50;");
    EXPECT_EQ(troopsText(periodNamed().readTroops("Shotte:fast")), "shot:fast");
    EXPECT_EQ(troopsText(periodNamed().readTroops("Lighthorse")), "light-horse");
    EXPECT_EQ(troopsText(periodNamed().readTroops("hordes")), "horde");
}

TEST(RosterFile, RefusesAFractionOfAMan)
{
    EXPECT_THAT(pasteRefusal("Name;Type;Men\nBlue;foot;1,5"), testing::StartsWith("2: \"1,5\" is not a number of men"));
    EXPECT_THAT(pasteRefusal("Name,Type,Men\nBlue,foot,1,5"), testing::StartsWith("2: This row has more cells"));
}

TEST(Periods, NameTheirOwnKindsOfTroops)
{
    EXPECT_EQ(troopsText(readRoster("name,type,men\nA,Gallopers,100\n").regiments.at(0).troops), "pistols:fast");
    const std::string grenadiers = replaced(dataFile("heath.toml"), "\"dragoons\"", "\"Grenadiers\"");
    EXPECT_NE(refusalOf([&] { readScenario(grenadiers); }), "");
    const auto later = readScenario("period = \"horse-and-musket\"\n" + grenadiers);
    EXPECT_EQ(troopsText(later->armies[0].regiments[0].troops), "shot:elite");
    EXPECT_EQ(symbolOf(*layOver(standardRules(), later->texts.tables), TroopType::Shot), "line");
}

} // namespace
} // namespace scoutmaster
