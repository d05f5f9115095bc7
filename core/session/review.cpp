#include "core/session/review.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace scoutmaster {
namespace {

Score scoreOf(const Board &board)
{
    Score score;
    for (const CentreId id : board.centreIds())
        score.centres.push_back(board.scores(id) ? board.scoreFor(id) : 0);
    for (const PastBattle &battle : board.battles)
        if (const std::optional<Side> winner = winnerOf(battle.outcome))
            ++(winner == Side::Own ? score.battlesWon : score.battlesLost);
    score.total = board.victoryPoints();
    score.fromBattles = score.total - std::accumulate(score.centres.begin(), score.centres.end(), 0);
    return score;
}

std::vector<RegimentRecord> regimentRecords(const Board &start, const Board &now)
{
    const Regiments first = start.muster();
    Regiments present = now.muster();
    std::ranges::sort(present, {}, &Regiment::id);
    std::vector<RegimentRecord> records;
    for (const Regiment &regiment : present) {
        const Regiment *was = findRegiment(first, regiment.id);
        const auto battles = std::ranges::count_if(now.battles, [&](const PastBattle &battle) {
            return findRegiment(battle.regiments.own, regiment.id) != nullptr;
        });
        records.push_back({regiment, was ? was->men : 0, static_cast<int>(battles)});
    }
    return records;
}

} // namespace

Boards boardsOf(const Game &game)
{
    Boards boards = game.chronicle();
    if (const Board &now = game.view().board; now.month + 1 >= countOf(boards))
        boards.push_back(std::make_shared<const Board>(now));
    return boards;
}

int DiceTally::thrown() const
{
    return std::accumulate(faces.begin(), faces.end(), 0);
}

double DiceTally::mean() const
{
    double pips = 0;
    for (int face = 1; face <= sides(); ++face)
        pips += face * faces[face - 1];
    return pips / thrown();
}

double DiceTally::standardError() const
{
    const double variance = (sides() * sides() - 1) / 12.0;
    return std::sqrt(variance / thrown());
}

double DiceTally::chanceOfSuchAMean() const
{
    return std::erfc(std::abs(mean() - expectedMean()) / standardError() / std::numbers::sqrt2);
}

DiceTally tallyDice(const Journal &journal, Roller roller, int sides)
{
    DiceTally tally{std::vector<int>(sides)};
    for (const auto &entry : journal)
        for (const RecordedRoll &roll : entry->rolls)
            if (roll.roller == roller && roll.sides == sides)
                for (int face = 1; face <= sides; ++face)
                    tally.faces[face - 1] += static_cast<int>(std::ranges::count(roll.faces, face));
    return tally;
}

Review reviewOf(const Game &game)
{
    Review review;
    review.boards = boardsOf(game);
    review.score = scoreOf(review.board());
    for (const auto &board : review.boards)
        for (const March &march : board->marches)
            review.marches.push_back({board->month, march});
    review.regiments = regimentRecords(*review.boards.front(), review.board());
    const Journal journal = game.journal();
    for (const Side side : bothSides) {
        review.sixes[side] = tallyDice(journal, rollerFor(side), 6);
        review.tens[side] = tallyDice(journal, rollerFor(side), 10);
    }
    return review;
}

} // namespace scoutmaster
