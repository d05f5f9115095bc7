// Men lost and gained by a body of either side. Counted men pass through the regiments and the ledger, and a host's
// come off or onto its datum and the estimate alike. Only this file knows the difference.
#pragma once

#include "core/base/arithmetic.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The men that a loss of so many ten-thousandths would cost it.
int shareOf(const Column &column, int tenThousandths);
/// References to forces do not survive these four, since one may be left with nobody.
void loseShare(Board &board, Umpire &umpire, Column &column, int tenThousandths, Fate fate);
/// Likewise, but those who ride lose none.
void loseFoot(Board &board, Umpire &umpire, Column &column, int tenThousandths, Fate fate);
/// In a fight, after which a host may no longer hold together. The foot pay for an assault.
void loseInAction(Board &board, Umpire &umpire, Column &column, int men, Fate fate);
void surrender(Board &board, Umpire &umpire, Column &column);
/// Of each regiment, counting those who ride as none.
std::vector<int> footOf(const Rules &rules, const Regiments &regiments);

/// Men from outside join it, whether it has room or not.
void reinforce(Board &board, Column &army, int men, Fate fate);
/// Its men when it is up to strength.
int establishmentOf(const Column &army);
/// The places that drafts can fill.
int roomForDrafts(const Board &board, const Column &army);
/// Returns how many found a place.
int takeDraft(Board &board, Column &army, int men);

/// Marks this share of what each regiment lost in a battle as lightly hurt, and returns their number.
int countHurt(Column &army, const Regiments &fought, int percent);
/// This month's share of them come back. Returns their number.
int takeBackHurt(Board &board, Column &army);

/// The most that it could leave in a garrison.
int menToSpare(const Rules &rules, const Column &army);
/// Leaves so many more of its men in the centre where it stands, or with a negative number takes them back.
void moveIntoGarrison(Board &board, Column &army, int men);

} // namespace scoutmaster
