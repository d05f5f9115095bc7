// The bodies of troops on the map.
#pragma once

#include "core/campaign/board/knowledge.h"
#include "core/contact/ground.h"
#include "core/contact/manoeuvres.h"

namespace scoutmaster {

enum class ForceKind { Army, Scouts };
constexpr auto wordsOf(ForceKind)
{
    return words("force", "army", "scouts");
}

/// How an invader's army gets its bread.
enum class Living { Pay, Contributions, Plunder };
constexpr auto wordsOf(Living)
{
    return words("living", "pay", "contributions", "plunder");
}

/// An army and a host in one location.
struct Contact {
    Range range = Range::Near;
    Ground ground;
    int edge = 0; ///< Of the latest round's skirmish, in the player's favour.
    int round = 0;
    int rounds = 0; ///< In this strategic turn.
    bool closedThisTurn = false;
    std::vector<Detachment> sent; ///< To this round's skirmish.
    PerSide<Manoeuvre> choice;
    std::optional<Side> surprised; ///< Fallen on, until the month ends or the range opens.
};

struct Force;
struct Host;

/// A body of troops, of either side. A rule for both sides takes one of these, and changes its strength through
/// campaign/strength.h. It is a Force, whose men are counted, or a Host, whose are undecided.
struct Column {
    bool isArmy() const { return kind == ForceKind::Army; }
    bool isFieldArmy() const { return isArmy() && !sheltering; }
    /// A host counts as its estimate.
    int men() const;

    /// These give nullptr, or no id, for the other kind.
    const Force *asForce() const;
    Force *asForce();
    const Host *asHost() const;
    Host *asHost();
    ForceId forceId() const;
    HostId hostId() const;

    Side side;
    ForceKind kind = ForceKind::Army;
    General general; ///< Scouts keep the general who sent them.
    LocationId location;
    Regiments regiments; ///< A host's men are proportions.
    bool sheltering = false;
    bool cameByEvent = false;

    // This turn.
    int points = 0;
    bool halted = false;
    bool marched = false;
    bool searched = false;
    bool forced = false;
    bool leftTheRoad = false;

    bool marchedEarlier = false; ///< This month.
    int restsFrom = 0;           ///< The march of this month that follows its battle, if there is one.
    int monthsToMend = 0;        ///< Until the last of its hurt have rejoined.
    int wasted = 0;              ///< Lost to sickness in the field, whose places nobody fills until it has rested.
    int triedIn = -1;            ///< When it last tried to intercept, as Board::marchesGone().
    bool wintering = false;
    Living living = Living::Contributions;

protected:
    Column(Side owner, bool undecided) : side(owner), m_undecided(undecided) {}

private:
    bool m_undecided;
};

struct Force : Column {
    Force() : Column(Side::Own, false) {}

    ForceId id;

    int atBayUntil = 0; ///< Between two generals: when it may break off again, as Board::marchesGone().

    // Until the other general has heard of it.
    ForceId partedFrom;
    std::vector<ForceId> absorbed;
};

/// A host's standing order, which lapses when it falls back or comes up with the army.
struct Objective {
    CentreId centre;
    ForceId army;
};

/// What a lost host would be making for, if it were behind this one of its stacks.
struct SupposedAim {
    LocationId place;
    Objective objective;
};

/// A host with which the player has lost touch is off the map, behind one of its stacks. Its `location` is the
/// likeliest of them, so that no rule can give the true one away.
struct Hiding {
    LocationId lastSeen;
    int month = 0;

    // Sealed.
    LocationId truePlace{};
    std::vector<SupposedAim> aims{};
};

struct Host : Column, Estimate {
    Host() : Column(Side::Enemy, true) {}
    bool isOnMap() const { return !destroyed && !hiding && !sheltering; }

    HostId id;
    int listedSize = 0;
    int hurt = 0; ///< Men lost in battle who will rejoin.
    Character character;
    Objective objective; ///< Blank in the player's view.
    CentreId marchingOn; ///< In his view: the centre for which it has been seen, or is said, to make.
    std::optional<Contact> contact;
    std::optional<Hiding> hiding;
    int foundInMarch = 0; ///< Of the month of its first report.
    int burstOutIn = -1;  ///< When it last came out of the fog unlooked for, as Board::marchesGone().
    bool pressed = false; ///< By an army, this month, so that it overawes nobody.
    bool destroyed = false;
    HostId joined; ///< It is `destroyed` only in that it has become part of this one.

    // If it is another general's army. Both are sealed.
    ForceId counterpart;
    std::vector<int> truths; ///< Its men, month by month.
};

inline const Force *Column::asForce() const
{
    return m_undecided ? nullptr : static_cast<const Force *>(this);
}
inline Force *Column::asForce()
{
    return m_undecided ? nullptr : static_cast<Force *>(this);
}
inline const Host *Column::asHost() const
{
    return m_undecided ? static_cast<const Host *>(this) : nullptr;
}
inline Host *Column::asHost()
{
    return m_undecided ? static_cast<Host *>(this) : nullptr;
}

} // namespace scoutmaster
