// A campaign from a seed. Every choice is made in whole numbers, so that a seed gives the same campaign everywhere.
#pragma once

#include "core/campaign/board/scenario.h"

#include <functional>

namespace scoutmaster {

enum class CountrySize { Small, Medium, Large };
constexpr auto wordsOf(CountrySize)
{
    return words("size", "small", "medium", "large");
}

enum class Difficulty { Easy, Middle, Hard };
constexpr auto wordsOf(Difficulty)
{
    return words("difficulty", "easy", "middle", "hard");
}

struct CountryChoice {
    std::uint64_t seed = 0;
    CountrySize size = CountrySize::Medium;
    /// It changes only the strengths and the terms: the map and the names stay the same.
    Difficulty difficulty = Difficulty::Middle;
    Role role = Role::Defender;
    std::string period{}; ///< A bundled one's name, or a file's. Empty for the standard one.

    bool operator==(const CountryChoice &) const = default;
};

/// Puts a title or a name into the player's language. The message's id is its English, with gaps for the values.
using Translator = std::function<std::string(const Message &)>;

/// An invasion has the same map and names, seen from the other side. A period that is a file must be given as its text.
/// Without a translator, the titles and names are English.
std::shared_ptr<const Scenario> generatedScenario(const CountryChoice &choice, std::string_view periodFile = {},
                                                  const Translator &translator = {});

/// Throws InputError.
std::uint64_t readCountrySeed(std::string_view text);
/// Reads country:SEED[:SIZE][:DIFFICULTY][:invasion][:PERIOD]. None if the text does not begin so, and InputError if
/// the rest is wrong.
std::optional<CountryChoice> countryNamed(std::string_view text);
/// The shortest name that countryNamed() reads as this choice.
std::string countryName(const CountryChoice &choice);

} // namespace scoutmaster
