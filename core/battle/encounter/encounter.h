// What an encounter adds to a battle: what is known, who is still to come, and who may act.
#pragma once

#include "core/battle/battle.h"
#include "core/contact/manoeuvres.h"

namespace scoutmaster {

constexpr int areaSide = 5;
constexpr int roadCount = 3;
constexpr int cardsInPack = 52;
constexpr int actionsInActivation = 2;

enum class Action { FallBack, Hold, TakeCover, FollowOrder, Advance };
constexpr auto wordsOf(Action)
{
    return words("action", "fall_back", "hold", "take_cover", "follow_order", "advance");
}

struct Order {
    Action action = Action::Advance;
    Square place;
};

enum class BrigadeKind { Brigade, Battery, Detached };
constexpr auto wordsOf(BrigadeKind)
{
    return words("brigade", "brigade", "battery", "detached");
}

/// One for each Corps of the battle, whose commander is the brigadier. Unless it is delegated, the player may move it
/// himself, and it obeys its order without a roll.
struct Brigade {
    BrigadeKind kind = BrigadeKind::Brigade;
    Order order;
};

/// One for each Unit of the battle.
struct Readiness {
    bool loaded = true;

    // This move.
    bool acted = false;
    bool fired = false;
    bool moved = false;
    bool crossed = false; ///< Unexplored ground.

    // For the next.
    bool halts = false;
    bool hasTrack = false;
};

enum class TokenKind { General, Brigadier, Battery, Detached, Command, Reinforcement };
constexpr auto wordsOf(TokenKind)
{
    return words("token", "general", "brigadier", "battery", "detached", "command", "reinforcement");
}

struct Token {
    TokenKind kind = TokenKind::Command;
    Side side = Side::Own;
    int brigade = 0;
};

enum class Suit { Spades, Clubs, Diamonds, Hearts };
constexpr auto wordsOf(Suit)
{
    return words("suit", "spades", "clubs", "diamonds", "hearts");
}
/// A card is a number from 0 to 51.
constexpr Suit suitOf(int card)
{
    return static_cast<Suit>(card / 13);
}
constexpr int rankOf(int card)
{
    return card % 13 + 1;
}

enum class Event { Seen, OpensFire, Ambush, Brigade, FalseAlarm, BadGoing, Track, Guide, Deserter };
constexpr auto wordsOf(Event)
{
    return words("event", "seen", "opens_fire", "ambush", "brigade", "false_alarm", "bad_going", "track", "guide",
                 "deserter");
}

/// The troops that the dice of Kerriman's Valley may bring.
enum class ValleyKind {
    Regulars,
    Grenadiers,
    Hessians,
    LightInfantry,
    Highlanders,
    Continentals,
    Militia,
    Riflemen,
    Cavalry,
    Guns
};
constexpr auto wordsOf(ValleyKind)
{
    return words("arrival", "regulars", "grenadiers", "hessians", "light_infantry", "highlanders", "continentals",
                 "militia", "riflemen", "cavalry", "guns");
}

/// Regiments that are not on the field.
struct OffField {
    Regiments due;
    Regiments hidden;
    Regiments missed;
};

struct Encounter {
    bool dicesForces() const { return !dicedKinds.empty(); }

    Regiments dicedKinds;    ///< By ValleyKind, if forces are diced and not listed.
    bool forTheRoad = false; ///< The player must clear the through road, and the enemy bars it.
    bool enemyDeployed = false;
    bool strictLine = false;
    bool strictGeneral = false;

    PerSide<OffField> offField; ///< The enemy's is sealed.
    PerSide<bool> generalHasCome;
    PerSide<BaseId> general; ///< The base that he is with.
    std::vector<Brigade> brigades;
    std::vector<Readiness> readiness;
    int ownBrigadesCome = 0;
    std::optional<int> messageArrives; ///< The move on which word reaches the player's general.

    std::vector<int> unexplored; ///< Areas, by row and column, in order.
    std::vector<int> trodden;    ///< In this move.
    std::vector<int> pack;
    std::optional<int> card;         ///< The latest drawn,
    Event event = Event::FalseAlarm; ///< and what it meant.

    bool shotFired = false;
    bool byTokens = false; ///< From the move after the first shot.
    Side turn = Side::Own; ///< Before it.
    bool officersHaveTheMove = false;
    bool goalsHaveTheMove = false; ///< The player has ended it, and those with goals go on by turns.
    bool generalRode = false;      ///< In this move.
    std::vector<Token> tub;
    std::optional<Token> drawn;
};

/// What the encounter's rules work with.
struct EncounterPlay {
    const Rules &rules() const { return battle.rules(); }
    int value(std::string_view name) const { return rules().value(TableId::Encounter, name); }

    Battle &battle;
    Encounter &encounter;
    Umpire &umpire;
    Character &enemy;
};

int areasAcross(const Battle &battle);
int areaOf(const Battle &battle, Square square);
Square middleOfArea(const Battle &battle, int area);
bool isExplored(const Encounter &encounter, int area);
/// The file of a road, which runs from edge to edge.
int roadFile(Square field, int road);

/// The front base nearest the middle of a regiment, or nullptr if none is left.
const Base *leadOf(const Battle &battle, int unit);
/// As it came onto the field.
int menOfUnit(const Battle &battle, int unit);
/// Those with bases left, in order.
std::vector<int> unitsOf(const Battle &battle, Side side);
inline bool isSteered(const Battle &battle, int unit)
{
    return !battle.corps[battle.units[unit].corps].delegated;
}
bool isWithin(const Battle &battle, int unit, Square of, int distance);

/// For when troops have come or gone: enrols the newcomers, finds the generals a base, and counts the reserves.
void updateOrderOfBattle(const EncounterPlay &play);

} // namespace scoutmaster
