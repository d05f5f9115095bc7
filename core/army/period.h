#pragma once

// A period: its kinds of troops and the words for them, its armies and names, and how it changes the tables.

#include "core/army/officertrait.h"
#include "core/army/troops.h"

#include <map>

namespace scoutmaster {

/// What a column of a roster holds. Figures and bases are strengths that need a ratio.
enum class RosterColumn {
    Name,
    Type,
    Men,
    Grade,
    Quality,
    Corps,
    Formation,
    Colonel,
    Notes,
    Traits,
    Pikes,
    Figures,
    Bases,
    Unused
};
constexpr auto wordsOf(RosterColumn)
{
    return words("column", "name", "type", "men", "grade", "quality", "corps", "formation", "colonel", "notes",
                 "traits", "pikes", "figures", "bases", "unused");
}

/// What "War wagon", "war-wagons" and "Warwagons." have in common.
std::string stemOf(std::string_view text);

/// A regiment of a generated army.
struct Contingent {
    std::string name; ///< With gaps for {general}, {second}, {town} and {colour}.
    Troops troops;
    int share = 0; ///< Of the force, in proportion to the others.
};

/// The stock of names for one land.
struct Tongue {
    std::vector<std::string> stems;
    std::vector<std::string> endings;
    std::vector<std::string> generals;
    std::vector<std::string> rivers;
    std::vector<std::string> officers;
};

/// A word that counts only in a roster that has one of these headings, which show its language.
struct FalseFriend {
    std::string word;
    std::string meaning;
    std::vector<std::string> headings;
};

class Period
{
public:
    /// It knows the rules' classes, grades, qualities and traits by their own names.
    Period();

    void addKind(std::string_view kind, const Troops &troops) { m_kinds[stemOf(kind)] = troops; }
    void addWord(std::string_view word, Grade grade) { m_grades[stemOf(word)] = grade; }
    void addWord(std::string_view word, Quality quality) { m_qualities[stemOf(word)] = quality; }
    void addWord(std::string_view word, OfficerTrait trait) { m_traits[stemOf(word)] = trait; }
    void addWord(std::string_view word, RosterColumn column) { m_headings[stemOf(word)] = column; }

    /// Singular or plural, as one word or several, and with words of grade or quality about it.
    std::optional<Troops> kindCalled(std::string_view text) const;
    /// Sets the grade or the quality that this word gives, and says whether it gives one.
    bool qualify(Troops &troops, std::string_view word) const;
    std::optional<RosterColumn> columnHeaded(std::string_view heading) const;
    /// Reads `kind[:grade][:quality]`, or throws InputError.
    Troops readTroops(std::string_view text, int line = 0) const;
    /// From words parted by commas or the like. Throws InputError, also for two that no man could have together.
    OfficerTraits readTraits(std::string_view text, int line = 0) const;
    bool namesATrait(std::string_view text) const;

    std::string name;
    std::string tables;    ///< TOML to lay over the rules.
    bool gunpowder = true; ///< Its walls have bastions.
    /// By language: the program's words, and what stands in their place.
    std::map<std::string, std::map<std::string, std::string>> wording;

    std::vector<FalseFriend> falseFriends;

    // For generated countries.
    Bounds years;
    std::vector<Contingent> army;
    std::vector<Contingent> firstHost;
    std::vector<Contingent> laterHosts;
    int hostPercent = 100; ///< Of their usual size.
    std::vector<Tongue> tongues;
    std::vector<std::string> realms;
    std::vector<std::string> invaders;

private:
    std::map<std::string, Troops> m_kinds;
    std::map<std::string, Grade> m_grades;
    std::map<std::string, Quality> m_qualities;
    std::map<std::string, OfficerTrait> m_traits;
    std::map<std::string, RosterColumn> m_headings;
};

} // namespace scoutmaster
