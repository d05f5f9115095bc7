// A sensible staff, which plays the player's side from his view alone and says why.
#pragma once

#include "core/view/view.h"

namespace scoutmaster {

/// A battle on fewer reports than the first is fought half blind, and one on the second or more with the fog gone.
constexpr int fewReports = 16;
constexpr int manyReports = 24;

struct Advice {
    Answer answer;
    Message reason;
};

/// The defaults are the sensible ones. The rest are there to measure what a bad habit costs.
struct Habits {
    int squadronsInParty = mostScoutSquadrons; ///< 0 never scouts.
    bool charges = false;                      ///< Marches on every host and closes, whatever the odds.
    bool sendsEverySquadron = false;           ///< To every skirmish, and urges them on.
    bool dawdles = false;                      ///< Never closes on fewer than manyReports.
    bool shirks = false;                       ///< Always opens the range.
    std::optional<SiegeWork> onlySiegeWork{};  ///< Does nothing else before any walls.
    bool plunders = false;

    // What standing orders may add.
    std::optional<int> odds{};        ///< At which they seek battle, as strengthAgainst() gives them.
    std::vector<ForceId> leftAlone{}; ///< To these they give no orders.
};

Advice staffAdvice(const View &view, const Prompt &prompt, const Habits &habits = {});

} // namespace scoutmaster
