#include "core/map/picture.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

Point between(Point from, Point to)
{
    return {to.x - from.x, to.y - from.y};
}

double crossProduct(Point one, Point other)
{
    return one.x * other.y - one.y * other.x;
}

} // namespace

bool MapPicture::liesWell() const
{
    const auto isNear = [](Point corner) {
        return std::abs(corner.x) <= limits::coordinate && std::abs(corner.y) <= limits::coordinate;
    };
    return std::ranges::all_of(std::array{topLeft, topRight, bottomLeft}, isNear)
           && crossProduct(between(topLeft, topRight), between(topLeft, bottomLeft)) > 0.01;
}

std::optional<MapPicture> pinned(MapPicture picture, Point size, std::span<const Pin> pins)
{
    if (pins.size() < 2)
        return std::nullopt;
    const Pin &origin = pins[0];
    const auto fromOrigin = [&](const Pin &pin) {
        return Pin{between(origin.pixel, pin.pixel), between(origin.onMap, pin.onMap)};
    };
    const Pin across = fromOrigin(pins[1]);
    // Without a third pin, a right angle on the picture is one on the map.
    const Pin down = pins.size() > 2 ? fromOrigin(pins[2])
                                     : Pin{{-across.pixel.y, across.pixel.x}, {-across.onMap.y, across.onMap.x}};
    const double area = crossProduct(across.pixel, down.pixel);
    if (std::abs(area) < 1)
        return std::nullopt;
    const auto onMap = [&](Point pixel) {
        const double a = crossProduct(between(origin.pixel, pixel), down.pixel) / area;
        const double b = crossProduct(across.pixel, between(origin.pixel, pixel)) / area;
        return rounded({origin.onMap.x + a * across.onMap.x + b * down.onMap.x,
                        origin.onMap.y + a * across.onMap.y + b * down.onMap.y});
    };
    picture.topLeft = onMap({0, 0});
    picture.topRight = onMap({size.x, 0});
    picture.bottomLeft = onMap({0, size.y});
    return picture.liesWell() ? std::optional(std::move(picture)) : std::nullopt;
}

} // namespace scoutmaster
