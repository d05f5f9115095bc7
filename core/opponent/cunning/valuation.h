// What a game is worth to a general. The figures are fitted to games that the staff played out.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// Chances are in thousandths, and a draw counts as half a win.
constexpr int certainty = 1000;

constexpr int worthOf(Verdict verdict)
{
    return verdict == Verdict::Win ? certainty : verdict == Verdict::Draw ? certainty / 2 : 0;
}

/// For odds of e to the power of so many hundredths. It uses whole numbers, so that every system agrees.
int chanceAt(int logOdds);
/// For the first general, or the player against the dice, between two months or at the end. The board is whole, with
/// the other general's.
int chancesOn(const Board &first);

} // namespace scoutmaster
