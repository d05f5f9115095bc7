// Officers' names and traits.
#include "core/storage/rulesfile.h"
#include "tests/core/campaign/road.h"

#include <set>

namespace scoutmaster {
namespace {

TEST(OfficersNames, ComeFromEachSidesOwnListAndNeverTheOthers)
{
    const DicedGame played = onTheRoad({{"months = 6\n", "months = 6\nchapters = [\"story\"]\n"},
                                        {"[victory]", "[officers]\nplayer = [\"Amory\", \"Bligh\"]\nenemy = "
                                                      "[\"Zouche\"]\n[victory]"}});
    PerSide<std::multiset<std::string>> names;
    for (const Person &person : peopleOf(played.board()))
        if (person.rank != Rank::General)
            names[person.side].insert(person.name);
    EXPECT_THAT(names.enemy, testing::ElementsAre("Zouche"));
    EXPECT_THAT(names.own, testing::IsSupersetOf({"Amory", "Bligh"}));
    EXPECT_EQ(std::set(names.own.begin(), names.own.end()).size(), 4U) << "two more are made up";

    const auto again = readScenario(scenarioText(*withSecrets(played.board().scenario)));
    EXPECT_THAT(again->officers.own, testing::ElementsAre("Amory", "Bligh"));
    EXPECT_THAT(again->officers.enemy, testing::ElementsAre("Zouche"));
}

TEST(OfficersNames, AreTypedOneToALine)
{
    EXPECT_THAT(readOfficersNames(" de Vere \r\n\nBülow"), testing::ElementsAre("de Vere", "Bülow"));
    EXPECT_THAT(refusalOf([] { readOfficersNames("A\n" + std::string(401, 'b')); }), testing::HasSubstr("400"));
}

TEST(OfficersTraits, AreSpreadAndSuitTheRegiment)
{
    for (int seed = 0; seed < 30; ++seed) {
        const Game game(bundledScenario("west-1643"), standardRules(), seed);
        int timid = 0;
        for (const Regiment &regiment : game.view().board.force(firstArmy)->regiments) {
            timid += regiment.traits.has(OfficerTrait::Timid) ? 1 : 0;
            EXPECT_FALSE(regiment.troops.quality == Quality::Elite && regiment.traits.has(OfficerTrait::Timid));
            EXPECT_FALSE(regiment.troops.quality == Quality::Mediocre && regiment.traits.has(OfficerTrait::Beloved));
        }
        EXPECT_LE(timid, 3) << "of nine, with seed " << seed;
    }
}

} // namespace
} // namespace scoutmaster
