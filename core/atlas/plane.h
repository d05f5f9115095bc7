// Lines on a map. Only arithmetic and square roots are used, which are the same on every computer.
#pragma once

#include "core/map/hexgrid.h"

#include <cmath>
#include <span>
#include <vector>

namespace scoutmaster {

using Polyline = std::vector<Point>;

constexpr Point operator+(Point one, Point other)
{
    return {one.x + other.x, one.y + other.y};
}
constexpr Point operator-(Point one, Point other)
{
    return {one.x - other.x, one.y - other.y};
}
constexpr Point operator*(Point point, double factor)
{
    return {point.x * factor, point.y * factor};
}
constexpr Point partWay(Point from, Point to, double share)
{
    return from + (to - from) * share;
}
/// Positive if the point is on the right hand of one who walks the line, on a map whose y runs downward.
constexpr double turnToward(Point from, Point to, Point point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
inline double apart(Point one, Point other)
{
    const Point gap = one - other;
    return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

Point nearestBetween(Point from, Point to, Point point);
/// The line must have a point.
Point nearestOn(std::span<const Point> line, Point point);
/// From the nearest of them, or very far if there is none.
double apartFrom(std::span<const Point> points, Point point);
double lengthAlong(std::span<const Point> line);
/// How often the line cuts the stretch between two points.
int cutsAcross(std::span<const Point> line, Point from, Point to);
bool encloses(const Polyline &outline, Point point);
/// The same line by points no further apart than this.
Polyline paced(const Polyline &line, double pace);
/// By as few of its points as keep it within the tolerance, each to a hundredth.
Polyline thinned(const Polyline &line, double tolerance);
Point toHundredths(Point point);
/// The pairs whose circle holds no third point (Gabriel's graph), the nearest first.
std::vector<std::pair<int, int>> neighbourPairs(const std::vector<Point> &points);

} // namespace scoutmaster
