#include "core/atlas/plane.h"

#include <algorithm>
#include <limits>

namespace scoutmaster {
namespace {

/// Douglas and Peucker's way. It adds all but the first.
void addThinned(std::span<const Point> line, double tolerance, Polyline &kept)
{
    const auto stray = [&](Point point) { return apart(point, nearestBetween(line.front(), line.back(), point)); };
    const auto furthest = std::ranges::max_element(line, {}, stray);
    if (stray(*furthest) <= tolerance) {
        kept.push_back(toHundredths(line.back()));
        return;
    }
    addThinned({line.begin(), furthest + 1}, tolerance, kept);
    addThinned({furthest, line.end()}, tolerance, kept);
}

} // namespace

Point nearestBetween(Point from, Point to, Point point)
{
    const Point way = to - from;
    const double square = way.x * way.x + way.y * way.y;
    const double along = (point.x - from.x) * way.x + (point.y - from.y) * way.y;
    return square > 0 ? partWay(from, to, std::clamp(along / square, 0.0, 1.0)) : from;
}

Point nearestOn(std::span<const Point> line, Point point)
{
    Point nearest = line.front();
    for (std::size_t i = 1; i < line.size(); ++i)
        if (const Point other = nearestBetween(line[i - 1], line[i], point);
            apart(other, point) < apart(nearest, point))
            nearest = other;
    return nearest;
}

double apartFrom(std::span<const Point> points, Point point)
{
    double least = std::numeric_limits<double>::max();
    for (const Point other : points)
        least = std::min(least, apart(point, other));
    return least;
}

double lengthAlong(std::span<const Point> line)
{
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        length += apart(line[i - 1], line[i]);
    return length;
}

int cutsAcross(std::span<const Point> line, Point from, Point to)
{
    int cuts = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        if ((turnToward(from, to, line[i - 1]) > 0) != (turnToward(from, to, line[i]) > 0)
            && (turnToward(line[i - 1], line[i], from) > 0) != (turnToward(line[i - 1], line[i], to) > 0))
            ++cuts;
    return cuts;
}

bool encloses(const Polyline &outline, Point point)
{
    const Point outside{point.x + 1e4, point.y};
    return (cutsAcross(outline, point, outside)
            + cutsAcross(std::array{outline.back(), outline.front()}, point, outside))
               % 2
           == 1;
}

Polyline paced(const Polyline &line, double pace)
{
    Polyline points{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int paces = 1 + static_cast<int>(apart(line[i - 1], line[i]) / pace);
        for (int step = 1; step <= paces; ++step)
            points.push_back(partWay(line[i - 1], line[i], static_cast<double>(step) / paces));
    }
    return points;
}

Polyline thinned(const Polyline &line, double tolerance)
{
    Polyline kept{toHundredths(line.front())};
    addThinned(line, tolerance, kept);
    return kept;
}

Point toHundredths(Point point)
{
    // Adding 0 turns -0 into 0.
    return {std::round(point.x * 100) / 100 + 0.0, std::round(point.y * 100) / 100 + 0.0};
}

std::vector<std::pair<int, int>> neighbourPairs(const std::vector<Point> &points)
{
    std::vector<std::pair<int, int>> pairs;
    for (int one = 0; one < countOf(points); ++one)
        for (int other = one + 1; other < countOf(points); ++other)
            if (apartFrom(points, partWay(points[one], points[other], 0.5)) > 0.499 * apart(points[one], points[other]))
                pairs.emplace_back(one, other);
    std::ranges::stable_sort(pairs, {}, [&](auto pair) { return apart(points[pair.first], points[pair.second]); });
    return pairs;
}

} // namespace scoutmaster
