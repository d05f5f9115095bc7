#pragma once

// The people of a campaign, and the deck of what may befall them.

#include "core/army/regiment.h"
#include "core/base/types.h"

#include <algorithm>
#include <map>

namespace scoutmaster {

enum class Rank { General, Governor, Colonel };
constexpr auto wordsOf(Rank)
{
    return words("rank", "general", "governor", "colonel");
}

enum class OfficerState { Serving, Wounded, Taken, Killed, Retired };
constexpr auto wordsOf(OfficerState)
{
    return words("state", "serving", "wounded", "taken", "killed", "retired");
}

/// A regiment, as a colonel's post.
struct Colonelcy {
    RegimentId regiment;
    HostId host; ///< None for the player's.
    std::string regimentName{};
};

struct Person {
    /// Whether he is, or ever was, its colonel.
    bool hasHad(RegimentId wanted, HostId ofHost) const
    {
        return (regiment == wanted && host == ofHost)
               || std::ranges::any_of(otherRegiments, [&](const Colonelcy &other) {
                      return other.regiment == wanted && other.host == ofHost;
                  });
    }
    bool holdsHisPost() const
    {
        return state <= OfficerState::Wounded || (state == OfficerState::Taken && rank == Rank::Colonel);
    }

    std::string name;
    Side side = Side::Own;
    Rank rank = Rank::Colonel;
    OfficerState state = OfficerState::Serving;
    OfficerTraits traits{};
    /// An enemy's traits are not diced until he has been met, so there is nothing to give away.
    bool known = false;

    // His post, as his rank has it. A promoted colonel keeps his regiment's name.
    OfficerId officer{};
    CentreId centre{};
    RegimentId regiment{};
    HostId host{};
    std::string regimentName{};
    std::vector<Colonelcy> otherRegiments{}; ///< Which a roster gives to him as well.
};

struct Story {
    std::vector<Person> people;
    std::vector<std::string> drawn; ///< The titles of the latest events, which do not come again for a while.
};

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

enum class Effect { Men, FoesMen, Loyalty, March, Reports, Markers, Victuals, Damage, Garrison, Seasoning, Wound };
constexpr auto wordsOf(Effect)
{
    return words("effect", "men", "foes_men", "loyalty", "march", "reports", "markers", "victuals", "damage",
                 "garrison", "seasoning", "wound");
}

/// A text, with gaps, and what comes of it.
struct Upshot {
    std::string text;
    std::map<Effect, int> effects;
};

struct EventChoice {
    std::string label;
    std::map<Effect, int> price;
    int needs = 0; ///< On 1D6, or 0 for no roll.
    Upshot won;
    Upshot lost;
};

struct EventCard {
    std::string title;
    Side side = Side::Own;
    std::vector<EventCondition> conditions;
    Bounds years;
    Upshot upshot;
    std::vector<EventChoice> choices; ///< The first is the one that risks least.
    bool bundled = false;
};

using Deck = std::vector<EventCard>;

/// What an event's texts may name in braces.
constexpr std::array<std::string_view, 6> eventGaps{"general", "foe", "town", "governor", "regiment", "officer"};

} // namespace scoutmaster
