#include "core/country/balance.h"
#include "tests/support/support.h"

#include <set>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

void expectStrategicShape(const Scenario &scenario)
{
    const Map &map = scenario.map;
    const std::vector<int> steps = stepsFrom(map, {scenario.armies.front().location});
    for (LocationId id(0); map.contains(id); ++id.value)
        EXPECT_EQ(steps[id.index()] != unreachable, map.passable(id)) << map.label(id);
    std::vector<int> neutrals;
    std::set<std::string> names;
    for (const CentreSite &site : scenario.centres) {
        const int distance = steps[site.location.index()];
        EXPECT_TRUE(names.insert(site.name).second) << site.name;
        EXPECT_TRUE(std::ranges::any_of(map[site.location].links, &Link::road)) << site.name;
        for (const CentreSite &other : scenario.centres)
            EXPECT_FALSE(map.link(site.location, other.location)) << site.name;
        if (site.owner == Owner::Neutral)
            neutrals.push_back(distance);
        EXPECT_TRUE(site.owner != Owner::Enemy || distance >= 6) << site.name;
    }
    EXPECT_THAT(neutrals, testing::ElementsAre(3, 4));
    EXPECT_EQ(scenario.markers.stacks.size(), 3U);
    for (const Stack &stack : scenario.markers.stacks)
        EXPECT_GE(steps[stack.location.index()], 4);
    EXPECT_EQ(scenario.markers.entries.size(), 2U);
    for (const LocationId entry : scenario.markers.entries)
        EXPECT_GE(steps[entry.index()], 8);
}

TEST(Countries, AllHaveTheSameStrategicShape)
{
    for (const CountrySize size : allOf<CountrySize>()) {
        std::set<std::string> texts;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Difficulty difficulty = allOf<Difficulty>()[seed % 3];
            SCOPED_TRACE(countryName({seed, size, difficulty}));
            const auto scenario = generatedScenario({seed, size, difficulty});
            expectStrategicShape(*scenario);
            const CountryBalance balance = balanceFor(size, difficulty);
            EXPECT_EQ(menIn(scenario->armies.front().regiments), balance.armyMen);
            EXPECT_EQ(scenario->victory.pointsToWin - balance.winMargin, size == CountrySize::Large ? 12 : 10);
            EXPECT_GE(scenario->map.labels.size(), 2U);
            EXPECT_TRUE(texts.insert(scenario->description).second);
        }
    }
}

// If this fails, the seeds that players have shared now give other countries.
TEST(Countries, AreTheSameOnEveryMachineAndAtEveryDifficulty)
{
    for (const Difficulty difficulty : allOf<Difficulty>()) {
        const auto scenario = generatedScenario({1631, CountrySize::Medium, difficulty});
        const std::string &text = scenario->texts.source;
        const auto part = [&](std::string_view from, std::string_view to) {
            return text.substr(text.find(from), text.find(to) - text.find(from));
        };
        std::uint32_t checksum = 0;
        for (const char byte : part("name =", "first_month") + part("centres =", "[victory]")
                                   + part("[markers]", "each_month") + part("[map]", "[[armies]]"))
            checksum = checksum * 31 + static_cast<unsigned char>(byte);
        EXPECT_EQ(checksum, 476055954U);
    }
}

TEST(Countries, AreNamedBySeedSizeAndDifficulty)
{
    EXPECT_EQ(countryNamed("country:7"), (CountryChoice{7, CountrySize::Medium, Difficulty::Middle}));
    EXPECT_EQ(countryNamed(" Country: 7 :HARD"), (CountryChoice{7, CountrySize::Medium, Difficulty::Hard}));
    const CountryChoice choice{9'999'999'999'999'999'999U, CountrySize::Small, Difficulty::Easy};
    EXPECT_EQ(countryNamed(countryName(choice)), choice);
    for (const char *other : {"", ":", "zell", "country", "country.toml", "c:/country"})
        EXPECT_FALSE(countryNamed(other)) << other;
    for (const char *name : {"country:", "country:-1", "country:1x", "country:large", "country:99999999999999999999"})
        EXPECT_THAT(refusalOf([&] { countryNamed(name); }), HasSubstr("whole number")) << name;
    EXPECT_THAT(refusalOf([] { countryNamed("country:1:huge"); }),
                testing::AllOf(HasSubstr("\"huge\""), HasSubstr("small, medium, large")));
    EXPECT_THAT(refusalOf([] { countryNamed("country:1:small:large"); }), HasSubstr("\"large\""));
}

} // namespace
} // namespace scoutmaster
