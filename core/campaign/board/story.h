#pragma once

// The people of a campaign.

#include "core/army/regiment.h"
#include "core/base/types.h"

#include <algorithm>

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

} // namespace scoutmaster
