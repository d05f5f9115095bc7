// A battle as it stands: the field, the bases on it, and their commanders.
#pragma once

#include "core/army/regiment.h"
#include "core/battle/profiles.h"
#include "core/contact/ground.h"

#include <algorithm>
#include <cstdint>
#include <memory>

namespace scoutmaster {

using BaseId = Id<struct BaseTag>;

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
    Going going = Going::Open;
    bool cover = false;
    bool screens = false; ///< Woods and villages.
    bool hill = false;
    bool works = false;
};

struct Base {
    bool disordered() const { return lost > 0; }

    BaseId id;
    Side side = Side::Own;
    int unit = 0;
    Troops troops;
    int men = 0;
    Square at;
    Facing facing = Facing::North;
    Square deployedAt;
    int lost = 0; ///< Cohesion.
    bool routed = false;
    bool captured = false; ///< Guns taken from the other side. They have no men, and count for nothing.
    BaseId opponent;       ///< In its latest melee,
    int foughtIn = 0;      ///< and the bound of that melee.

    // This bound.
    bool ordered = false;
    bool rallied = false;
    bool charging = false;
    bool forfeitsShot = false;
    int extraMove = 0;
};

/// A regiment on the field.
struct Unit {
    Side side = Side::Own;
    int corps = 0;
    int regiment = -1; ///< Its position in Battle::regiments; none for captured guns.
};

enum class Wing { Left, Centre, Right, Flank };
constexpr auto wordsOf(Wing)
{
    return words("wing", "left", "centre", "right", "flank");
}

struct Corps {
    Side side = Side::Own;
    Wing wing = Wing::Centre; ///< As its own general sees it.
    std::string name;         ///< From the roster, if it gives one.
    BaseId commander;         ///< The base that he is with. None once he has fallen.
    bool delegated = false;
    int pips = 0;
    bool commanderMoved = false;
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

struct Battle {
    const Rules &rules() const { return profiles->rules(); }
    const Profile &profile(const Base &base) const { return (*profiles)[base.troops]; }
    const Base &operator[](BaseId id) const { return bases[id.index()]; }
    Base &operator[](BaseId id) { return bases[id.index()]; }
    int corpsOf(const Base &base) const { return units[base.unit].corps; }
    /// Empty for flankers and captured guns.
    std::string_view regimentName(const Base &base) const;
    int cohesionLeft(const Base &base) const { return std::max(1, profile(base).cohesion - base.lost); }

    /// Only an encounter's field has roads.
    bool isEncounter() const { return roads; }
    /// One of the nine, however much the field has been widened.
    Sector sectorOf(Square square) const { return sectorAt({square.x * fieldSize.x / size.x, square.y}); }
    int move() const { return (bound + 1) / 2; }
    Side active() const { return bound % 2 == 1 ? closer : opposite(closer); }

    bool contains(Square square) const
    {
        return square.x >= 0 && square.x < size.x && square.y >= 0 && square.y < size.y;
    }
    const Patch &patch(Square square) const { return patches[square.y * size.x + square.x]; }
    /// nullptr for an empty square, or one off the field.
    const Base *baseAt(Square square) const
    {
        const int id = contains(square) ? occupants[square.y * size.x + square.x] : -1;
        return id < 0 ? nullptr : &bases[id];
    }
    const Base *enemyAt(Square square, Side of) const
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

    void add(Base base);
    /// Moves bases together, so that one may take the square that another leaves.
    void shift(std::span<const BaseId> group, Square offset, Facing facing);
    void takeOff(Base &base);
    /// Works out `profiles`, `patches` and `occupants`, which are not saved.
    void index(std::shared_ptr<const Rules> inForce);
    void note(const BattleEvent &event) { events.emplace_back(event).bound = bound; }

    /// The view has shown all but the latest move, or never will.
    void forgetOldEvents();

    Square size = fieldSize;
    bool roads = false;
    bool linearTactics = false; ///< Its troops are drawn as those of the eighteenth century.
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

    std::shared_ptr<const Rules> tables;
    std::shared_ptr<const Profiles> profiles;
    std::vector<Patch> patches;
    std::vector<int> occupants;
    std::vector<BattleEvent> events;
    int eventsPast = 0; ///< How many have been dropped from the front of `events`.
};

} // namespace scoutmaster
