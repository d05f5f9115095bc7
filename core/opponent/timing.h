// The staff's judgment of the odds, and of when to strike.
#pragma once

#include "core/opponent/staff.h"

namespace scoutmaster {

/// As strengthAgainst(): below this a battle is as good as lost.
int hopelessOdds(const Board &board);

/// The men who could face him, scouts included, for every 100 that the host is thought to have. Neither counts those
/// who keep the lines of a siege.
int strengthAgainst(const Board &board, const Force &army, const Host &host);
/// The same, or what it is likely to be with more reports, if that is better.
int hopeAgainst(const Board &board, const Force &army, const Host &host);
/// Whether the odds are good enough to seek a battle, given the score and the time that is left.
bool wantsBattle(const Board &board, const Force &army, const Host &host, const Habits &habits);
/// Whether he besieges the capital, which with several marches a month will fall before any recruits can come.
bool mustBeDrivenOff(const Board &board, const Host &host);

struct Timing {
    bool strikes = false;
    Message reason;
};
/// For an army that wants a battle: whether to fight on what it knows, or to learn more first.
Timing timingOf(const Board &board, const Force &army, const Host &host, const Habits &habits);

/// Whether a contact is so hopeless that it is worth a rearguard to be out of it.
bool shouldBreakOff(const Board &board, const Force &army, const Habits &habits);
/// "About so many men to his so many", for a reason that quotes them.
Message oddsReason(const Board &board, std::string_view id, const Force &army, const Host &host);

} // namespace scoutmaster
