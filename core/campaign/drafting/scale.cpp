#include "core/campaign/drafting/scale.h"

#include "core/army/regiment.h"
#include "core/campaign/board/calendar.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

constexpr double leastKmAMonth = 100;
constexpr double mostKmAMonth = 160;
/// Half the gap between two numbers of marches.
constexpr double greatestStretch = 1.125;

/// In the map's units.
double lengthOfAStep(const Map &map)
{
    double length = 0;
    int lines = 0;
    for (const Location &location : map.locations) {
        for (const Link &link : location.links) {
            const Point other = map[link.to].position;
            const double across = other.x - location.position.x;
            const double down = other.y - location.position.y;
            length += std::sqrt(across * across + down * down);
            ++lines;
        }
    }
    return map.grid || length == 0 ? 1 : length / lines;
}

/// By what a month's march would have to be multiplied.
double stretchWanted(double step, int marches)
{
    return std::clamp(kmAMonth(step, marches), leastKmAMonth, mostKmAMonth) / kmAMonth(step, marches);
}

double missOf(double step, int marches)
{
    return std::max(stretchWanted(step, marches), 1 / stretchWanted(step, marches));
}

} // namespace

double kmAStep(const Map &map)
{
    return map.kmAUnit > 0 ? std::round(10 * map.kmAUnit * lengthOfAStep(map)) / 10 : 0;
}

void setKmAStep(Map &map, double km)
{
    map.kmAUnit = std::round(100 * km / lengthOfAStep(map)) / 100;
}

double kmAMonth(double step, int marches)
{
    return step * General().ability * marches;
}

int marchesProposed(double step)
{
    return step > 0 ? std::ranges::min(marchesAllowed, {}, [&](int marches) { return missOf(step, marches); }) : 1;
}

double stepSuitedToMarches(double step)
{
    const int marches = marchesProposed(step);
    return std::round(10 * step * (missOf(step, marches) <= greatestStretch ? stretchWanted(step, marches) : 1)) / 10;
}

} // namespace scoutmaster
