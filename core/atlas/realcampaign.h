// A campaign in a theatre: its armies, and terms that have been tried.
#pragma once

#include "core/atlas/sides.h"
#include "core/base/trials.h"

namespace scoutmaster {

struct WarChoice {
    Holders holders;
    std::string period{};         ///< A bundled one's name, or a file's text.
    PerSide<Regiments> rosters{}; ///< In place of the period's army and first host, where they are not empty.
    Owner sea = Owner::Neutral;
};

/// It can be shown and played, but its terms are a guess. Throws InputError if a side has no centre.
std::shared_ptr<const Scenario> draftedCampaign(const Atlas &atlas, const Theatre &theatre, const WarChoice &choice,
                                                const Translator &translator = {});

constexpr int balancingGames = 288;

/// With the hosts' sizes and the points to win set by trial games, so that the staff win about half. The number of
/// threads changes nothing. `progress` hears how many games have been played. If stopped, it returns nullptr.
std::shared_ptr<const Scenario> balancedCampaign(const Scenario &draft, const Workers &workers = {},
                                                 const std::function<void(int)> &progress = {});

} // namespace scoutmaster
