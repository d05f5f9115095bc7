// The sides of a real war, from the gazetteer's parties.
#pragma once

#include "core/atlas/theatre.h"

namespace scoutmaster {

/// For each centre. The player has the chief town's party. Empty unless two parties share the country between them.
std::vector<Owner> holdersInHistory(const Atlas &atlas, const Theatre &theatre);

} // namespace scoutmaster
