#pragma once

#include "core/campaign/board/scenario.h"

namespace scoutmaster {

constexpr int scenarioFormat = 3;

/// Throws InputError.
std::shared_ptr<const Scenario> readScenario(std::string_view toml);
/// Likewise, but it lets pass whatever faultsIn() finds, so that unfinished work can be taken up again.
std::shared_ptr<const Scenario> readDraft(std::string_view toml);
/// A draft as its file would give it, ready to play. Throws InputError.
std::shared_ptr<const Scenario> finishedScenario(const Scenario &draft);
/// The text only names a map's picture. Whoever has the file hands it over here.
std::shared_ptr<const Scenario> withPictureFile(const Scenario &scenario, std::shared_ptr<const PictureFile> file);
/// The TOML that reads back as this scenario. Its `source` is not used, and only readScenario() judges whether it is
/// sound, but every place in it must be on its map.
std::string scenarioText(const Scenario &scenario);

/// As typed, one to a line. Throws InputError.
std::vector<std::string> readOfficersNames(std::string_view text);

/// Whether its `source` has any, which scenarioText() would leave out.
bool hasComments(const Scenario &scenario);
/// A battle between two rosters, on a field that dice will furnish for this terrain.
std::shared_ptr<const Scenario> battleScenario(const std::string &name, const PerSide<General> &generals,
                                               const PerSide<Regiments> &regiments, Terrain terrain);

std::vector<std::string_view> bundledScenarioNames();
/// nullptr if there is none of that name.
std::shared_ptr<const Scenario> bundledScenario(std::string_view name);

} // namespace scoutmaster
