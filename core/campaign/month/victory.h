// How a campaign ends.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// What the enemy may do once he has lost every host that he sent.
enum class Resolve { NewHost, Waits, Peace };
constexpr auto wordsOf(Resolve)
{
    return words("resolve", "new_host", "waits", "peace");
}

enum class Standing { DecisiveWin, NarrowWin, Draw, NarrowLoss, DecisiveLoss };
constexpr auto wordsOf(Standing)
{
    return words("standing", "decisive_win", "narrow_win", "draw", "narrow_loss", "decisive_loss");
}

/// Without objectives. They are more than can be had without taking a centre of the enemy's, if he has any.
int pointsToWinDecisively(const Board &board);
/// With so few points or objectives, or fewer, a defeat is decisive. It may be negative.
int pointsToLoseDecisively(const Board &board);
/// Of a campaign that has ended.
Standing standingOf(const Board &board);

/// Whether the side that held this centre at the start loses the campaign with it.
bool isFatalToLose(const Board &board, const CentreSite &site);
/// Ends the campaign at once if the capital, the last army or the last host has gone.
void checkSuddenEnd(const Step &step);

} // namespace scoutmaster
