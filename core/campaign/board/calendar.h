#pragma once

#include "core/base/tables/table.h"

namespace scoutmaster {

enum class Month { January, February, March, April, May, June, July, August, September, October, November, December };
constexpr auto wordsOf(Month)
{
    return words("month", "january", "february", "march", "april", "may", "june", "july", "august", "september",
                 "october", "november", "december");
}

constexpr bool isWinter(Month month)
{
    return month >= Month::November || month <= Month::March;
}

constexpr Bounds calendarYears{1, 9000};
constexpr std::array<int, 3> marchesAllowed{1, 2, 4};

/// Of a march in its month.
enum class Ordinal { First, Second, Third, Fourth };
constexpr auto wordsOf(Ordinal)
{
    return words("ordinal", "first", "second", "third", "fourth");
}

struct Calendar {
    Month monthAt(int index) const { return static_cast<Month>((static_cast<int>(firstMonth) + index) % 12); }
    int yearAt(int index) const { return year + (static_cast<int>(firstMonth) + index) / 12; }
    /// Negative before the first month. With no year, it is the first such month.
    int indexOf(Month month, int inYear = 0) const
    {
        const int later = static_cast<int>(month) - static_cast<int>(firstMonth);
        return inYear > 0 ? 12 * (inYear - year) + later : (later + 12) % 12;
    }

    int year = 1630;
    Month firstMonth = Month::March;
    int months = 8;
    int marches = 1; ///< In a month. Each side has a turn in each.
};

} // namespace scoutmaster
