#pragma once

// How a campaign's army becomes one on the player's own table.

#include "core/army/troops.h"

#include <map>

namespace scoutmaster {

enum class Measure { Centimetres, Inches, Squares };
constexpr auto wordsOf(Measure)
{
    return words("measure", "centimetres", "inches", "squares");
}

/// What his rules count a unit's strength in.
enum class Counted { Figures, Bases, Units };
constexpr auto wordsOf(Counted)
{
    return words("counted", "figures", "bases", "units");
}

constexpr Bounds tableSides{1, 2000};
constexpr Bounds menToAPiece{1, 20'000};
constexpr Bounds piecesInAUnit{1, 200};
constexpr Bounds unitCounts{0, 200};
constexpr int mostSizesAndStates = 8;

/// A size in which units come, with its pieces; or a state in which a battle leaves one, with the per cent lost.
struct Gradation {
    std::string name;
    int number = 0;

    bool operator==(const Gradation &) const = default;
};

struct TableProfile {
    std::string name;
    int width = 180;
    int depth = 120;
    Measure measure = Measure::Centimetres;
    Counted counted = Counted::Bases;
    int men = 100; ///< To a piece of foot. Other troops go in proportion to the men in their base.
    std::vector<Gradation> sizes;
    std::vector<Gradation> states; ///< None if losses are counted in pieces.
    std::map<TroopType, std::string> kinds;
    std::map<Quality, std::string> qualities;
    // Each is 0 for no limit.
    int mostUnits = 0;          ///< On a side.
    std::array<int, 3> owned{}; ///< Units of each TroopClass, for both sides together.

    bool operator==(const TableProfile &) const = default;
};

} // namespace scoutmaster
