#pragma once

#include "core/atlas/atlas.h"
#include "core/campaign/board/scenario.h"

namespace scoutmaster {

/// It is read when it is first wanted.
const Atlas &bundledAtlas();
/// With another gazetteer. Throws InputError.
Atlas atlasWith(std::string_view gazetteer);
/// A campaign to show what it can do. Its terms have not been tried.
std::shared_ptr<const Scenario> sampleOfTheAtlas();

} // namespace scoutmaster
