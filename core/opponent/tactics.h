// The staff in contact: how many to send to a skirmish, and when to fight.
#pragma once

#include "core/opponent/staff.h"

namespace scoutmaster {

Advice adviseSkirmish(const Board &board, const Prompt &prompt, const Habits &habits);
Advice advisePlace(const Prompt &prompt);
Advice adviseManoeuvre(const Board &board, const Prompt &prompt, const Habits &habits);

Advice adviseInterception(const Board &board, const Prompt &prompt, const Habits &habits);
Advice adviseFallingOn(const Board &board, const Prompt &prompt, const Habits &habits);

} // namespace scoutmaster
