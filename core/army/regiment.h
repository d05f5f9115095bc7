#pragma once

#include "core/army/officertrait.h"
#include "core/army/troops.h"
#include "core/base/message.h"

#include <vector>

namespace scoutmaster {

enum class Temper { Cautious, Steady, Bold };
constexpr auto wordsOf(Temper)
{
    return words("temper", "cautious", "steady", "bold");
}

/// -1, 0 or +1. A temper still unknown counts as Steady.
constexpr int boldness(std::optional<Temper> temper)
{
    return temper ? static_cast<int>(*temper) - 1 : 0;
}

constexpr Bounds abilities{2, 6};

/// In play, Board::officers has his one record, and every other General with his id is a copy of it.
struct General {
    operator Mention() const { return {name, id}; }

    std::string name;
    int ability = 4; ///< Strategic ability, SA.
    OfficerId id{};
    OfficerTraits traits{};
};

constexpr int halfAbility(int ability)
{
    return (ability + 1) / 2;
}

/// Where a battle's scenario sets a regiment down.
struct Post {
    Square at; ///< The middle of its front rank.
    Facing facing = Facing::North;

    bool operator==(const Post &) const = default;
};

/// What the chapter of the story keeps of a regiment.
struct Service {
    bool empty() const { return *this == Service(); }
    bool operator==(const Service &) const = default;

    int seasoning = 0;
    int recruits = 0; ///< Who are still new to it.
    int coloursTaken = 0;
    int coloursLost = 0;
};

/// A regiment, or the part of one that is with a force. Parts share an id, and their figures add up.
struct Regiment {
    RegimentId id;
    std::string name;
    Troops troops;
    std::string corps;
    int men = 0;
    int establishment = 0; ///< Recruits fill it up to this.
    int lost = 0;
    int ridden = 0;                       ///< Men who have already been out scouting this month.
    std::vector<int> honours;             ///< Battles won, as positions in Board::battles.
    int hurt = 0;                         ///< Of the lost, those who will rejoin.
    std::optional<Formation> formation{}; ///< None for the usual one.
    std::optional<Post> post{};
    std::string colonel{};
    std::string notes{};
    OfficerTraits traits{}; ///< Its colonel's, while he is with it.
    Service service{};
    OfficerTraits repute{};     ///< What a roster says of its colonel, in place of the dice.
    std::optional<int> pikes{}; ///< Per cent of a regiment of foot. None for a third.
};

using Regiments = std::vector<Regiment>;

/// A squadron, or as many musketeers, or what is left over of either.
struct Detachment {
    RegimentId regiment;
    int men = 0;
    bool musketeers = false;
};

/// The one that it asks for, if its troops can take that.
Formation formationOf(const Rules &rules, const Regiment &regiment);
/// Of so many men or bases of a regiment of foot.
int pikesAmong(const Regiment &regiment, int all);
int menIn(const Regiments &regiments);
int menIn(const std::vector<Detachment> &detachments);
int menLost(const Regiments &regiments);
std::vector<int> strengthsOf(const Regiments &regiments);
Regiment *findRegiment(Regiments &regiments, RegimentId id);
const Regiment *findRegiment(const Regiments &regiments, RegimentId id);

/// Every squadron of horse and dragoons, then every body of musketeers.
std::vector<Detachment> detachmentsOf(const Rules &rules, const Regiments &regiments);

/// Adds each part to its regiment, or as a new one.
void merge(Regiments &into, const Regiments &parts);

/// Takes men out of a regiment, with their places in it, as a part of their own.
Regiment takePart(Regiment &regiment, int men);
/// The same regiments in the same proportions, with this many men in all.
Regiments sizedTo(Regiments regiments, int men);

} // namespace scoutmaster
