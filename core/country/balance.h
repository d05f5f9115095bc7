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
        {  4600, 4,  {3200, 2000, 1600}, {3, 3, 2}, 2,       3,       6,      1,   0}, // small, easy
        {  4600, 4,  {3800, 2300, 1900}, {4, 3, 3}, 3,       2,       6,      1,   0}, // small, middle
        {  4600, 4,  {4500, 2800, 2300}, {5, 4, 3}, 4,       2,       6,      2,   1}, // small, hard
        {  6150, 4,  {4200, 2500, 2000}, {3, 3, 2}, 2,       3,       8,      1,   0}, // medium, easy
        {  6150, 4,  {5000, 3000, 2500}, {4, 3, 3}, 3,       3,       8,      1,   0}, // medium, middle
        {  6150, 4,  {6000, 3600, 3000}, {5, 4, 3}, 4,       2,       8,      2,   1}, // medium, hard
        {  8000, 4,  {5500, 3300, 2600}, {3, 3, 2}, 2,       3,       10,     1,   0}, // large, easy
        {  8000, 4,  {6500, 3900, 3200}, {4, 3, 3}, 3,       3,       10,     1,   0}, // large, middle
        {  8000, 4,  {7800, 4700, 3900}, {5, 4, 3}, 4,       2,       10,     2,   1}, // large, hard
    }};
    // clang-format on
    return table[static_cast<std::size_t>(size) * allOf<Difficulty>().size() + static_cast<std::size_t>(difficulty)];
}

} // namespace scoutmaster
