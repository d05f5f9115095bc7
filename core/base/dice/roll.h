#pragma once

#include "core/base/types.h"

#include <memory>
#include <numeric>
#include <span>

namespace scoutmaster {

/// Whose hand throws the dice. Sealed dice are always the program's, and are shown only after the battle or
/// the campaign.
/// Program stands for a hand in the pack or the tub, which is no die for the player to type.
enum class Roller { Own, Enemy, Umpire, Sealed, Program };
constexpr auto wordsOf(Roller)
{
    return words("roller", "own", "enemy", "umpire", "sealed", "program");
}
constexpr Roller rollerFor(Side side)
{
    return side == Side::Own ? Roller::Own : Roller::Enemy;
}

struct Dice {
    int count = 1;
    int sides = 6;

    bool operator==(const Dice &) const = default;
};

constexpr int mostDice = 16;

struct Modifier {
    std::string_view name;
    int value = 0;
};

/// Named additions to a roll. Forecasts make millions, so it never allocates, and touches only the room that it uses.
class Modifiers
{
public:
    Modifiers() {} // NOLINT(modernize-use-equals-default): that would fill the room with noughts.
    Modifiers(const Modifiers &other) { *this = other; }
    Modifiers &operator=(const Modifiers &other)
    {
        if (this != &other)
            std::uninitialized_copy_n(other.m_list.data(), other.m_count, m_list.data());
        m_count = other.m_count;
        m_sum = other.m_sum;
        return *this;
    }

    /// Additions of 0 are left out.
    void add(std::string_view name, int value)
    {
        if (value != 0)
            std::construct_at(&m_list.at(m_count++), Modifier{name, value});
        m_sum += value;
    }
    int sum() const { return m_sum; }
    std::span<const Modifier> list() const { return {m_list.data(), m_count}; }

private:
    union {
        std::array<Modifier, 18> m_list;
    };
    std::size_t m_count = 0;
    int m_sum = 0;
};

struct Roll {
    std::span<const int> faces() const { return {thrown.data(), static_cast<std::size_t>(dice.count)}; }
    int natural() const { return std::accumulate(thrown.begin(), thrown.begin() + dice.count, 0); }
    int total() const { return natural() + modifiers.sum(); }

    std::string_view name;
    Roller roller = Roller::Umpire;
    Dice dice;
    std::array<int, mostDice> thrown{};
    bool typed = false;
    Modifiers modifiers;
    std::string_view about; ///< The regiment, for a player who is asked to roll it.
};

} // namespace scoutmaster
