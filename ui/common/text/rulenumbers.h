// Numbers that are fixed in the rules, for any sentence to quote by name.
#pragma once

#include "core/battle/deployment.h"
#include "core/battle/encounter/encounter.h"
#include "core/battle/ending.h"
#include "core/campaign/board/scenario.h"
#include "core/contact/meeting.h"
#include "core/contact/skirmish.h"

namespace scoutmaster {

constexpr std::optional<int> ruleNumber(std::string_view name)
{
    constexpr std::pair<std::string_view, int> numbers[]{{"actions", actionsInActivation},
                                                         {"disordered_counts", disorderedBaseCounts},
                                                         {"first_flank_move", flankingMoves.least},
                                                         {"forfeited_edge", forfeitedEdge},
                                                         {"full_stack", fullStack},
                                                         {"last_flank_move", flankingMoves.most},
                                                         {"routed_counts", routedBaseCounts}};
    for (const auto &[each, number] : numbers)
        if (each == name)
            return number;
    return std::nullopt;
}

} // namespace scoutmaster
