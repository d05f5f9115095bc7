// What the core has to say: an id and values, which the interface turns into a sentence.
#pragma once

#include "core/base/types.h"

#include <concepts>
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

/// A name that is the player's own text or, for want of one, a word of the rules.
struct Label {
    Label() = default;
    Label(std::string_view own) : text(own) {}
    Label(Term word) : family(word.family), text(word.name) {}

    std::string_view family; ///< Empty for his own text.
    std::string_view text;
};

template <Named Enum>
constexpr Term termFor(Enum value)
{
    return {wordsFor<Enum>.family, nameOf(value)};
}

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
    Argument(std::string_view key, Label label)
        : name(key),
          kind(label.family.empty() ? ValueKind::Text : ValueKind::Term),
          text(label.text),
          family(label.family)
    {
    }
    template <Named Enum>
    Argument(std::string_view key, Enum value) : Argument(key, termFor(value))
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

/// A kind of journal entry. They are declared in the files named saidlist.h.
struct Saying {
    std::string_view id;
    std::string_view declared; ///< Its values: "(int, men) (LocationId, place)".
};

/// How a writer holds a value: by reference, so that he can leave none out.
template <class T>
using Given = const T &;
/// How a reader does. What an old save lacks is 0, empty or, for an enum, none.
template <class T>
using Found = std::conditional_t<std::is_enum_v<T>, std::optional<T>, T>;

template <template <template <class> class> class Values>
struct Said : Saying {
};

struct Message {
    Message() = default;
    explicit Message(std::string_view messageId, Arguments arguments = {});
    template <template <template <class> class> class Values>
    explicit Message(const Said<Values> &saying, Values<Given> given = {}) : id(saying.id)
    {
        makeRoomFor(saying);
        given.each(Writer{*this});
    }

    bool is(const std::derived_from<Saying> auto &...sayings) const { return ((id == sayings.id) || ...); }
    /// Its values, if it is one of these. Their texts are views of its own.
    template <template <template <class> class> class Values>
    std::optional<Values<Found>> as(const Said<Values> &saying, const auto &...alike) const
    {
        static_assert((std::is_same_v<decltype(saying), decltype(alike)> && ...));
        return is(saying, alike...) ? std::optional(read<Values>()) : std::nullopt;
    }
    /// Whichever of these values it has.
    template <template <template <class> class> class Values>
    Values<Found> read() const
    {
        Values<Found> found{};
        found.each(Reader{*this});
        return found;
    }

    const Value *find(std::string_view name) const;
    /// 0 if there is no such value.
    int number(std::string_view name) const;

    std::string id;
    std::vector<Value> values;

    bool operator==(const Message &) const = default;

private:
    struct Writer {
        void operator()(std::string_view name, const auto &value) const { add({name, value}); }
        void add(const Argument &argument) const;

        Message &message;
    };

    struct Reader {
        void operator()(std::string_view name, int &number) const;
        void operator()(std::string_view name, LocationId &place) const;
        void operator()(std::string_view name, MonthIndex &month) const;
        void operator()(std::string_view name, std::string_view &text) const;
        void operator()(std::string_view name, Mention &who) const;
        void operator()(std::string_view name, Label &label) const;
        template <Named Enum>
        void operator()(std::string_view name, std::optional<Enum> &word) const
        {
            Label label;
            (*this)(name, label);
            word = named<Enum>(label.text);
        }

        const Message &message;
    };

    void makeRoomFor(const Saying &saying);
};

} // namespace scoutmaster
