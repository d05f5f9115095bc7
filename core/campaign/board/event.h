// What may befall an army or a town: by the draw of a card, or on a date.
#pragma once

#include "core/army/regiment.h"
#include "core/base/limits.h"
#include "core/campaign/board/calendar.h"

#include <map>

namespace scoutmaster {

constexpr int mostEvents = 200; ///< Of a scenario's own.
constexpr int mostEventChoices = 4;
constexpr Bounds eventDie{2, 6};
constexpr Bounds eventTries{1, 24};

/// What an event asks of the army that it befalls.
enum class EventCondition {
    Supplied,
    Unsupplied,
    InQuarters,
    InTheField,
    InContact,
    Apart,
    Besieging,
    Winter,
    Summer,
    Wet,
    Victorious,
    Beaten,
    FoeKnown,
    Rumours,
    FriendlyTown,
    NeutralTown,
    HostileTown,
    VenalGovernor,
    Invading,
    Defending,
    HasHorse,
    HasGuns,
    River,
    RoughCountry,
    LongInTheField,
    Gunpowder,
    NoGunpowder,
};
constexpr auto wordsOf(EventCondition)
{
    return words("omen", "supplied", "unsupplied", "in_quarters", "in_the_field", "in_contact", "apart", "besieging",
                 "winter", "summer", "wet", "victorious", "beaten", "foe_known", "rumours", "friendly_town",
                 "neutral_town", "hostile_town", "venal_governor", "invading", "defending", "has_horse", "has_guns",
                 "river", "rough_country", "long_in_the_field", "gunpowder", "no_gunpowder");
}

enum class Effect {
    Men,
    FoesMen,
    Loyalty,
    March,
    Reports,
    Markers,
    Victuals,
    Damage,
    Garrison,
    Seasoning,
    Wound,
    Turncoat
};
constexpr auto wordsOf(Effect)
{
    return words("effect", "men", "foes_men", "loyalty", "march", "reports", "markers", "victuals", "damage",
                 "garrison", "seasoning", "wound", "turncoat");
}

constexpr Bounds boundsOf(Effect effect)
{
    const bool isPercent = effect == Effect::Men || effect == Effect::FoesMen || effect == Effect::Garrison;
    const int most = isPercent ? 50 : effect >= Effect::Wound ? 1 : 12;
    return {effect == Effect::Wound ? 0 : -most, most};
}

/// A host's march and regiments are not the player's to know.
constexpr bool mayBefall(Effect effect, Side side)
{
    return side == Side::Own || (effect != Effect::March && effect != Effect::Seasoning);
}

using Effects = std::map<Effect, int>;

/// A text, with gaps, and what comes of it.
struct Upshot {
    std::string text;
    Effects effects;
};

struct EventChoice {
    std::string label;
    Effects price;
    int needs = 0; ///< On 1D6, or 0 for no roll.
    Upshot won;
    Upshot lost;
};

/// When an event comes, in place of a card.
struct EventDate {
    Month month = Month::January;
    int year = 0;  ///< 0 for the campaign's first such month.
    int needs = 0; ///< On 1D6, or 0 for no roll.
    int tries = 1; ///< The months in which it can come.
};

struct Reinforcement {
    General general;
    Regiments regiments;
};

struct EventCard {
    /// Then it comes only once and, between two generals, only to the one whose side it names.
    bool isParticular() const { return date || place; }
    /// The months in which its date lets it come.
    Bounds monthsIn(const Calendar &calendar) const
    {
        const int first = calendar.indexOf(date->month, date->year);
        return {first, first + date->tries - 1};
    }

    std::string title;
    Side side = Side::Own;
    std::vector<EventCondition> conditions{};
    Bounds years{calendarYears.least, calendarYears.most};
    Upshot upshot{};
    std::vector<EventChoice> choices{}; ///< The first is the one that risks least.
    std::optional<EventDate> date{};
    LocationId place{}; ///< Its town, if that is a centre, and where its army comes on.
    std::optional<Reinforcement> army{};
};

using Deck = std::vector<EventCard>;

/// What an event's texts may name in braces.
constexpr std::array<std::string_view, 6> eventGaps{"general", "foe", "town", "governor", "regiment", "officer"};

/// With its gaps spelt as eventGaps has them. Throws InputError if it is empty or too long, or names anything else.
std::string checkedTale(std::string_view text, std::string_view key, int line = 0);

/// Pointers to an event's own, and to those of each choice.
auto everyEffectsOf(auto &event)
{
    std::vector all{&event.upshot.effects};
    for (auto &choice : event.choices)
        all.insert(all.end(), {&choice.price, &choice.won.effects, &choice.lost.effects});
    return all;
}

} // namespace scoutmaster
