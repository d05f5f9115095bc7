#pragma once

// How a siege stands, and its rolls and odds, for either side.

#include "core/base/dice/odds.h"
#include "core/campaign/strength.h"

namespace scoutmaster {

enum class Breach { None, Shaken, Practicable };
constexpr auto wordsOf(Breach)
{
    return words("breach", "none", "shaken", "practicable");
}

LocationId placeOf(const Board &board, const Siege &siege);
/// The centre before which it stands, if it may besiege or assault that now.
CentreId centreBefore(const Board &board, const Column &column);
const Column *besiegersOf(const Board &board, const Siege &siege);
Column *besiegersOf(Board &board, const Siege &siege);
bool playerGoverns(const Board &board, const Siege &siege);
/// Whether another general presses it, on his own board.
inline bool isRivals(const Board &board, const Siege &siege)
{
    return board.rival && siege.besieger == Side::Enemy;
}
/// The garrison, as the player has it: exactly, or by his estimate.
int menWithin(const Board &board, const Siege &siege);
/// Of so many men to the garrison times its walls.
int rungAgainstWalls(const Board &board, int men, CentreId id, int garrison);
/// The damage that makes a practicable breach.
int wallsOf(const Board &board, CentreId id);
/// In weeks, when a siege begins.
int victualsOf(const Board &board, CentreId id);
Breach breachOf(const Board &board, const Siege &siege);
bool isShortOfVictuals(const Board &board, const Siege &siege);
/// The army in reach on which the governor sets his hope, if any.
const Column *reliefOf(const Board &board, const Siege &siege);
/// This march's share of the month's.
int weeksInTurn(const Board &board);
/// That the unspent part of its turn leaves it.
int weeksInHand(const Board &board, const Column &army);
/// The besiegers who would have to stay in the lines during a battle.
int menForTheLines(const Board &board, const Siege &siege);

int weightOfGuns(const Rules &rules, const Column &army);
/// Whether it can be done this week.
bool mayDo(const Board &board, const Siege &siege, SiegeWork work);

/// The damage done.
int rollBattery(const Board &board, Umpire &umpire, const Siege &siege);
const TableRow &rollBlockade(const Rules &rules, Umpire &umpire);
/// All but the governor's temper.
Modifiers summonsModifiers(const Board &board, const Siege &siege, bool generous);
/// Whether he yields. A temper that is still unknown is rolled first.
bool rollSummons(const Rules &rules, Umpire &umpire, Roller roller, Modifiers modifiers, std::optional<Temper> &temper);
/// To a storm or an assault, each of which has its table.
void addUnbreachedWalls(Modifiers &modifiers, const Board &board, CentreId id, int garrison, TableId table);
bool rollStorm(const Board &board, Umpire &umpire, const Siege &siege, int garrison);
/// The stormers who fall.
int costOfStorm(const Board &board, const Siege &siege, int garrison, bool carried);
bool rollSally(const Board &board, Umpire &umpire, const Siege &siege);

// Exact odds, each supposing that no sally spoils the week.
Odds batteryOdds(const Board &board, const Siege &siege);
/// Of the weeks of victuals eaten.
Odds blockadeOdds(const Rules &rules);
double summonsChance(const Board &board, const Siege &siege, bool generous);
double sallyChance(const Board &board, const Siege &siege);

struct StormOdds {
    double carried = 0;
    double meanLoss = 0;
};
/// Over every strength that the garrison may turn out to have.
StormOdds stormOdds(const Board &board, const Siege &siege);
/// Once it has been counted.
StormOdds stormOdds(const Board &board, const Siege &siege, int garrison);

} // namespace scoutmaster
