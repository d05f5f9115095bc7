// Hex geometry. The rules never see it: they use the graph in map.h.
#pragma once

#include "core/base/types.h"

#include <string>

namespace scoutmaster {

/// Which lines are pushed half a hex. Offset rows have pointed tops, offset columns flat ones.
enum class HexLayout { OddRows, EvenRows, OddColumns, EvenColumns };
constexpr auto wordsOf(HexLayout)
{
    return words("layout", "odd-rows", "even-rows", "odd-columns", "even-columns");
}

/// The label of the top left hex: 0000, 0101 or A1. The column comes first.
enum class Numbering { FromZero, FromOne, Letters };
constexpr auto wordsOf(Numbering)
{
    return words("numbering", "from-zero", "from-one", "letters");
}

/// A point of the map, in units of the distance between neighbouring hex centres.
struct Point {
    double x = 0;
    double y = 0;
};

/// To a thousandth, which is finer than any eye and short in a file.
Point rounded(Point point);

struct Hex {
    int column = 0;
    int row = 0;

    bool operator==(const Hex &) const = default;
};

struct HexGrid {
    bool pointed() const { return layout == HexLayout::OddRows || layout == HexLayout::EvenRows; }
    /// None outside the grid.
    LocationId idOf(Hex hex) const;
    Hex hexOf(LocationId id) const { return {id.value % columns, id.value / columns}; }

    /// Some may lie outside the grid.
    std::array<Hex, 6> neighbours(Hex hex) const;
    Point centre(Hex hex) const;
    /// The corners about a centre at 0, 0.
    std::array<Point, 6> corners() const;
    /// The hex that holds the point, which may lie outside the grid.
    Hex hexAt(Point point) const;
    std::string label(Hex hex) const;

    int columns = 1;
    int rows = 1;
    HexLayout layout = HexLayout::OddRows;
    Numbering numbering = Numbering::FromZero;
};

} // namespace scoutmaster
