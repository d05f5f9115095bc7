#include "core/base/arithmetic.h"
#include "core/map/routes.h"
#include "core/storage/rulesfile.h"
#include "tests/support/support.h"

#include <set>

namespace scoutmaster {
namespace {

using HexLayouts = testing::TestWithParam<HexLayout>;

TEST_P(HexLayouts, EveryPointInsideAHexLeadsBackToIt)
{
    const HexGrid grid{7, 6, GetParam()};
    for (int i = 0; i < 42; ++i) {
        const Hex hex = grid.hexOf(LocationId(i));
        const Point centre = grid.centre(hex);
        for (const Point corner : grid.corners())
            for (const double share : {0.0, 0.5, 0.98})
                EXPECT_EQ(grid.hexAt({centre.x + share * corner.x, centre.y + share * corner.y}), hex);
    }
}

TEST_P(HexLayouts, NeighboursAreMutualAndOneUnitApart)
{
    const Map map = Map::ofHexes({7, 6, GetParam()});
    for (int i = 0; i < 42; ++i) {
        for (const Link &link : map.locations[i].links) {
            EXPECT_TRUE(map.link(link.to, LocationId(i)));
            EXPECT_NEAR(std::hypot(map[link.to].position.x - map.locations[i].position.x,
                                   map[link.to].position.y - map.locations[i].position.y),
                        1, 1e-9);
        }
    }
    EXPECT_EQ(map[map.grid->idOf({3, 3})].links.size(), 6);
}

INSTANTIATE_TEST_SUITE_P(All, HexLayouts, testing::ValuesIn(allOf<HexLayout>()));

TEST(HexLabels, FollowTheNumbering)
{
    EXPECT_EQ((HexGrid{16, 12}.label({8, 6})), "0806");
    EXPECT_EQ((HexGrid{16, 12, HexLayout::OddRows, Numbering::FromOne}.label({8, 6})), "0907");
    EXPECT_EQ((HexGrid{300, 12}.label({8, 6})), "008006");
    EXPECT_EQ((HexGrid{40, 12, HexLayout::OddRows, Numbering::Letters}.label({26, 0})), "AA1");
}

TEST(Routes, CostByTerrainRoadRiverOrTheLinksOwnFigure)
{
    const auto scenario = testScenario("road");
    std::map<std::string, int> costs;
    for (const Route &route : routesWithin(*standardRules(), scenario->map, LocationId(1), 20, false,
                                           [](LocationId) { return Passage::Free; }))
        costs[scenario->map.label(route.destination())] = route.cost;
    EXPECT_EQ(costs, (std::map<std::string, int>{
                         {"Home", 1}, {"Bury", 1}, {"Cross", 2}, {"Dean", 4}, {"Edge", 5}, {"Keep", 3}, {"Peak", 9}}));
}

TEST(Routes, OnlyAFreshForceMayTakeAStepThatItCannotPayFor)
{
    const auto scenario = testScenario("road");
    const auto reach = [&](bool fresh) {
        return routesWithin(*standardRules(), scenario->map, LocationId(1), 1, fresh,
                            [](LocationId) { return Passage::Free; })
            .size();
    };
    EXPECT_EQ(reach(true), 4);
    EXPECT_EQ(reach(false), 2);
}

TEST(Arithmetic, TheLadderTakesTheNearestRungAndAHalfUpward)
{
    EXPECT_EQ(ladderRung(3100, 6150), -2);
    EXPECT_EQ(ladderRung(124, 100), 0);
    EXPECT_EQ(ladderRung(125, 100), 1);
    EXPECT_EQ(ladderRung(100, 125), 0);
    EXPECT_EQ(ladderRung(100, 126), -1);
    EXPECT_EQ(ladderRung(1000, 0), 3);
}

TEST(Arithmetic, SharingNeverGainsOrLosesAMan)
{
    Generator generator = Generator::seeded(3);
    for (int trial = 0; trial < 500; ++trial) {
        std::vector<int> weights(generator.roll(9));
        std::ranges::generate(weights, [&] { return generator.roll(900); });
        const int total = generator.roll(std::accumulate(weights.begin(), weights.end(), 0));
        const std::vector<int> shares = shareOut(total, weights);
        EXPECT_EQ(std::accumulate(shares.begin(), shares.end(), 0), total);
        EXPECT_TRUE(std::ranges::equal(shares, weights, std::less_equal{}));
    }
}

} // namespace
} // namespace scoutmaster
