// How a campaign begins. Shared and never changed in play.
#pragma once

#include "core/base/limits.h"
#include "core/contact/estimate.h"
#include "core/contact/ground.h"
#include "core/contact/manoeuvres.h"
#include "core/map/map.h"

#include "core/army/period.h"
#include "core/battle/setup.h"
#include "core/campaign/board/event.h"
#include "core/campaign/board/story.h"
#include <algorithm>
#include <memory>

namespace scoutmaster {

enum class CentreKind { Town, City, Fortress, Capital };
constexpr auto wordsOf(CentreKind)
{
    return words("centre", "town", "city", "fortress", "capital");
}

enum class Owner { Player, Enemy, Neutral };
constexpr auto wordsOf(Owner)
{
    return words("owner", "player", "enemy", "neutral");
}
constexpr Owner ownerFor(Side side)
{
    return side == Side::Own ? Owner::Player : Owner::Enemy;
}

constexpr Owner turned(Owner owner)
{
    return owner == Owner::Neutral ? owner : owner == Owner::Player ? Owner::Enemy : Owner::Player;
}

/// Optional rules. Each is a folder in campaign/chapters.
enum class Chapter {
#define CHAPTER(id, word) id,
#include "core/contents.h"
};
constexpr auto wordsOf(Chapter)
{
#define CHAPTER(id, word) , word
    return words("chapter"
#include "core/contents.h"
    );
}

enum class Role { Defender, Invader };
constexpr auto wordsOf(Role)
{
    return words("role", "defender", "invader");
}

constexpr int fullStack = 5;
constexpr int mostScoutSquadrons = 3;
constexpr int mostOfficersNames = 500; ///< For each side.

constexpr Bounds hostSizes{100, limits::men};
constexpr Bounds openingReports{1, 100};
constexpr Bounds monthlyMarkers{0, 100};
constexpr Bounds siegeStores{0, 100};

struct CentreSite {
    std::string name;
    LocationId location;
    CentreKind kind = CentreKind::Town;
    int garrison = 0;
    Owner owner = Owner::Neutral; ///< At the start.
    bool objective = false;
    std::string governor{};
    // For a siege. 0 leaves each to the table.
    int walls = 0;
    int victuals = 0;
    bool port = false;
    OfficerTraits traits{}; ///< The governor's, if they are not left to the dice.
};

struct Stack {
    bool isRumour() const { return !raiders && !trailOf; }

    LocationId location;
    int markers = 1;
    bool raiders = false; ///< A rising, behind which there is no host.
    HostId trailOf{};     ///< The lost host that may be behind it,
    int share = 0;        ///< and how likely that is, against its other stacks.
};

struct ArmyListing {
    General general;
    LocationId location;
    Regiments regiments;
};

struct HostListing {
    General general;
    int size = 0;
    std::optional<Temper> temper;
    Regiments regiments; ///< Their men are proportions.

    // For a host that is on the map from the start.
    LocationId location;
    std::vector<Batch> reports;
    Range range = Range::Near;
};

/// A battle is one army and one host on one field, with no campaign round it.
/// A valley is an encounter for a road, whose forces are diced and not listed.
enum class ScenarioKind { Campaign, Battle, Valley };
constexpr auto wordsOf(ScenarioKind)
{
    return words("scenario", "campaign", "battle", "valley");
}

/// How a campaign has been carried on past its end.
struct Sequel {
    int months = 0; ///< In all, from the start.
    int pointsToWin = 0;
    int pointsToDraw = 0;
    std::vector<CentreId> objectives;
    std::vector<HostId> raisedAgain; ///< Each is listed once more, after the others.
    int firstMonths = 0;             ///< Before any sequel.
};

struct VictoryTerms {
    int pointsToWin = 0;
    int pointsToDraw = 0;
    int enemyToWin = 0;    ///< The points that a second general needs, or 0 if he need only thwart the first.
    bool byDenial = false; ///< Then these are his terms, and he scores whatever the first does not hold.
};

/// Where the possible-enemy markers begin, and how more come.
struct MarkerListing {
    std::vector<LocationId> entries;
    std::vector<Stack> stacks;
    int eachMonth = 3;
    int hostByMonth = 3;                  ///< Counted from 1.
    std::vector<LocationId> ownEntries{}; ///< A second general's.
};

/// What only a single battle has.
struct FieldListing {
    std::optional<Ground> ground; ///< If it is not diced.
    BattleSetup setup;
    Regiments valleyKinds;
};

/// The TOML that a scenario carries.
struct ScenarioTexts {
    std::string source;    ///< From which it was read. A save carries this.
    std::string tables;    ///< To lay over the rules. Its period's are among them.
    std::string ownPeriod; ///< In place of a bundled one.
};

struct Secrets;

struct Scenario {
    bool has(Chapter chapter) const { return std::ranges::count(chapters, chapter) > 0; }
    bool dicesForces() const { return kind == ScenarioKind::Valley; }
    bool isCampaign() const { return kind == ScenarioKind::Campaign; }
    bool isInvasion() const { return role == Role::Invader; }
    int objectives() const { return static_cast<int>(std::ranges::count(centres, true, &CentreSite::objective)); }

    /// Whether they are his to take, and not only to keep from the other side.
    bool seeksObjectives() const { return !victory.byDenial && objectives() > 0; }
    /// Its own events come after the bundled ones.
    int firstOwnEvent() const { return deck ? countOf(*deck) : 0; }
    int eventCount() const { return firstOwnEvent() + countOf(events); }
    const EventCard &event(int index) const
    {
        return index < firstOwnEvent() ? (*deck)[index] : events.at(index - firstOwnEvent());
    }

    ScenarioKind kind = ScenarioKind::Campaign;
    std::string name;
    std::string description;
    Calendar calendar;
    Map map;
    std::vector<ArmyListing> armies;
    std::vector<HostListing> hosts;
    std::string periodName;               ///< Empty for the standard one.
    std::shared_ptr<const Period> period; ///< That or its own, as read. Every scenario that has been read has one.
    ScenarioTexts texts;
    std::shared_ptr<const Secrets> secrets; ///< What withoutSecrets() took out.

    // A campaign's.
    std::vector<CentreSite> centres;
    std::vector<General> spareGenerals;
    PerSide<std::vector<std::string>> officers; ///< Names for those who have none, in place of the period's.
    MarkerListing markers;
    VictoryTerms victory;
    std::vector<Chapter> chapters;
    Role role = Role::Defender;
    Owner sea = Owner::Neutral; ///< Who commands it.
    Deck events;
    bool drawsBundledEvents = true;
    std::optional<Sequel> sequel;
    std::optional<Side> general; ///< Between two generals: whose own side this describes. None against the dice.

    std::shared_ptr<const Scenario> campaign; ///< And what it was made from, which both know.
    std::shared_ptr<const Deck> deck;         ///< The bundled events, if it has been read and draws them.

    // A battle's or a valley's.
    FieldListing field;
};

/// Its worth in anybody's eyes.
int pointsFor(const Rules &rules, const CentreSite &site);

/// The same, played with these chapters and no others. A single battle has none.
std::shared_ptr<const Scenario> withChapters(const std::shared_ptr<const Scenario> &scenario,
                                             const std::vector<Chapter> &chapters);
/// In place of any sequel that it has.
std::shared_ptr<const Scenario> withSequel(const std::shared_ptr<const Scenario> &scenario, const Sequel &sequel);
/// With objectives, they are the score: all of them win, and all but one draw.
void setTermsByObjectives(Scenario &scenario);
/// A campaign as one of two generals has it. The second's armies are its hosts, and have no place until they come on.
std::shared_ptr<const Scenario> forGeneral(const Scenario &campaign, const Rules &rules, Side side);
/// A battle as the other general fought it. Its `source` is empty.
Scenario withSidesSwapped(Scenario battle);
/// As the player knows it: the hosts that are still to come are blank, and so is the source.
std::shared_ptr<const Scenario> withoutSecrets(const std::shared_ptr<const Scenario> &scenario);
/// Whole again, so that a new game can begin from the scenario of a view.
std::shared_ptr<const Scenario> withSecrets(const std::shared_ptr<const Scenario> &scenario);

} // namespace scoutmaster
