// What the parts of the dice enemy offer to one another.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The rung at which he believes that he stands. At home, where his centres watch the army, he errs less.
int rollHisOdds(const Board &board, Umpire &umpire, const Host &host, const Column &army);
/// Likewise, with a line in the journal.
int weighArmy(const Board &board, Umpire &umpire, const Host &host, const Column &army);
/// Whether he is the weaker, and has drafts to come.
bool awaitsDrafts(const Board &board, const Host &host, const Column &army);
/// The army against which he plays for time, in his own country.
const Column *invaderNear(const Board &board, const Host &host);

struct HostErrand {
    LocationId place;
    bool winters = false; ///< Where it stands.
};
/// Where he goes this month in place of his objective, if anywhere.
HostErrand errandOf(const Board &board, Umpire &umpire, const Host &host);
Answer marchOfHost(const Board &board, Umpire &umpire, const Prompt &prompt);
/// Toward an objective that he picks afresh.
Answer feintOfHost(const Board &board, Umpire &umpire, const Prompt &prompt);
/// For any question that is put to him in contact.
Answer conductOfHost(const Board &board, Umpire &umpire, const Prompt &prompt);

} // namespace scoutmaster
