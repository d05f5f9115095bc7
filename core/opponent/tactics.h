// The staff in contact: how many to send to a skirmish, and when to fight.
#pragma once

#include "core/opponent/staff.h"

namespace scoutmaster {

/// The men who could face him, scouts included, for every 100 that the host is thought to have.
int strengthAgainst(const Board &board, const Force &army, const Host &host);
/// Whether the odds are good enough to seek a battle, given the score and the time that is left.
bool wantsBattle(const Board &board, const Force &army, const Host &host, const Habits &habits);

Advice adviseSkirmish(const Board &board, const Prompt &prompt, const Habits &habits);
Advice advisePlace(const Prompt &prompt);
Advice adviseManoeuvre(const Board &board, const Prompt &prompt, const Habits &habits);

} // namespace scoutmaster
