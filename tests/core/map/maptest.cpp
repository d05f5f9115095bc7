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

TEST_P(HexLayouts, AnyPointLeadsToTheNearestCentre)
{
    Generator dice = Generator::seeded(2);
    const HexGrid grid{500, 500, GetParam()};
    for (int trial = 0; trial < 5000; ++trial) {
        const Point point{dice.roll(505'000) / 1000.0 - 3, dice.roll(505'000) / 1000.0 - 3};
        const auto distance = [&](Hex hex) {
            return std::hypot(grid.centre(hex).x - point.x, grid.centre(hex).y - point.y);
        };
        const Hex hex = grid.hexAt(point);
        ASSERT_EQ(grid.hexAt(grid.centre(hex)), hex);
        for (const Hex neighbour : grid.neighbours(hex)) {
            ASSERT_LE(distance(hex), distance(neighbour) + 1e-9);
            ASSERT_EQ(std::ranges::count(grid.neighbours(neighbour), hex), 1);
        }
    }
}

TEST_P(HexLayouts, EveryHexHasALabelOfItsOwnWhateverTheLayout)
{
    for (const Numbering numbering : allOf<Numbering>()) {
        for (const auto &[columns, rows] : {std::pair{1, 1}, {27, 12}, {99, 100}, {12, 101}, {500, 11}}) {
            const HexGrid grid{columns, rows, GetParam(), numbering};
            const HexGrid plain{columns, rows, HexLayout::OddRows, numbering};
            std::set<std::string> labels;
            for (LocationId id(0); id.value < columns * rows; ++id.value) {
                ASSERT_EQ(grid.idOf(grid.hexOf(id)), id);
                ASSERT_EQ(grid.label(grid.hexOf(id)), plain.label(grid.hexOf(id)));
                labels.insert(grid.label(grid.hexOf(id)));
            }
            EXPECT_EQ(countOf(labels), columns * rows);
        }
    }
}

TEST_P(HexLayouts, TwoPinsUndoATurnAndThreeASkew)
{
    const HexGrid grid{9, 7, GetParam()};
    for (const double skew : {0.0, 14.0}) {
        // The picture shows 100 pixels to the hex, turned by the angle of a 7-24-25 triangle.
        const auto pixelOf = [&](Point p) {
            return Point{300 + 96 * p.x + (skew - 28) * p.y, 40 + 28 * p.x + 96 * p.y};
        };
        std::vector<Pin> pins;
        for (const Hex hex : {Hex{0, 0}, {8, 0}, {0, 6}})
            pins.push_back({pixelOf(grid.centre(hex)), grid.centre(hex)});
        const MapPicture picture = pinned({}, {1200, 900}, std::span(pins).first(skew == 0 ? 2 : 3)).value();
        EXPECT_NEAR(pixelOf(picture.topLeft).x, 0, 0.2);
        EXPECT_NEAR(pixelOf(picture.topRight).x, 1200, 0.2);
        EXPECT_NEAR(pixelOf(picture.topRight).y, 0, 0.2);
        EXPECT_NEAR(pixelOf(picture.bottomLeft).x, 0, 0.2);
        EXPECT_NEAR(pixelOf(picture.bottomLeft).y, 900, 0.2);

        std::swap(pins[1].pixel, pins[2].pixel);
        EXPECT_FALSE(pinned({}, {1200, 900}, pins));
        pins[1].pixel = pins[0].pixel;
        EXPECT_FALSE(pinned({}, {1200, 900}, std::span(pins).first(2)));
    }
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
