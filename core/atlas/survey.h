// What the atlas has within one frame, in the units of the map that is being made.
#pragma once

#include "core/atlas/atlas.h"
#include "core/atlas/plane.h"
#include "core/map/map.h"

namespace scoutmaster {

/// Numbers at even spaces over the map.
struct Lattice {
    /// Beyond the edge, the edge goes on.
    double at(int column, int row) const;
    /// Smoothly, between the four that are nearest.
    double at(Point point) const;
    Point pointOf(int column, int row) const { return first + Point{column * spacing, row * spacing}; }

    Point first;
    double spacing = 1;
    int columns = 0;
    int rows = 0;
    std::vector<double> values;
};

struct Sighted {
    Point position() const { return course.front(); }
    /// Of a wood, a sea or the like: whether the point is in it, or within this of it.
    bool covers(Point point, double slack = 0) const
    {
        return apart(nearestOn(course, point), point) <= radius + slack;
    }

    const AtlasPlace *place;
    Polyline course;
    double radius;
};

class Survey
{
public:
    /// It shows the rectangle between the corners. The seed decides the ordinary woods and closes.
    Survey(const Atlas &atlas, const Projection &projection, Point topLeft, Point bottomRight, int year,
           std::uint64_t seed);

    bool shows(Point point, double inset = 0) const;
    bool isWet(Point point) const { return wetness.at(point) > 0.5; }
    /// Of a disc about the point.
    double wetShare(Point point, double radius) const;
    /// How much of the straight way between two points is over water.
    double wetLength(Point from, Point to) const;
    /// Of the land about the point. It is never water.
    Terrain terrainAt(Point point) const;
    /// Points at even spaces over what it shows.
    Polyline scan(double spacing) const;

    Projection projection;
    Point topLeft;
    Point bottomRight;
    Lattice wetness;               ///< From 0 to 1. It reaches a little beyond what is shown.
    std::vector<Sighted> towns;    ///< With the villages.
    std::vector<Sighted> features; ///< Woods, fens, hills and waters.
    std::vector<Sighted> streams;  ///< The part of each that is in sight, after any into which it flows.

private:
    Lattice latticeOver(double spacing, double beyond) const;
    std::vector<std::uint8_t> sampled(const Raster &raster, const Lattice &lattice, int fineness) const;
    void soundWater(const Raster &water);
    void measureRelief(const Raster &heights);
    void sight(const AtlasPlace &place);
    bool isIn(PlaceKind kind, Point point) const;

    Lattice m_roughness;
    double m_hillsFrom = 0;
    double m_mountainsFrom = 0;
    Lattice m_woods;
    Lattice m_closes;
};

} // namespace scoutmaster
