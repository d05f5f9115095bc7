#include "core/atlas/globe.h"

#include <cmath>
#include <numbers>

namespace scoutmaster {

double kmEastward(double latitude)
{
    // Rounded, since libraries differ in a cosine's last digit, and the same choices must give the same map.
    return std::round(1000 * kmADegree * std::cos(latitude * std::numbers::pi / 180)) / 1000;
}

double kmBetween(Spot one, Spot other)
{
    const double north = (one.latitude - other.latitude) * kmADegree;
    const double east = (one.longitude - other.longitude) * kmEastward((one.latitude + other.latitude) / 2);
    return std::sqrt(north * north + east * east);
}

MapFrame MapFrame::between(Spot corner, Spot opposite)
{
    const Spot middle{(corner.latitude + opposite.latitude) / 2, (corner.longitude + opposite.longitude) / 2};
    return {middle, std::abs(corner.longitude - opposite.longitude) * kmEastward(middle.latitude),
            std::abs(corner.latitude - opposite.latitude) * kmADegree};
}

Spot MapFrame::toward(double east, double north) const
{
    return {middle.latitude + north * downKm / 2 / kmADegree,
            middle.longitude + east * acrossKm / 2 / kmEastward(middle.latitude)};
}

double MapFrame::outwardness(Spot spot) const
{
    const Point offset = Projection(middle, {}, 0.5).pointOf(spot);
    return offset.x * offset.x / (acrossKm * acrossKm) + offset.y * offset.y / (downKm * downKm);
}

bool MapFrame::holds(Spot spot) const
{
    const Point offset = Projection(middle, {}, 0.5).pointOf(spot);
    return std::abs(offset.x) <= acrossKm && std::abs(offset.y) <= downKm;
}

Projection::Projection(Spot spot, Point itsPoint, double kmAUnit)
    : m_spot(spot),
      m_point(itsPoint),
      m_unitsADegree{kmEastward(spot.latitude) / kmAUnit, kmADegree / kmAUnit}
{
}

Point Projection::pointOf(Spot spot) const
{
    return {m_point.x + (spot.longitude - m_spot.longitude) * m_unitsADegree.x,
            m_point.y - (spot.latitude - m_spot.latitude) * m_unitsADegree.y};
}

Spot Projection::spotOf(Point point) const
{
    return {m_spot.latitude - (point.y - m_point.y) / m_unitsADegree.y,
            m_spot.longitude + (point.x - m_point.x) / m_unitsADegree.x};
}

} // namespace scoutmaster
