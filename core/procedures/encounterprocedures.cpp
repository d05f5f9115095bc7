#include "core/battle/encounter/exploring.h"
#include "core/procedures/procedure.h"

namespace scoutmaster {
namespace {

Result resolveExploration(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const auto explorers = in.word<Explorers>("troops");
    return {{"event", rollExploration(rules, umpire, explorers, in.flag("stationary"))}};
}

} // namespace

std::vector<Procedure> encounterProcedures()
{
    return {{"exploration",
             {wordKey<Explorers>("troops"), flagKey("stationary")},
             {"exploration"},
             resolveExploration,
             "event"}};
}

} // namespace scoutmaster
