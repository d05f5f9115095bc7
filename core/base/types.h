// The small vocabulary that every other part speaks.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace scoutmaster {

/// A reference by number that cannot be mixed up with another kind. Negative means none.
template <class Tag>
struct Id {
    int value = -1;

    constexpr Id() = default;
    constexpr explicit Id(int number) : value(number) {}
    constexpr explicit operator bool() const { return value >= 0; }
    constexpr std::size_t index() const { return static_cast<std::size_t>(value); }
    auto operator<=>(const Id &) const = default;
};

using LocationId = Id<struct LocationTag>;
using CentreId = Id<struct CentreTag>;
using ForceId = Id<struct ForceTag>;
using HostId = Id<struct HostTag>;
using BaseId = Id<struct BaseTag>;
using OfficerId = Id<struct OfficerTag>;
using RegimentId = Id<struct RegimentTag>;

/// A square of the battlefield. x runs from the player's left, y from the enemy's edge.
struct Square {
    int x = 0;
    int y = 0;

    auto operator<=>(const Square &) const = default;
    Square operator+(Square other) const { return {x + other.x, y + other.y}; }
    Square operator-(Square other) const { return {x - other.x, y - other.y}; }
    Square operator*(int times) const { return {x * times, y * times}; }
};

/// The words under which an enum is typed, saved and translated, in the order of its values.
/// Each such enum has an overload of wordsOf() beside it.
template <std::size_t Count>
struct Words {
    std::string_view family;
    std::array<std::string_view, Count> names;
};

template <class... Names>
constexpr auto words(std::string_view family, Names... names)
{
    return Words<sizeof...(Names)>{family, {names...}};
}

template <class Enum>
concept Named = requires(Enum value) { wordsOf(value); };

template <Named Enum>
inline constexpr auto wordsFor = wordsOf(Enum{});

template <Named Enum>
constexpr std::string_view nameOf(Enum value)
{
    return wordsFor<Enum>.names[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr auto allOf()
{
    std::array<Enum, wordsFor<Enum>.names.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

template <Named Enum>
constexpr std::optional<Enum> named(std::string_view name)
{
    for (const Enum value : allOf<Enum>())
        if (nameOf(value) == name)
            return value;
    return std::nullopt;
}

/// North is toward the enemy's edge of the battlefield.
enum class Facing { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };
constexpr auto wordsOf(Facing)
{
    return words("facing", "north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west");
}

enum class Side { Own, Enemy };
constexpr auto wordsOf(Side)
{
    return words("side", "own", "enemy");
}
constexpr Side opposite(Side side)
{
    return side == Side::Own ? Side::Enemy : Side::Own;
}
constexpr std::array<Side, 2> bothSides{Side::Own, Side::Enemy};

/// Turns a figure in the player's favour into one in this side's favour, and back.
constexpr int signFor(Side side)
{
    return side == Side::Own ? 1 : -1;
}

template <class T>
struct PerSide {
    T own{};
    T enemy{};

    T &operator[](Side side) { return side == Side::Own ? own : enemy; }
    const T &operator[](Side side) const { return side == Side::Own ? own : enemy; }
    bool operator==(const PerSide &) const = default;
    /// As the other side has it.
    PerSide swapped() const { return {enemy, own}; }
};

template <class Container>
constexpr int countOf(const Container &container)
{
    return static_cast<int>(container.size());
}

} // namespace scoutmaster
