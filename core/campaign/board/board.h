// The pieces of a campaign, and where they stand.
#pragma once

#include "core/base/box.h"
#include "core/battle/ending.h"
#include "core/campaign/board/amendments.h"
#include "core/campaign/board/column.h"
#include "core/campaign/board/scenario.h"
#include "core/campaign/board/scheme.h"
#include "core/campaign/board/siege.h"

#include <bitset>
#include <span>
#include <utility>

namespace scoutmaster {

enum class Phase { Sightings, OwnTurn, EnemyTurn, MonthEnd };
constexpr auto wordsOf(Phase)
{
    return words("phase", "sightings", "own_turn", "enemy_turn", "month_end");
}

enum class Weather { Fair, Wet, Foul };
constexpr auto wordsOf(Weather)
{
    return words("weather", "fair", "wet", "foul");
}

/// How things stood when the player chose to let time pass. Any change wakes him.
struct Waiting {
    int hosts = 0;
    int hostsNear = 0;
    int centres = 0;
    int besieged = 0;
    int unfed = 0;
    bool lastMonth = false;
    bool standsFast = false; ///< Every army, for the rest of this month's marches.
};

struct Centre {
    Owner owner = Owner::Neutral;
    int balance = 0; ///< Control points, in the player's favour.

    // This month.
    PerSide<int> gained;
    bool assaulted = false;

    /// Once it is held by force, its own garrison is gone and these are the enemy's men in it.
    std::optional<int> occupiers;
    Regiments garrison;     ///< Left there by the player's armies.
    int garrisonChange = 0; ///< What its own garrison, or the enemy's men, have since gained or lost.
    bool guarded = false;   ///< Another general has left men there, nobody knows how many.
};

enum class Mover { Army, Scouts, Host };
constexpr auto wordsOf(Mover)
{
    return words("mover", "army", "scouts", "host");
}

struct March {
    Mover mover = Mover::Army;
    std::vector<LocationId> path;
    int ofMonth = 0; ///< Which of the month's marches it was, as Board::march.
};

struct UnseenMarch {
    int month = 0;
    HostId host;
    std::vector<LocationId> path;
};

/// The next host of the list, while it is on its way.
struct Approach {
    HostId host; ///< Its place in the scenario's list.
    int began = 0;
    int due = 0; ///< The month in which it strikes, if nobody has found it.
    LocationId entry{};
    LocationId goal{};
};

struct Clearance {
    LocationId place;
    int month = 0;
};

/// How the search for the enemy has gone.
struct Scouting {
    bool operator==(const Scouting &) const = default;

    int searches = 0;
    int finds = 0; ///< Of a new host or a lost one.
    int hostsFound = 0;
    int touchLost = 0;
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
    int rulesVersion = 0; ///< Of the tables at the time.
    PerSide<std::string> generals{};
    std::optional<Ground> ground{}; ///< If it was fought on the player's table.
    PerSide<OfficerId> commanders{};
};

/// Why men were lost or gained.
enum class Fate {
    Battle,
    Skirmish,
    Scouting,
    Assault,
    Wastage,
    Straggling,
    Surrender,
    StruckOff,
    Recruits,
    Rejoined,
    Prisoners,
    Levy,
    Added,
    Sally,
    Event,
    Reinforcements
};
constexpr auto wordsOf(Fate)
{
    return words("fate", "battle", "skirmish", "scouting", "assault", "wastage", "straggling", "surrender",
                 "struck_off", "recruits", "rejoined", "prisoners", "levy", "added", "sally", "event",
                 "reinforcements");
}

struct LedgerLine {
    Fate fate = Fate::Battle;
    int men = 0; ///< Negative for a loss.
};

/// The player's men, garrisons included. Those at the start and the recruits always equal those present and the lost.
struct Ledger {
    void enter(Fate fate, int men);
    /// Negative for a loss.
    int menBy(Fate fate) const;

    int start = 0;
    int recruited = 0;
    int lost = 0;
    std::vector<LedgerLine> lines{}; ///< One for each cause. A game from format 1 has none for its earlier months.
};

enum class Verdict { Win, Draw, Loss };
constexpr auto wordsOf(Verdict)
{
    return words("verdict", "win", "draw", "loss");
}

enum class EndCause { Points, CapitalLost, ArmiesLost, HostsDestroyed, Battle, Peace, Objectives, CapitalTaken };
constexpr auto wordsOf(EndCause)
{
    return words("end", "points", "capital_lost", "armies_lost", "hosts_destroyed", "battle", "peace", "objectives",
                 "capital_taken");
}

struct Ending {
    Verdict verdict = Verdict::Draw;
    EndCause cause = EndCause::Points;
    bool decisive = false; ///< For a second general, whose standing is the reverse of the first's.
};

/// One of a general's listed armies, which has yet to come on.
struct ComingArmy {
    int listing = 0;
    int month = 0;
    int men = 0;
};

struct Board {
    const Map &map() const { return scenario->map; }
    /// Whose board this is. The rules call him the own side, and the other the enemy.
    Side general() const { return scenario->general.value_or(Side::Own); }
    /// By the chapters that this game has.
    Amendments amendments() const;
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
    /// The force if one is named, or else the host.
    Column *column(ForceId own, HostId enemy) { return own ? static_cast<Column *>(force(own)) : host(enemy); }
    /// That side's army in the field there.
    const Column *armyAt(Side side, LocationId place) const;
    Column *armyAt(Side side, LocationId place)
    {
        return const_cast<Column *>(std::as_const(*this).armyAt(side, place));
    }
    /// Every army and host on the map, the player's first.
    std::vector<const Column *> armies() const;
    std::vector<Column *> armies();

    std::vector<CentreId> centreIds() const;
    CentreId centreAt(LocationId place) const;
    /// Whether a centre of this owner stands there.
    bool heldBy(Owner owner, LocationId place) const;
    std::vector<LocationId> placesHeldBy(Owner owner) const;
    const Stack *stackAt(LocationId place) const;
    Stack *stackAt(LocationId place) { return const_cast<Stack *>(std::as_const(*this).stackAt(place)); }
    int markersAt(LocationId place) const;
    /// Whether a host is there, or a stack behind which a lost one may be.
    bool mayHoldHost(LocationId place) const;
    std::vector<LocationId> stacksNextTo(LocationId place) const;
    bool anyForceAt(LocationId place) const;
    bool inContact(const Column &army) const
    {
        return army.isFieldArmy() && armyAt(opposite(army.side), army.location);
    }
    bool isRough(LocationId place) const;

    /// With the garrisons that they have left.
    int ownMen() const;
    /// Every regiment with its parts put together, those of lost armies included.
    Regiments muster() const;
    /// In victory points.
    int costOfDefeat() const { return amendments().defeatCostsAPoint && scenario->objectives() == 0 ? 1 : 0; }
    int weatherEffect(std::string_view column) const
    {
        return (*rules)[TableId::WeatherEffects].cell(nameOf(weather), column);
    }
    /// Those of the player's centres, less the cost of each battle lost; or the objectives held, if there are any.
    int victoryPoints() const;
    int pointsFor(CentreId id) const { return scoutmaster::pointsFor(*rules, site(id)); }
    /// Whether it counts toward victoryPoints() now.
    bool scores(CentreId id) const
    {
        return scenario->victory.byDenial ? centre(id).owner != Owner::Enemy : centre(id).owner == Owner::Player;
    }
    /// What it adds to victoryPoints() while it is the player's.
    int scoreFor(CentreId id) const { return scenario->objectives() > 0 ? int{site(id).objective} : pointsFor(id); }
    /// The one that is still going on there, or nullptr.
    const Siege *siegeOf(CentreId id) const;
    Siege *siegeOf(CentreId id) { return const_cast<Siege *>(std::as_const(*this).siegeOf(id)); }
    std::optional<Side> besiegerOf(CentreId id) const;
    /// Likewise, if it is played in weeks.
    const Siege *siegeWorksAt(LocationId place) const;
    Siege *siegeWorksAt(LocationId place) { return const_cast<Siege *>(std::as_const(*this).siegeWorksAt(place)); }
    Month calendarMonth() const { return scenario->calendar.monthAt(month); }
    /// With this one.
    int monthsLeft() const { return scenario->calendar.months - month; }
    /// Since the campaign began.
    int marchesGone() const { return month * scenario->calendar.marches + march; }
    /// With this one.
    int marchesLeft() const { return monthsLeft() * scenario->calendar.marches - march; }
    int marchesLeftInMonth() const { return scenario->calendar.marches - march; }
    /// After a battle, for the month's other marches. Or two armies would fight every week.
    bool isResting(const Column &army) const { return army.restsFrom > 0 && march >= army.restsFrom; }
    /// This march's part of what a month has.
    int shareOfMonth(int monthly) const
    {
        return monthly * (march + 1) / scenario->calendar.marches - monthly * march / scenario->calendar.marches;
    }
    /// Whether it is a port of the side that commands the sea.
    bool isFedBySea(CentreId id) const
    {
        return site(id).port && scenario->sea != Owner::Neutral && centre(id).owner == scenario->sea;
    }
    /// How many of the scenario's list have appeared.
    int listedHosts() const { return static_cast<int>(std::ranges::count(hosts, false, &Host::cameByEvent)); }
    /// For explaining the past by the tables of its own day.
    const std::shared_ptr<const Rules> &rulesOf(int earlier) const
    {
        return earlier < countOf(earlierRules) ? earlierRules[earlier] : rules;
    }

    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Rules> rules;
    int rulesVersion = 0;                                   ///< How often the tables have been changed in play.
    std::vector<std::shared_ptr<const Rules>> earlierRules; ///< One for each earlier edition.
    int month = 0;
    int monthsPlayed = 0;
    int march = 0; ///< Of this month, from 0.
    Phase phase = Phase::Sightings;
    Side first = Side::Own;
    int forcesRaised = 0;
    std::vector<Force> forces;
    std::vector<General> spareGenerals;
    std::vector<Stack> stacks;
    std::vector<Host> hosts; ///< All that have appeared.
    std::vector<Centre> centres;
    std::vector<March> marches; ///< This month's.
    History<PastBattle> battles;
    Regiments disbanded;
    Ledger ledger;
    std::optional<Ending> ending;
    std::vector<General> officers; ///< Of both sides, by id: all who have appeared.

    // These stay as they begin without the chapter of the war.
    Weather weather = Weather::Fair;
    std::vector<LocationId> eaten;
    bool levyRaised = false;

    bool scoutedEarlier = false; ///< In a march before the month's last.
    Scouting scouting;
    // And these without the chapter of the fog.
    std::optional<Approach> approach;
    std::vector<Clearance> cleared;     ///< By a search, this month or last.
    History<UnseenMarch> unseenMarches; ///< Sealed until the campaign ends.

    std::vector<Siege> sieges; ///< All that have begun.
    std::optional<Waiting> waiting;
    std::bitset<mostEvents> happened; ///< Those of the scenario's own events that come only once.
    Scheme scheme;                    ///< A cunning general's, for this month.
    /// Shared, since it seldom changes and every view has it. None without its chapter.
    std::optional<std::shared_ptr<const Story>> story;

    // Between two generals.
    /// The other's board, on which his armies are the forces and these are the hosts. No view has it.
    Box<Board> rival;
    std::vector<ComingArmy> toCome;
    std::vector<Stack> feints; ///< Only in a view: the false stacks that stand for this general's armies.
};

Side sideOf(const Board &board, OfficerId officer);
std::span<const Person> peopleOf(const Board &board);
/// nullptr until he has been appointed, and without the chapter of the story.
const Person *personOf(const Board &board, OfficerId officer);
/// `person` must be one of peopleOf(board).
Mention mentionOf(const Board &board, const Person &person);
/// These give nullptr for a post that nobody holds.
const Person *governorOf(const Board &board, CentreId id);
/// With no host for a regiment of the player's.
const Person *colonelOf(const Board &board, RegimentId regiment, HostId host = {});

/// A question to this column's side, about it.
Prompt promptFor(const Column &column, PromptKind kind, Message question = {}, std::vector<Option> options = {});

/// Gives him an id and a record.
General commission(Board &board, General general);
/// Brings the forces' and hosts' copies up to date, after a record has changed.
void copyOfficers(Board &board);

} // namespace scoutmaster
