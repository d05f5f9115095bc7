// Everything in a campaign that lies open on the table. Nothing here is sealed.
#pragma once

#include "core/battle/ending.h"
#include "core/campaign/scenario.h"
#include "core/contact/ground.h"

#include <utility>

namespace scoutmaster {

enum class Phase { Sightings, OwnTurn, EnemyTurn, MonthEnd };
constexpr auto wordsOf(Phase)
{
    return words("phase", "sightings", "own_turn", "enemy_turn", "month_end");
}

enum class ForceKind { Army, Scouts };
constexpr auto wordsOf(ForceKind)
{
    return words("force", "army", "scouts");
}

struct Force {
    bool isArmy() const { return kind == ForceKind::Army; }
    bool isFieldArmy() const { return isArmy() && !sheltering; }
    int men() const { return menIn(regiments); }

    ForceId id;
    ForceKind kind = ForceKind::Army;
    General general; ///< Scouts keep the general who sent them.
    LocationId location;
    Regiments regiments;
    bool sheltering = false;

    // This month.
    int points = 0;
    bool halted = false;
    bool marched = false;
    bool searched = false;
};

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
};

enum class Sounding { Reports, Stale, Rescaled, Battle };
constexpr auto wordsOf(Sounding)
{
    return words("sounding", "reports", "stale", "rescaled", "battle");
}

/// What the player knew of a host just after it changed: one step of the intelligence chart.
struct IntelligencePoint {
    Sounding cause = Sounding::Reports;
    int month = 0;
    Intelligence known;
    Batch batch; ///< The reports that came in, if any.
    int ownMen = 0;
    int truth = 0;   ///< The strength that a battle showed.
    int edition = 0; ///< Of the tables at the time.
};

struct Objective {
    CentreId centre;
    ForceId army;
};

struct Host {
    Intelligence intelligence() const { return {estimate(), reportsIn(batches), datum, tally, largestSent}; }
    int estimate() const { return estimateOf(batches); }

    HostId id; ///< Also its place in the scenario's list.
    General general;
    LocationId location;
    int datum = 0;
    std::vector<Batch> batches;
    int tally = 0;
    int largestSent = 0;
    Character character;
    Regiments regiments; ///< Their men are proportions.
    Objective objective;
    std::optional<Contact> contact;
    bool destroyed = false;
    std::vector<IntelligencePoint> history;
};

struct Centre {
    Owner owner = Owner::Neutral;
    int balance = 0; ///< Control points, in the player's favour.
    std::optional<Side> besieger;
    int siegeMonths = 0;

    // This month.
    PerSide<int> gained;
    bool assaulted = false;
};

enum class Mover { Army, Scouts, Host };
constexpr auto wordsOf(Mover)
{
    return words("mover", "army", "scouts", "host");
}

struct March {
    Mover mover = Mover::Army;
    std::vector<LocationId> path;
};

struct PastBattle {
    int month = 0;
    LocationId place;
    HostId host;
    bool encounter = false;
    BattleOutcome outcome = BattleOutcome::Draw;
    Intelligence believed;
    PerSide<Regiments> regiments; ///< The men who took the field, and in `lost` those lost in this battle.
    /// As the battle ended, unless it was fought on the player's table.
    std::optional<std::shared_ptr<const Battle>> field;
    int edition = 0; ///< Of the tables at the time.
};

/// The player's men. Those at the start and the recruits always equal those present and the lost.
struct Ledger {
    int start = 0;
    int recruited = 0;
    int lost = 0;
};

enum class Verdict { Win, Draw, Loss };
constexpr auto wordsOf(Verdict)
{
    return words("verdict", "win", "draw", "loss");
}

enum class EndCause { Points, CapitalLost, ArmiesLost, HostsDestroyed, Battle };
constexpr auto wordsOf(EndCause)
{
    return words("end", "points", "capital_lost", "armies_lost", "hosts_destroyed", "battle");
}

struct Ending {
    Verdict verdict = Verdict::Draw;
    EndCause cause = EndCause::Points;
};

struct Board {
    const Map &map() const { return scenario->map; }
    const CentreSite &site(CentreId id) const { return scenario->centres[id.index()]; }
    const Centre &centre(CentreId id) const { return centres[id.index()]; }
    Centre &centre(CentreId id) { return centres[id.index()]; }

    /// These give nullptr for what is no longer on the map.
    const Force *force(ForceId id) const;
    Force *force(ForceId id) { return const_cast<Force *>(std::as_const(*this).force(id)); }
    const Host *host(HostId id) const;
    Host *host(HostId id) { return const_cast<Host *>(std::as_const(*this).host(id)); }
    const Host *hostAt(LocationId place) const;
    Host *hostAt(LocationId place) { return const_cast<Host *>(std::as_const(*this).hostAt(place)); }
    const Force *fieldArmyAt(LocationId place) const;
    Force *fieldArmyAt(LocationId place) { return const_cast<Force *>(std::as_const(*this).fieldArmyAt(place)); }

    std::vector<CentreId> centreIds() const;
    CentreId centreAt(LocationId place) const;
    /// Whether a centre of this owner stands there.
    bool heldBy(Owner owner, LocationId place) const;
    std::vector<LocationId> placesHeldBy(Owner owner) const;
    int markersAt(LocationId place) const;
    std::vector<LocationId> stacksNextTo(LocationId place) const;
    bool anyForceAt(LocationId place) const;
    bool inContact(const Force &force) const { return force.isFieldArmy() && hostAt(force.location); }
    bool isRough(LocationId place) const;

    int ownMen() const;
    /// Every regiment with its parts put together, those of lost armies included.
    Regiments muster() const;
    /// Those of the player's centres, less one for each battle lost.
    int victoryPoints() const;
    int pointsFor(CentreId id) const;
    /// For explaining the past by the tables of its own day.
    const std::shared_ptr<const Rules> &rulesOf(int earlier) const
    {
        return earlier < countOf(earlierRules) ? earlierRules[earlier] : rules;
    }

    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Rules> rules;
    int edition = 0;                                        ///< How often the tables have been changed in play.
    std::vector<std::shared_ptr<const Rules>> earlierRules; ///< One for each earlier edition.
    int month = 0;
    int monthsPlayed = 0;
    Phase phase = Phase::Sightings;
    Side first = Side::Own;
    std::vector<Force> forces;
    int forcesRaised = 0;
    std::vector<General> spareGenerals;
    std::vector<Stack> stacks;
    std::vector<Host> hosts; ///< All that have appeared.
    std::vector<Centre> centres;
    std::vector<March> marches; ///< This month's.
    std::vector<PastBattle> battles;
    Regiments disbanded;
    Ledger ledger;
    std::optional<Ending> ending;
};

} // namespace scoutmaster
