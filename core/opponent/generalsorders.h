// What a general writes down for the time when he cannot be asked: routes, and standing orders.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

constexpr int mostWaypoints = 12;
constexpr int mostParties = 6; ///< From one army in a month.
constexpr int mostFeints = 2;
constexpr std::size_t mostLetterCharacters = 4000;
/// His men for every 100 of the enemy's.
constexpr Bounds oddsOfOrders{50, 300};
constexpr Bounds weeksOfOrders{0, 52};

enum class Stance { Staff, Seek, AtOdds, Avoid };
constexpr auto wordsOf(Stance)
{
    return words("stance", "staff", "seek", "at_odds", "avoid");
}

enum class Skirmishing { Staff, Nobody, OneSquadron, AllHorse };
constexpr auto wordsOf(Skirmishing)
{
    return words("skirmishing", "staff", "nobody", "one_squadron", "all_horse");
}

/// When an enemy comes to light nearby, who was not in sight when the orders were written.
enum class OnFinding { KeepOn, Halt, MarchOnHim, Staff };
constexpr auto wordsOf(OnFinding)
{
    return words("on_finding", "keep_on", "halt", "march_on_him", "staff");
}

enum class Besieging { Staff, Blockade, Batter, Storm, Never };
constexpr auto wordsOf(Besieging)
{
    return words("besieging", "staff", "blockade", "batter", "storm", "never");
}

enum class Holding { Staff, ForWeeks, ToTheLast };
constexpr auto wordsOf(Holding)
{
    return words("holding", "staff", "for_weeks", "to_the_last");
}

/// What a force does where its route ends. An army that stands before a place that is not its own besieges it.
enum class AtEnd { Staff, Stand, Garrison, Shelter, Quarters, Rejoin };
constexpr auto wordsOf(AtEnd)
{
    return words("at_end", "staff", "stand", "garrison", "shelter", "quarters", "rejoin");
}

/// An army's standing orders, which hold for its scouts too. As they begin, all is left to the staff.
struct Conduct {
    bool operator==(const Conduct &) const = default;

    Stance stance = Stance::Staff;
    int odds = 110;
    Skirmishing skirmishing = Skirmishing::Staff;
    bool staffSendScouts = true;
    bool scoutsStand = false; ///< When they are attacked.
    OnFinding onFinding = OnFinding::KeepOn;
    Besieging besieging = Besieging::Staff;
    std::optional<Living> living{};
    bool onTable = false; ///< By post, its battles wait for the players' table.
};

/// Scouts, or a wing of these regiments, who leave an army before it marches.
struct Party {
    bool operator==(const Party &) const = default;
    bool isWing() const { return !regiments.empty(); }

    int squadrons = mostScoutSquadrons;
    std::vector<RegimentId> regiments{};
    std::vector<LocationId> route{};
};

struct ForceOrders {
    bool operator==(const ForceOrders &) const = default;
    /// If not, the staff say where it goes.
    bool isLed() const { return !route.empty() || quarry || atEnd != AtEnd::Staff; }

    ForceId force;
    std::vector<LocationId> route{}; ///< The places that it has still to pass, in however many months.
    HostId quarry{};                 ///< Whom it follows after that.
    AtEnd atEnd = AtEnd::Staff;
    Conduct conduct{};

    // For one month.
    bool forced = false;
    std::vector<Party> parties{};
    std::vector<LocationId> feints{}; ///< Where it should seem to be, as near as may be.
};

struct GeneralsOrders {
    bool operator==(const GeneralsOrders &) const = default;
    /// nullptr if it has none.
    const ForceOrders *find(ForceId force) const;
    /// Blank ones are added if it has none. References to the others do not survive that.
    ForceOrders &of(ForceId force);
    /// Every one that they name.
    std::vector<LocationId> places() const;

    std::vector<ForceOrders> forces{};
    Holding holding = Holding::Staff; ///< For his governors.
    int weeks = 6;
    std::string letter{};

    // The game fills these in, for one month.
    std::vector<HostId> inSight{}; ///< As it began.
    bool cunningStandIn = false;   ///< None have come, and a cunning general acts in place of the staff.
};

/// Scouts have their army's.
Conduct conductOf(const Board &board, const GeneralsOrders &orders, const Force &force);
/// Without what they say of forces, regiments and hosts that are no more.
GeneralsOrders stillInForce(const Board &board, GeneralsOrders orders);
/// What is left of them after a month, and is the first draft of the next.
GeneralsOrders ordersLeft(const Board &board, GeneralsOrders orders);
/// Throws InputError for any that could not have been written on this board.
void checkOrders(const Board &board, const GeneralsOrders &orders);
/// The board as a month's orders find it: every force rested, with its whole march before it.
Board atMonthsStart(Board board);

} // namespace scoutmaster
