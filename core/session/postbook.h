// What a game by post keeps beside its board: who plays, and all that its keeper has done.
#pragma once

#include "core/opponent/generalsorders.h"
#include "core/session/game.h"

namespace scoutmaster {

constexpr int mostPlayers = 3; ///< On a side.
constexpr std::size_t mostPlayersNameCharacters = 60;

/// One person's place in the game.
struct Addressee {
    auto operator<=>(const Addressee &) const = default;

    Side side = Side::Own;
    int player = 0;
};

struct Correspondent {
    bool operator==(const Correspondent &) const = default;

    std::string name;
    /// Whose armies and scouts he orders. The first person of a side also has those that are nobody's.
    std::vector<std::string> generals{};
};

/// A month's orders, as they travel. All its strings are hashes, or as long.
struct WrittenOrders {
    std::string game;
    int month = 0;
    Addressee from;
    std::string dispatch; ///< The `record` of the dispatch that they answer.
    std::string salt;
    GeneralsOrders orders;

    std::string hash{};      ///< Of all the above.
    std::string signature{}; ///< Of that, with the key that only this seat's dispatch had.
};

/// What the keeper binds himself to, before he has seen any orders for the month.
struct Pledge {
    bool operator==(const Pledge &) const = default;

    std::string tables;
    std::string keepersOrders; ///< Empty if he is neutral.
    std::string record;        ///< Of those, and of all that he has done.
};

enum class DeedKind { Input, Deal, GiveSeat, Send, Receive, Play, LeaveBattle };
constexpr auto wordsOf(DeedKind)
{
    return words("deed", "input", "deal", "give_seat", "send", "receive", "play", "leave_battle");
}

/// One thing that the keeper did. From the seed and these, the game can be played again.
struct Deed {
    DeedKind kind = DeedKind::Input;
    Addressee to{};
    std::optional<PastInput> input{};
    std::vector<Correspondent> people{};
    std::optional<Pledge> pledge{};
    std::optional<WrittenOrders> orders{}; ///< For Send, his own.
    std::string version{};                 ///< Of the program that played the month.
    bool cunningStandIn = false;
};

/// What makes a save a dispatch.
struct Envelope {
    Addressee to;
    std::optional<Pledge> pledge{}; ///< None if no orders are wanted: a battle waits, or the campaign is over.
    std::string key{};
};

struct PostBook {
    /// What has been done since a month was last played.
    std::span<const Deed> thisMonth() const;
    /// nullptr until this month's dispatches have been written.
    const Deed *sending() const;
    /// The set that will be played, or nullptr.
    const WrittenOrders *ordersFrom(Addressee person) const;
    const Correspondent &operator[](Addressee person) const { return people[person.side][person.player]; }
    bool seats(Addressee person) const { return person.player < countOf(people[person.side]); }
    Addressee commanderOf(Side side, const Force &force) const;
    /// Without those that are for another person of his side to give.
    GeneralsOrders sharedTo(Addressee person, const Board &board, GeneralsOrders orders) const;

    std::string secret; ///< Without it the hashes and the dice could be guessed. Only the last dispatch has it.
    std::string game;   ///< A hash of that, the seed, the scenario and the first tables.
    PerSide<std::vector<Correspondent>> people;
    History<Deed> deeds;
    std::optional<Envelope> envelope;
    std::optional<GeneralsOrders> draft; ///< The orders that whoever has this file is writing.
};

/// Sixty-four hexadecimal digits.
bool isHash(std::string_view text);

} // namespace scoutmaster
