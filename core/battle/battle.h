// A battle as it stands: the field, the bases on it, and their commanders.
#pragma once

#include "core/army/regiment.h"
#include "core/battle/trooptables.h"
#include "core/contact/ground.h"

#include <algorithm>
#include <cstdint>
#include <memory>

namespace scoutmaster {

/// Clockwise, in eighths of a turn.
constexpr Facing turned(Facing facing, int eighths)
{
    return static_cast<Facing>((static_cast<int>(facing) + eighths + 8) % 8);
}
constexpr bool isDiagonal(Facing facing)
{
    return static_cast<int>(facing) % 2 != 0;
}
constexpr Facing towardFoe(Side side)
{
    return side == Side::Own ? Facing::North : Facing::South;
}
constexpr std::array<Facing, 4> fourWays{Facing::North, Facing::East, Facing::South, Facing::West};
inline constexpr std::array<Square, 8> facingSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr Square stepOf(Facing facing)
{
    return facingSteps[static_cast<std::size_t>(facing)];
}
constexpr int dot(Square one, Square other)
{
    return one.x * other.x + one.y * other.y;
}
/// Distances are compared squared, to stay in whole numbers.
constexpr int squared(Square offset)
{
    return dot(offset, offset);
}

enum class Going : std::uint8_t { Open, Rough, Difficult };

struct Patch {
    bool isGoodGround() const { return cover || height > 0; }

    Going going = Going::Open;
    bool cover = false;
    bool screens = false; ///< Woods and villages.
    bool works = false;
    std::int8_t height = 0; ///< It rises toward the middle of a hill, and is -1 in a ditch or a stream.
};

struct Base {
    bool disordered() const { return lost > 0; }
    /// Troops who go at the enemy have left their cover, whatever they stand on.
    bool isCharger() const { return charging || charged; }

    BaseId id;
    Side side = Side::Own;
    int unit = 0;
    Troops troops;
    int men = 0;
    Square at;
    Facing facing = Facing::North;
    Square deployedAt;
    int lost = 0;              ///< Cohesion.
    bool routed = false;       ///< Off the field, for whatever cause.
    bool leftWithUnit = false; ///< It was whole when its regiment fled or pursued.
    bool captured = false;     ///< Guns taken from the other side. They have no men, and count for nothing.
    BaseId opponent;           ///< In its latest melee,
    int foughtIn = 0;          ///< and the bound of that melee.
    bool charged = false;      ///< In an earlier bound, into the melee that it is still in.

    // This bound.
    bool ordered = false;
    bool rallied = false;
    bool charging = false;
    bool forfeitsShot = false;
    int extraMove = 0;
};

/// A regiment that is not formed has no bases on the field.
enum class Bearing { Formed, Fleeing, Pursuing };

constexpr auto wordsOf(Bearing)
{
    return words("bearing", "formed", "fleeing", "pursuing");
}

/// Why a regiment must test its morale, the worst last.
enum class Shock { Neighbour, Commander, Losses, Worsted, Flank };

constexpr auto wordsOf(Shock)
{
    return words("shock", "neighbour", "commander", "losses", "worsted", "flank");
}

/// What has befallen a regiment, the gravest last.
enum class Fortune {
    Rallied,
    Galled,
    Locked,
    Prevails,
    Worsted,
    StandsFirm,
    Evades,
    CutUp,
    ThrownBack,
    Returns,
    Pursues,
    Breaks
};

constexpr auto wordsOf(Fortune)
{
    return words("fortune", "rallied", "galled", "locked", "prevails", "worsted", "stands_firm", "evades", "cut_up",
                 "thrown_back", "returns", "pursues", "breaks");
}

/// Where a regiment has been sent. commander/goals.h takes it there.
struct FieldGoal {
    Square at;    ///< For its middle. With a foe, this is counted from his.
    int foe = -1; ///< The unit that it is to attack.
};

/// A body on the field: a regiment, a part of a large one, or a brigade of small ones.
struct Unit {
    void shake(Shock cause) { shock = std::max(shock, std::optional(cause)); }
    void befall(Fortune what) { fortune = std::max(fortune, std::optional(what)); }

    Side side = Side::Own;
    int corps = 0;
    int regiment = -1;            ///< Its position in Battle::regiments; none for captured guns.
    std::optional<int> actions{}; ///< Left to it now, in a battle that counts them.
    std::vector<int> brigaded{};  ///< The other regiments in it.
    Formation formation = Formation::Battalion;
    int ranks = 0;      ///< 0 for those of its formation.
    bool ragged = true; ///< It will dress its ranks when it can.
    std::optional<FieldGoal> goal{};
    int firedIn = 0; ///< The latest bound.

    Bearing bearing = Bearing::Formed;
    Square crowd{}; ///< Where it has got to, unless it is formed. That may be off the field.
    std::optional<Shock> shock{};
    int testedIn = 0;     ///< The latest bound,
    int lossesTested = 0; ///< and the bases that it had lost by then.
    int foe = -1;         ///< The unit that last fought it or shot into it, and so broke it if it has broken.
    std::optional<Fortune> fortune{}; ///< The gravest since the player last ended his orders.

    // Not saved: its bases have consecutive ids.
    int firstBase = 0;
    int baseCount = 0;
};

enum class Wing { Left, Centre, Right, Flank };
constexpr auto wordsOf(Wing)
{
    return words("wing", "left", "centre", "right", "flank");
}

/// The ways in which a corps can be handled for a bound.
enum class Script { Advance, Hold, Refuse, TurnFlank, Commit, Shoot };

constexpr auto wordsOf(Script)
{
    return words("script", "advance", "hold", "refuse", "turn_flank", "commit", "shoot");
}

struct Corps {
    bool affords(int cost) const { return !pips || cost <= *pips; }

    Side side = Side::Own;
    Wing wing = Wing::Centre;  ///< As its own general sees it.
    std::string name;          ///< From the roster, if it gives one.
    BaseId commander;          ///< The base that he is with. None once he has fallen.
    bool delegated = false;    ///< Its officers command it, and not the player.
    std::optional<int> pips{}; ///< Left in this bound, in a battle that counts them.
    bool commanderMoved = false;
    std::string leader{}; ///< The commander's name, if the scenario gives one,
    int ability = 0;      ///< and his SA, or 0 for the general's.
    bool broken = false;
    Script script = Script::Advance; ///< A cunning commander's latest choice. The enemy's is sealed.
};

enum class Plan { Hold, AttackLeft, AttackRight, AttackAll };
constexpr auto wordsOf(Plan)
{
    return words("plan", "hold", "attack_left", "attack_right", "all_along");
}

/// Something for the view to animate. These are not saved, and no rule reads them.
struct BattleEvent {
    enum class Kind { Move, Shot, Melee, Rout, Arrival };

    Kind kind = Kind::Move;
    Base base; ///< As it was just afterwards.
    Base other{};
    int loss = 0; ///< Of the other.
    int bound = 0;
};

/// Enemy horse who come round a flank. They have no name, and are no regiment of the host's.
inline Regiment flankingHorse(int men)
{
    Regiment flankers;
    flankers.troops.type = TroopType::Pistols;
    flankers.men = men;
    return flankers;
}

enum class BattleKind { SetPiece, Encounter };
constexpr auto wordsOf(BattleKind)
{
    return words("battle", "set_piece", "encounter");
}

/// The field as a move left it, packed small. record.h unpacks it.
struct Moment {
    int bound = 0;
    std::vector<int> bases;
    std::vector<int> units;
};

struct Battle {
    const Rules &rules() const { return troopTables->rules(); }
    const Paces &paces() const { return troopTables->paces(); }
    const TroopFactors &factors(const Base &base) const { return (*troopTables)[base.troops]; }
    bool is(const Base &base, TroopTrait trait) const { return factors(base).is(trait); }
    const Base &operator[](BaseId id) const { return bases[id.index()]; }
    Base &operator[](BaseId id) { return bases[id.index()]; }
    int corpsOf(const Base &base) const { return units[base.unit].corps; }
    /// Those that are off the field too.
    std::span<const Base> basesOf(int unit) const
    {
        return std::span(bases).subspan(units[unit].firstBase, units[unit].baseCount);
    }
    std::span<Base> basesOf(int unit) { return std::span(bases).subspan(units[unit].firstBase, units[unit].baseCount); }
    /// Those that are on it.
    std::vector<BaseId> standing(int unit) const;
    const Drill &drill(const Base &base) const { return (*troopTables)[units[base.unit].formation]; }
    bool isUnderStrength(const Base &base) const { return !base.captured && base.men < scale * factors(base).fullMen; }
    /// Whether it is of a train that is larger than its army can serve.
    bool isUnserved(const Base &base) const;
    /// Whether it is troops who can hold a field: neither light nor of the train.
    bool isFormedTroops(const Base &base) const
    {
        return factors(base).troopClass != TroopClass::Train && !is(base, TroopTrait::Light);
    }
    bool hasCover(const Base &base) const { return patch(base.at).cover && !base.isCharger(); }
    /// Works have traverses.
    bool hasFlanks(const Base &base) const { return drill(base).hasFlanks && !patch(base.at).works; }
    /// Destroyed or fled.
    bool isLost(const Base &base) const
    {
        return base.routed && (!base.leftWithUnit || units[base.unit].bearing != Bearing::Pursuing);
    }
    /// Empty for flankers and captured guns.
    std::string_view regimentName(const Base &base) const;
    int cohesionLeft(const Base &base) const { return std::max(1, factors(base).cohesion - base.lost); }

    bool isEncounter() const { return kind == BattleKind::Encounter; }
    /// Whether it has had its move, or must wait for one.
    bool isSpent(const Base &base) const { return base.ordered || units[base.unit].actions == 0; }
    /// One of the nine, however much the field has been widened.
    Sector sectorOf(Square square) const { return sectorAt({square.x * fieldSize.x / size.x, square.y}); }
    int move() const { return (bound + 1) / 2; }
    Side active() const { return bound % 2 == 1 ? closer : opposite(closer); }

    // These are most of a playout, and GCC stops inlining in a large batch of files.
    [[gnu::always_inline]] bool contains(Square square) const
    {
        return square.x >= 0 && square.x < size.x && square.y >= 0 && square.y < size.y;
    }
    const Patch &patch(Square square) const { return patches[square.y * size.x + square.x]; }
    /// nullptr for an empty square, or one off the field.
    [[gnu::always_inline]] const Base *baseAt(Square square) const
    {
        const int id = contains(square) ? occupants[square.y * size.x + square.x] : -1;
        return id < 0 ? nullptr : &bases[id];
    }
    [[gnu::always_inline]] const Base *enemyAt(Square square, Side of) const
    {
        const Base *base = baseAt(square);
        return base && base->side != of ? base : nullptr;
    }
    /// The enemy that its front touches.
    const Base *enemyAhead(const Base &base) const
    {
        return isDiagonal(base.facing) ? nullptr : enemyAt(base.at + stepOf(base.facing), base.side);
    }
    /// The enemy on this side of it whose front touches it.
    const Base *attackerFrom(const Base &base, Facing way) const
    {
        const Base *enemy = enemyAt(base.at + stepOf(way), base.side);
        return enemy && enemy->facing == turned(way, 4) ? enemy : nullptr;
    }
    bool inMelee(const Base &base) const;
    /// Whether any of its bases is in melee.
    bool isEngaged(int unit) const;

    void add(Base base);
    /// Moves bases together, so that one may take the square that another leaves.
    void shift(std::span<const BaseId> group, Square offset, Facing facing);
    /// Likewise, but each to a square of its own.
    void place(std::span<const BaseId> group, std::span<const Square> squares, Facing facing);
    void takeOff(Base &base);
    /// For when a bound opens.
    void spendCharge(Base &base) const;
    /// Works out all from `tables` to `otherBases`, which is not saved.
    void index(std::shared_ptr<const Rules> inForce);
    /// For the view, and for a player who is waiting.
    void note(const BattleEvent &event);
    /// The view has shown them all, or never will.
    void forgetEvents();

    BattleKind kind = BattleKind::SetPiece;
    Square size = fieldSize;
    bool roads = false;
    int nightfall = 1;          ///< After this move.
    PerSide<int> basesOffField; ///< They count toward the breaking point.
    std::vector<Item> items;
    int scale = 1; ///< Each base stands for this many times its men.
    PerSide<General> generals;
    PerSide<Regiments> regiments;
    std::vector<Base> bases;
    std::vector<Unit> units;
    std::vector<Corps> corps;
    Side closer = Side::Own;
    int bound = 0; ///< From 1; 0 while deploying.
    PerSide<std::optional<Plan>>
        plan; ///< The enemy's is sealed. The player's is that of his officers, once they need one.
    PerSide<int> lostToShooting;
    bool leftToOfficers = false;
    bool flankersCame = false;
    /// While the player lets the bounds go by until something happens: the latest in which anybody moved.
    std::optional<int> waiting;
    std::vector<Moment> moments;

    std::shared_ptr<const Rules> tables;
    std::shared_ptr<const TroopTables> troopTables;
    std::vector<Patch> patches;
    std::vector<int> occupants;
    PerSide<int> trainBases;
    PerSide<int> otherBases;
    std::vector<BattleEvent> events;
    bool unwatched = false; ///< It is only in a commander's mind, and keeps no events or moments.
    int eventsPast = 0;     ///< How many have been dropped from the front of `events`.
};

/// The rectangle that some bases fill.
struct Footprint {
    static Footprint of(const Battle &battle, std::span<const BaseId> group);
    Square middle() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
    int files() const { return 1 + std::abs(dot(high - low, stepOf(turned(facing, 2)))); }
    /// Squared, between their nearest squares.
    int distanceTo(const Footprint &other) const
    {
        return squared({std::max({0, low.x - other.high.x, other.low.x - high.x}),
                        std::max({0, low.y - other.high.y, other.low.y - high.y})});
    }
    int distanceTo(Square square) const { return distanceTo({square, square}); }

    Square low;
    Square high;
    Facing facing = Facing::North;
};

} // namespace scoutmaster
