// Players who answer the player's prompts for him.
#pragma once

#include "core/view/view.h"

#include <functional>

namespace scoutmaster {

enum class Policy { Staff, Passive, Random };
constexpr auto wordsOf(Policy)
{
    return words("policy", "staff", "passive", "random");
}

using Player = std::function<Answer(const View &, const Prompt &)>;

/// The seed is for the random policy's own choices, which never touch the campaign's dice.
Player playerFor(Policy policy, std::uint64_t seed);

/// The same player, but he never chooses to fight a battle himself.
Player leavingBattlesToOfficers(Player player);

} // namespace scoutmaster
