#include "ui/views/map/mapsheet.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

TEST(BoxMaps, OfTheWestHaveEveryBoxAshoreAndEveryCrossingOnAStream)
{
    const MapSheet sheet(bundledScenario("west-1643"));
    for (LocationId id(0); sheet.map().contains(id); ++id.value) {
        const QPointF middle = toQt(sheet.map()[id].position);
        EXPECT_FALSE(sheet.waters.contains(middle)) << sheet.map().label(id);
        EXPECT_EQ(sheet.locationAt(middle + QPointF(0.3, 0.3)), id);
    }
    EXPECT_TRUE(sheet.waters.contains(QPointF(14, 10)));
    EXPECT_FALSE(sheet.fords.empty());
    EXPECT_TRUE(sheet.rivers.empty());
}

TEST(BoxMaps, WithoutSceneryStillShowTheirBridgesAndFords)
{
    const MapSheet sheet(testScenario("road"));
    ASSERT_EQ(sheet.bridges.size(), 1U);
    EXPECT_EQ(sheet.bridges.front().center(), QPointF(5, 2));
    EXPECT_EQ(sheet.fords, std::vector{QPointF(2, 3.25)});
    EXPECT_FALSE(sheet.rivers.empty());
}

} // namespace
} // namespace scoutmaster
