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
        {  4600, 4,  {3500, 2100, 1700}, {3, 3, 2}, 2,       3,       6,      1,   0}, // small, easy
        {  4600, 4,  {4300, 2600, 2100}, {4, 3, 3}, 3,       2,       6,      1,   0}, // small, middle
        {  4600, 4,  {4800, 2900, 2300}, {5, 4, 3}, 4,       2,       6,      2,   1}, // small, hard
        {  6150, 4,  {4600, 2800, 2200}, {3, 3, 2}, 2,       3,       8,      1,   0}, // medium, easy
        {  6150, 4,  {5700, 3500, 2800}, {4, 3, 3}, 3,       3,       8,      1,   0}, // medium, middle
        {  6150, 4,  {6600, 4100, 3300}, {5, 4, 3}, 4,       2,       8,      2,   1}, // medium, hard
        {  8000, 4,  {6300, 3800, 3100}, {3, 3, 2}, 2,       3,       9,      1,   0}, // large, easy
        {  8000, 4,  {7000, 4200, 3400}, {4, 3, 3}, 3,       3,       9,      1,   0}, // large, middle
        {  8000, 4,  {8300, 5200, 4200}, {5, 4, 3}, 4,       2,       9,      2,   1}, // large, hard
    }};
    // clang-format on
    return table[static_cast<std::size_t>(size) * allOf<Difficulty>().size() + static_cast<std::size_t>(difficulty)];
}

/// The invader brings more men, since he must leave so many behind.
constexpr CountryBalance invasionBalance(CountryBalance balance)
{
    balance.armyMen = balance.armyMen * 2;
    for (int &men : balance.hostMen)
        men = men * 85 / 10000 * 100;
    balance.armyAbility += 1;
    balance.markersAMonth -= 1;
    balance.hostByMonth = 2;
    balance.months += 4;
    return balance;
}

/// A hostile country's garrisons, in per cent of the usual.
constexpr int invadedGarrisons = 200;

} // namespace scoutmaster
