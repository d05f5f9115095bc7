// The player's armies and scouts: raising, joining, losing men. Every change of men passes through the ledger.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// References to other forces do not survive this, nor join() or disband().
Force &raiseForce(Board &board, ForceKind kind, const General &general, LocationId place);

/// Past every one that the side has had, or has listed.
RegimentId nextRegimentId(const Board &board);

/// The squadrons that could be sent scouting now, as positions in detachmentsOf().
std::vector<int> squadronsFitToScout(const Board &board, const Force &army);
/// Offers this one of a force's detachmentsOf().
void offerDetachment(Prompt &prompt, const std::vector<Detachment> &detachments, int position);
int squadronsIn(const Force &scouts);
ForceId detachScouts(Board &board, ForceId army, const std::vector<Detachment> &squadrons);
/// Gives these regiments, by position, to the first spare general.
ForceId splitArmy(Board &board, ForceId army, const std::vector<int> &positions);

/// Scouts rejoin an army, or two armies become one under the abler general.
void join(Board &board, Umpire &umpire, ForceId army, ForceId joiner);
/// Joins the armies in the field there, and with `scoutsToo` any scouts.
void joinForcesAt(Board &board, Umpire &umpire, LocationId place, bool scoutsToo);

bool mayShelter(const Board &board, const Column &army);
void takeShelter(Board &board, Umpire &umpire, Force &army);

/// For when an army has left this location.
void endContactIfAlone(Board &board, LocationId place);

void enlist(Board &board, Regiment &regiment, int men, Fate fate);
int shortfallOf(const Regiment &regiment);
/// The empty places in its ranks. A regiment with nobody left has no colours for recruits to join.
int gapsIn(const Force &army);
/// Those of them that can be filled before it has rested.
int roomForRecruits(const Force &army);
/// Shares recruits among those places, and returns how many found one.
int fillRanks(Board &board, Force &army, int men);
/// Takes no more men than there are.
void loseMen(Board &board, Force &force, RegimentId regiment, int men, Fate fate);
/// Shares the loss among the regiments by their strength.
void loseMenThroughout(Board &board, Force &force, int men, Fate fate);
/// Loses every man who is left, and takes the force off the map.
void disband(Board &board, ForceId id);
/// Disbands a force that has no men left, and says whether it did.
bool disbandIfSpent(Board &board, Umpire &umpire, ForceId id);

} // namespace scoutmaster
