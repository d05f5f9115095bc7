// The shores and rivers that a map shows.
#pragma once

#include "core/atlas/survey.h"

namespace scoutmaster {

/// Outlines of the seas, lakes and islands that are large enough to see, within the limits of a scenario.
std::vector<Polyline> shoresOf(const Survey &survey);
/// The greatest, up to this length in all, each ending exactly on any into which it flows.
std::vector<Sighted> chiefStreams(const Survey &survey, double mostLength);

} // namespace scoutmaster
