// The sides of a real war, from the gazetteer's parties.
#pragma once

#include "core/atlas/theatre.h"

namespace scoutmaster {

/// The player has the chief town's party. Empty unless two parties share the country between them.
WarOfHistory warOfHistory(const Atlas &atlas, const Theatre &theatre);
/// Who each side is, with the centres held so. None if they are dealt too unlike history to say.
std::optional<PerSide<std::string>> partiesOf(const WarOfHistory &war, const std::vector<Owner> &holders);

} // namespace scoutmaster
