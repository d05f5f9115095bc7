// Whole campaigns, played many times over.
#pragma once

#include "core/base/trials.h"
#include "core/opponent/policy.h"
#include "core/session/seats.h"

#include <map>

namespace scoutmaster {

struct SimulationSummary {
    /// Counts a finished game.
    void add(const Board &board);
    int games() const { return wins + draws + losses; }
    /// Before the first battle, in the games that had one.
    int medianSkirmishes() const;

    int wins = 0;
    int draws = 0;
    int losses = 0;
    int winsByDestruction = 0;
    int gamesWithBattle = 0;
    int gamesWithSecondHost = 0;
    int battles = 0;
    int battlesWon = 0;
    int encounters = 0;
    int easyRematches = 0; ///< Against a host that lost its last battle, at 3:2 or better.
    std::map<int, int> gamesBySkirmishes;
    int winsByPeace = 0;
    int firstBattleWon = 0;
    int winsAfterFirstWon = 0;
    int firstBattleLost = 0;
    int winsAfterFirstLost = 0;
    int battlesOnFewReports = 0;
    int battlesOnManyReports = 0;
    std::int64_t menLost = 0;
    std::int64_t menLostInBattle = 0;
    // The player's sieges that took the place.
    int sieges = 0;
    int siegesWithinMonth = 0;
    int siegesStormed = 0;
    int hostsAppeared = 0;
    int battlesWithinBand = 0; ///< In which the chart's band held the enemy's strength.

    Scouting scouting;

    bool operator==(const SimulationSummary &) const = default;
};

struct Simulation {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Rules> rules;
    Policy policy = Policy::Staff;
    int games = 1;
    std::uint64_t seed = 0;
    /// Hears of each finished game by its number and seed, as `progress` does.
    std::function<void(int, std::uint64_t, const Board &)> each{};
    Seat enemy = Seat::Dice; ///< Or a general of the program's.
    PerSide<int> playouts{}; ///< A month, for a side whose general is cunning.
};

/// Plays whole games, their battles left to the officers. Each has its own seed, so the number of threads changes
/// nothing. `progress` hears after each game, on any thread but never on two at once.
SimulationSummary simulate(const Simulation &simulation, const Workers &workers = {},
                           const std::function<void(const SimulationSummary &)> &progress = {});

} // namespace scoutmaster
