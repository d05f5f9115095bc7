// The generals and regiments of a scenario file. Only storage's own sources include this.
#pragma once

#include "core/campaign/board/scenario.h"
#include "core/storage/tomlreading.h"

namespace scoutmaster {

constexpr Bounds someMen{1, limits::men};

/// None if the section has no `traits`.
OfficerTraits readTraits(const Scenario &scenario, TomlSection &section);
General readGeneral(const Scenario &scenario, TomlSection &section);
Regiment readRegiment(const Scenario &scenario, const TomlValue &value, Side side = Side::Own);
Regiments readRegiments(const Scenario &scenario, const TomlValue &list, int firstId, Side side = Side::Own);

} // namespace scoutmaster
