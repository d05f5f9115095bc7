// A campaign looked back on. It is made from the view, the journal and the chronicle, so nothing sealed is in it.
#pragma once

#include "core/session/game.h"

namespace scoutmaster {

using Boards = std::vector<std::shared_ptr<const Board>>;

/// The board at the start, then at the end of each month. The last is the present one, if its month is unfinished.
Boards boardsOf(const Game &game);

/// How often each face of one kind of die came up.
struct DiceTally {
    int sides() const { return countOf(faces); }
    int thrown() const;
    double expectedOfEach() const { return static_cast<double>(thrown()) / sides(); }
    double expectedMean() const { return (sides() + 1) / 2.0; }
    /// These three need at least one die.
    double mean() const;
    /// Of the mean of so many fair dice.
    double standardError() const;
    /// The chance that fair dice give a mean as far from the expected one, either way, by the normal approximation.
    double chanceOfSuchAMean() const;

    std::vector<int> faces; ///< From the ones.
};

DiceTally tallyDice(const Journal &journal, Roller roller, int sides);

struct DatedMarch {
    int month = 0;
    March march;
};

struct RegimentRecord {
    int recruits() const { return regiment.men + regiment.lost - menAtStart; }

    Regiment regiment; ///< As it is now, with its losses and honours.
    int menAtStart = 0;
    int battles = 0;
};

/// Where the victory points come from.
struct Score {
    std::vector<int> centres; ///< What each gives the player now.
    int battlesWon = 0;
    int battlesLost = 0;
    int fromBattles = 0;
    int total = 0;
};

struct Review {
    const Board &board() const { return *boards.back(); }

    Boards boards;
    Score score;
    std::vector<DatedMarch> marches;
    std::vector<RegimentRecord> regiments;
    PerSide<DiceTally> sixes;
    PerSide<DiceTally> tens;
};

Review reviewOf(const Game &game);

} // namespace scoutmaster
