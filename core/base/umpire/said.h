// Declares what the journal can say. Each part of the rules has a saidlist.h, in which a line is one of these:
//
//     SAID(name, "saved id", (Type, value) (Type, value) ...)
//     ALSO(name, "saved id", other)    with the other's values, so that `won ? said::a : said::b` has one type
//
// A rule writes `umpire.say(said::marches, {.general = general, .from = start, .place = end})`, and a reader asks
// `message.is(said::marches)` or `message.as(said::marches)->place`. A type is int, Text, Label, Mention, LocationId,
// MonthIndex or an enum with words. Saves hold the ids and the values' names, so neither may change.
#pragma once

#include "core/base/message.h"

namespace scoutmaster::said {
using Text = std::string_view;
}

// clang-format off
// Two macros that call each other walk along "(a, b) (c, d)", and the name that is left over is pasted away.
#define SAID_WALK(...) SAID_PASTE(__VA_ARGS__)
#define SAID_PASTE(...) __VA_ARGS__##_END
#define SAID_MEMBER_A(Type, name) Held<Type> name; SAID_MEMBER_B
#define SAID_MEMBER_B(Type, name) Held<Type> name; SAID_MEMBER_A
#define SAID_MEMBER_A_END
#define SAID_MEMBER_B_END
#define SAID_USE_A(Type, name) use(#name, name); SAID_USE_B
#define SAID_USE_B(Type, name) use(#name, name); SAID_USE_A
#define SAID_USE_A_END
#define SAID_USE_B_END

/// A struct of named values. It is a template, so that a file pays only for those that it uses.
#define DECLARE_VALUES(Name, ...) \
    template <template <class> class Held> \
    struct Name { \
        SAID_WALK(SAID_MEMBER_A __VA_ARGS__) \
        void each([[maybe_unused]] const auto &use) { SAID_WALK(SAID_USE_A __VA_ARGS__) } \
    };

#define SAID_WITH_VALUES(name, id, ...) \
    DECLARE_VALUES(name##Values, __VA_ARGS__) \
    inline constexpr Said<name##Values> name{{id, #__VA_ARGS__}};
#define SAID_LIKE(name, id, other) inline constexpr Said<other##Values> name{{id, (other).declared}};
#define SAID_ITSELF(name, ...) name,

/// Declares each line of a list in namespace said, and `all` as an array of them.
#define DECLARE_SAID(all, LIST) \
    namespace said { \
    LIST(SAID_WITH_VALUES, SAID_LIKE) \
    inline constexpr Saying all[]{LIST(SAID_ITSELF, SAID_ITSELF)}; \
    }
// clang-format on
