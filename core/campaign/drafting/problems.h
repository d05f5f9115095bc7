// What is wrong with a campaign. The reader, the `check` command and the editor all ask here.
#pragma once

#include "core/base/inputerror.h"
#include "core/campaign/board/scenario.h"

namespace scoutmaster {

/// The part of a scenario that needs mending.
enum class Concern { Centre, Entry, Markers, Army, Regiments, Host, Victory, Event };

struct Problem {
    InputError cause;
    Concern concern = Concern::Centre;
    int index = -1; ///< In that part's list. Negative if the trouble is that the list is empty.
    LocationId place{};
};

/// What keeps a campaign from being played at all. A save holds its scenario, so a new fault would lock players out:
/// make it a doubt.
std::vector<Problem> faultsIn(const Scenario &scenario);
/// What can be played, but is hardly what its author meant.
std::vector<Problem> doubtsAbout(const Scenario &scenario, const Rules &rules);

struct PointsAtStake {
    int held = 0;    ///< At the start.
    int inReach = 0; ///< With every centre that an army can march to.
};

PointsAtStake pointsAtStake(const Scenario &scenario, const Rules &rules);

} // namespace scoutmaster
