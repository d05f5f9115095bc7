// Every branch of the published arrival tables of Kerriman's Valley.
#include "core/battle/encounter/valley.h"
#include "core/battle/encounter/arrivals.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

using testing::ElementsAre;

/// Each regiment as "name men", and "general" if he comes. Every die given must be used.
std::vector<std::string> arrivalFrom(Side side, const GivenDice &dice, bool generalPresent = false)
{
    const Board board = valley(0).board;
    GivenDiceUmpire umpire(dice);
    const Arrival arrival = (side == Side::Own ? rollBritishBrigade : rollAmericanBrigade)(
        *board.rules, umpire, board.scenario->field.valleyKinds, generalPresent);
    EXPECT_TRUE(umpire.unused().empty());
    EXPECT_TRUE(std::ranges::all_of(umpire.rollsNotYetTold(), &RecordedRoll::typed));
    std::vector<std::string> come;
    come.reserve(arrival.regiments.size() + 1);
    for (const Regiment &regiment : arrival.regiments)
        come.push_back(regiment.name + ' ' + std::to_string(regiment.men));
    if (arrival.general)
        come.emplace_back("general");
    return come;
}

TEST(BritishBrigades, HaveAsManyRegimentsAsAnAverageDieShows)
{
    for (const auto &[die, regiments] : {std::pair{1, 2}, {2, 3}, {3, 3}, {4, 4}, {5, 4}, {6, 5}})
        EXPECT_EQ(arrivalFrom(Side::Own, {{"british_brigade", {die}},
                                          {"british_regiment", std::deque(regiments, std::min(die, 5))}}),
                  std::vector<std::string>(regiments, "Regulars 900"));
}

TEST(BritishBrigades, MayHoldEachKindOfPickedTroopsAndTheGeneral)
{
    EXPECT_THAT(arrivalFrom(Side::Own, {{"british_brigade", {6}},
                                        {"british_regiment", {6, 6, 6, 6, 6}},
                                        {"british_special", {1, 2, 4, 5, 6}},
                                        {"picked", {1, 2, 3, 4}}}),
                ElementsAre("Grenadiers 750", "Hessians 900", "Light Infantry 750", "Highlanders 750", "general"));
}

TEST(BritishBrigades, TurnASecondHeadquartersIntoGunsOrCavalry)
{
    GivenDice dice{{"british_brigade", {1}},
                   {"british_regiment", {6, 6}},
                   {"british_special", {6, 6}},
                   {"second_headquarters", {5, 6}},
                   {"guns", {3}}};
    EXPECT_THAT(arrivalFrom(Side::Own, dice, true), ElementsAre("Battery 75", "Light Dragoons 300"));
    dice["second_headquarters"] = {1};
    EXPECT_THAT(arrivalFrom(Side::Own, dice), ElementsAre("Battery 75", "general"));
}

TEST(AmericanBrigades, AreUsuallyContinentalsAndMilitiaOfDicedSize)
{
    EXPECT_THAT(arrivalFrom(Side::Enemy, {{"american_brigade", {5}},
                                          {"regiments", {4}},
                                          {"american_regiment", {1, 4, 5, 6}},
                                          {"bases", {1, 1, 3, 4, 6, 6, 2, 2}}}),
                ElementsAre("Continentals 150", "Continentals 525", "Militia 900", "Militia 300"));
}

TEST(AmericanBrigades, AreOnASixOneUnit)
{
    for (const auto &[die, unit] :
         {std::pair{1, "Riflemen 375"}, {2, "Riflemen 375"}, {3, "Continentals 375"}, {4, "Continentals 375"}})
        EXPECT_THAT(arrivalFrom(Side::Enemy, {{"american_brigade", {6}}, {"american_unit", {die}}, {"bases", {2, 3}}}),
                    ElementsAre(unit));
    EXPECT_THAT(arrivalFrom(Side::Enemy, {{"american_brigade", {6}}, {"american_unit", {5}}}), ElementsAre("general"));
    EXPECT_THAT(arrivalFrom(Side::Enemy,
                            {{"american_brigade", {6}}, {"american_unit", {6}}, {"second_headquarters", {6}}}, true),
                ElementsAre("Light Dragoons 300"));
    EXPECT_THAT(
        arrivalFrom(Side::Enemy,
                    {{"american_brigade", {6}}, {"american_unit", {6}}, {"second_headquarters", {2}}, {"guns", {6}}},
                    true),
        ElementsAre("Battery 150"));
}

TEST(Roads, TheHighestDieIsUsedAndATieUsesAllThatTie)
{
    GivenDiceUmpire umpire({{"roads", {2, 5, 4, 6, 1, 6}}});
    EXPECT_THAT(rollRoads(umpire, Side::Own), ElementsAre(1));
    EXPECT_THAT(rollRoads(umpire, Side::Own), ElementsAre(0, 2));
}

} // namespace
} // namespace scoutmaster
