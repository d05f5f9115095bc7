// After the first shot, nothing moves until its token is drawn.
#pragma once

#include "core/battle/encounter/encounter.h"

namespace scoutmaster {

/// Clears what belongs to a move, and either fills the tub or dices for who moves first.
void beginEncounterMove(const EncounterPlay &play);

/// False once only the last tokens are left. One at least is always drawn.
bool mayDraw(const EncounterPlay &play);
Token drawToken(const EncounterPlay &play);
/// The brigade's or general's name, where the token has one.
std::string_view tokenName(const Battle &battle, const Token &token);

/// The regiments that have not yet acted in this move.
std::vector<int> unitsWaiting(const EncounterPlay &play, Side side);
/// Those of them that a token reaches. For a command token, all among which one is to be chosen.
std::vector<int> unitsReached(const EncounterPlay &play, const Token &token);
/// Those of its brigade that it does not reach.
std::vector<int> stragglersOf(const EncounterPlay &play, const Token &token);
/// Regiments with no brigadier join a brigade that they have come up to.
void joinBrigades(const EncounterPlay &play);

} // namespace scoutmaster
