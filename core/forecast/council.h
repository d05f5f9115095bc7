// The council of war: each option played out many times by the real rules, from the player's view alone.
#pragma once

#include "core/base/trials.h"
#include "core/opponent/policy.h"
#include "core/view/view.h"

namespace scoutmaster {

/// So many in a sample.
struct Share {
    double value() const;
    /// Half the width of the Wilson interval, which holds the true share 19 times in 20.
    double error() const;

    int count = 0;
    int sample = 0;
};

/// What came of one option.
struct Prospect {
    Share battleChance() const { return {battles, trials}; }
    /// Of the battles that were fought.
    Share victoryChance() const { return {victories, battles}; }
    int meanLoss(Side side) const;
    double meanControl() const;

    Option option;
    int trials = 0;
    int battles = 0;
    int victories = 0;
    int draws = 0;
    PerSide<std::int64_t> menLost{};
    int control = 0; ///< The change of loyalty in the centre nearby, summed over the trials.

    // Before walls, `battles` counts every trial and `victories` those that took the place.
    int weeks = 0; ///< That those took, summed.

    bool operator==(const Prospect &) const = default;
};

/// Whether it is the option that seeks a battle at once.
bool fightsNow(const Option &option);

/// The staff, but the army stays where it is and keeps to one manoeuvre, or holds once that is impossible. The options
/// that are not manoeuvres all lead to closing: at once, or when this month is out.
Player keepingTo(const Option &option, int month);

constexpr int councilTrials = 1000;

/// It sits at a choice of manoeuvre, of falling on, of how to fight, of a siege's work, and of what to do about a
/// relief.
bool councilSits(const Prompt &prompt);

/// With the chapter of the war, the last prospect is Verb::WaitAMonth: to hold this month, and close after it.
/// A manoeuvre is kept to, with the staff skirmishing, until a battle is decided, the contact ends or the next month
/// does. A battle is left to the officers. Each trial has dice of its own, so the result depends on nothing but the
/// view. `progress` hears after each trial of all the options, on any thread but never on two at once.
std::vector<Prospect> holdCouncil(const View &view, const Prompt &prompt, int trials = councilTrials,
                                  const Workers &workers = {},
                                  const std::function<void(const std::vector<Prospect> &)> &progress = {});

} // namespace scoutmaster
