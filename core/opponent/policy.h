// Players who answer the player's prompts for him.
#pragma once

#include "core/opponent/staff.h"

#include <functional>

namespace scoutmaster {

/// Those from NoScouts on are the staff with one bad habit each.
enum class Policy { Staff, Passive, Random, NoScouts, Charge, AllHorse, Dawdle, Shirk, Storm, Blockade, Plunder };
constexpr auto wordsOf(Policy)
{
    return words("policy", "staff", "passive", "random", "no-scouts", "charge", "all-horse", "dawdle", "shirk", "storm",
                 "blockade", "plunder");
}

using Player = std::function<Answer(const View &, const Prompt &)>;

/// The seed is for the random policy's own choices, which never touch the campaign's dice.
Player playerFor(Policy policy, std::uint64_t seed);

Player staffWith(const Habits &habits);
/// The same player, but he never chooses to fight a battle himself.
Player leavingBattlesToOfficers(Player player);

} // namespace scoutmaster
