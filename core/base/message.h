// What the core has to say: an id and values, which the interface turns into a sentence.
#pragma once

#include "core/base/types.h"

#include <initializer_list>
#include <string>
#include <vector>

namespace scoutmaster {

enum class ValueKind { Number, Text, Term, Place, Month };
constexpr auto wordsOf(ValueKind)
{
    return words("value", "number", "text", "term", "place", "month");
}

/// A word of the rules, to be translated, as against the player's own text.
struct Term {
    std::string_view family;
    std::string_view name;
};

/// A month of the campaign, counted from 0.
struct MonthIndex {
    int value = 0;
};

using PersonId = Id<struct PersonTag>; ///< His position among the people of the story.

/// Somebody's name, and who he is, since two men may have one name. A general needs only his `officer`.
struct Mention {
    std::string_view name;
    OfficerId officer{};
    PersonId person{};
};

/// A value on its way into a message. It owns nothing, so it costs nothing when nobody is recording.
struct Argument {
    Argument(std::string_view key, int value) : name(key), number(value) {}
    Argument(std::string_view key, std::string_view value) : name(key), kind(ValueKind::Text), text(value) {}
    Argument(std::string_view key, Mention who)
        : name(key),
          kind(ValueKind::Text),
          text(who.name),
          officer(who.officer),
          person(who.person)
    {
    }
    Argument(std::string_view key, LocationId place) : name(key), kind(ValueKind::Place), number(place.value) {}
    Argument(std::string_view key, MonthIndex month) : name(key), kind(ValueKind::Month), number(month.value) {}
    Argument(std::string_view key, Term term) : name(key), kind(ValueKind::Term), text(term.name), family(term.family)
    {
    }
    template <Named Enum>
    Argument(std::string_view key, Enum value) : Argument(key, Term{wordsFor<Enum>.family, nameOf(value)})
    {
    }

    std::string_view name;
    ValueKind kind = ValueKind::Number;
    int number = 0;
    std::string_view text;
    std::string_view family;
    OfficerId officer;
    PersonId person;
};

using Arguments = std::initializer_list<Argument>;

struct Value {
    Value() = default;
    explicit Value(const Argument &argument);

    std::string name;
    ValueKind kind = ValueKind::Number;
    int number = 0;
    std::string text; ///< For a term, "family.name".
    // Whom the text names. Formats 1 and 2 kept neither.
    OfficerId officer;
    PersonId person;

    bool operator==(const Value &) const = default;
};

struct Message {
    Message() = default;
    explicit Message(std::string_view messageId, Arguments arguments = {});

    const Value *find(std::string_view name) const;
    /// 0 if there is no such value.
    int number(std::string_view name) const;

    std::string id;
    std::vector<Value> values;

    bool operator==(const Message &) const = default;
};

} // namespace scoutmaster
