// Every number that decides how hard a generated campaign is.
#pragma once

#include "core/country/country.h"

namespace scoutmaster {

struct CountryBalance {
    int armyMen;
    int armyAbility;
    std::array<int, 3> hostMen;
    std::array<int, 3> hostAbilities;
    int markersAMonth;
    int hostByMonth;
    int months;
    int winMargin; ///< Victory points beyond those held at the start.
    int drawMargin;
};

constexpr CountryBalance balanceFor(CountrySize size, Difficulty difficulty)
{
    // clang-format off
    constexpr std::array<CountryBalance, 9> table{{
        // army  SA  hosts               their SA   markers  host by  months  win  draw
        {  4600, 4,  {4600, 2400, 1800}, {3, 3, 2}, 2,       3,       6,      1,   0}, // small, easy
        {  4600, 4,  {5400, 3000, 2300}, {4, 3, 3}, 3,       2,       6,      1,   0}, // small, middle
        {  4600, 4,  {6400, 3400, 2600}, {5, 4, 3}, 4,       2,       6,      2,   1}, // small, hard
        {  6150, 4,  {6200, 3200, 2400}, {3, 3, 2}, 2,       3,       8,      1,   0}, // medium, easy
        {  6150, 4,  {8000, 4000, 3000}, {4, 3, 3}, 2,       3,       8,      1,   0}, // medium, middle
        {  6150, 4,  {9000, 4500, 3500}, {5, 4, 3}, 4,       2,       8,      2,   1}, // medium, hard
        {  8000, 4,  {8000, 4200, 3200}, {3, 3, 2}, 2,       3,       9,      1,   0}, // large, easy
        {  8000, 4,  {10400, 5200, 3900},{4, 3, 3}, 2,       3,       9,      1,   0}, // large, middle
        {  8000, 4,  {11500, 5900, 4500},{5, 4, 3}, 4,       2,       9,      2,   1}, // large, hard
    }};
    // clang-format on
    return table[static_cast<std::size_t>(size) * allOf<Difficulty>().size() + static_cast<std::size_t>(difficulty)];
}

} // namespace scoutmaster
