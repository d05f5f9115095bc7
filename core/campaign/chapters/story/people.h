#pragma once

// Who holds which post.

#include "core/campaign/agenda/step.h"

#include <functional>

namespace scoutmaster {

/// Changes a copy of the story, and puts it in the place of the board's. Pointers to people do not outlast this.
void amendStory(Board &board, const std::function<void(Story &)> &change);
int positionOf(const Board &board, const Person &person);
/// By his position. His regiment or his army follows.
void setState(Board &board, int person, OfficerState state);
/// Each part of each of the player's regiments, wherever it is.
void forEachPart(Board &board, const std::function<void(Regiment &)> &visit);

/// Finds a man for every post that lacks one. The enemy's colonels wait for a battle to show them.
void appoint(Board &board, Umpire &umpire, HostId seen = {});
/// Gives the army of a general who is gone to the next in rank.
void succeed(Board &board, Umpire &umpire, int person);
/// A governor whose town has turned its coat holds it for the other side.
void goOver(Board &board, Umpire &umpire, int person);
/// Dices the traits of an enemy who has been met.
void getToKnow(Board &board, Umpire &umpire, int person);

} // namespace scoutmaster
