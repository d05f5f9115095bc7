#include "core/map/hexgrid.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scoutmaster {
namespace {

constexpr double lineSpacing = std::numbers::sqrt3 / 2;

// Offset columns are offset rows with the axes exchanged, so everything is worked out for rows.
Hex asRows(const HexGrid &grid, Hex hex)
{
    return grid.pointed() ? hex : Hex{hex.row, hex.column};
}
Point asRows(const HexGrid &grid, Point point)
{
    return grid.pointed() ? point : Point{point.y, point.x};
}

bool isPushed(const HexGrid &grid, int line)
{
    const bool oddPushed = grid.layout == HexLayout::OddRows || grid.layout == HexLayout::OddColumns;
    return (line % 2 != 0) == oddPushed;
}

std::string padded(int number, std::size_t digits)
{
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

} // namespace

Point rounded(Point point)
{
    return {std::round(point.x * 1000) / 1000, std::round(point.y * 1000) / 1000};
}

LocationId HexGrid::idOf(Hex hex) const
{
    const bool inside = hex.column >= 0 && hex.column < columns && hex.row >= 0 && hex.row < rows;
    return inside ? LocationId(hex.row * columns + hex.column) : LocationId();
}

std::array<Hex, 6> HexGrid::neighbours(Hex hex) const
{
    const auto [along, line] = asRows(*this, hex);
    const int left = isPushed(*this, line) ? along : along - 1;
    std::array<Hex, 6> around{{{along + 1, line},
                               {left + 1, line + 1},
                               {left, line + 1},
                               {along - 1, line},
                               {left, line - 1},
                               {left + 1, line - 1}}};
    for (Hex &neighbour : around)
        neighbour = asRows(*this, neighbour);
    return around;
}

Point HexGrid::centre(Hex hex) const
{
    const auto [along, line] = asRows(*this, hex);
    return asRows(*this, Point{along + (isPushed(*this, line) ? 0.5 : 0.0), line * lineSpacing});
}

std::array<Point, 6> HexGrid::corners() const
{
    constexpr double radius = std::numbers::inv_sqrt3;
    std::array<Point, 6> points{
        {{0, -radius}, {0.5, -radius / 2}, {0.5, radius / 2}, {0, radius}, {-0.5, radius / 2}, {-0.5, -radius / 2}}};
    for (Point &point : points)
        point = asRows(*this, point);
    return points;
}

Hex HexGrid::hexAt(Point point) const
{
    const Point turned = asRows(*this, point);
    const auto nearestIn = [&](int line) {
        const double along = turned.x - (isPushed(*this, line) ? 0.5 : 0.0);
        return asRows(*this, Hex{static_cast<int>(std::lround(along)), line});
    };
    const auto distance = [&](Hex hex) { return std::hypot(centre(hex).x - point.x, centre(hex).y - point.y); };
    const int lineAbove = static_cast<int>(std::floor(turned.y / lineSpacing));
    return std::ranges::min(nearestIn(lineAbove), nearestIn(lineAbove + 1), {}, distance);
}

std::string HexGrid::label(Hex hex) const
{
    if (numbering == Numbering::Letters) {
        std::string letters;
        for (int rest = hex.column + 1; rest > 0; rest = (rest - 1) / 26)
            letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
        return letters + std::to_string(hex.row + 1);
    }
    const int first = numbering == Numbering::FromOne ? 1 : 0;
    const std::size_t digits = std::max(columns, rows) + first > 100 ? 3 : 2;
    return padded(hex.column + first, digits) + padded(hex.row + first, digits);
}

} // namespace scoutmaster
