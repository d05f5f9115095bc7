// The player's own house rules, which his new games begin with.
#pragma once

#include "core/base/tables/rules.h"
#include "core/campaign/board/scenario.h"

#include <memory>

namespace scoutmaster {

/// The standard tables with his changes. Changes that this version cannot read are passed over.
std::shared_ptr<const Rules> playersRules();
void keepPlayersRules(const Rules &rules);
/// The scenario's own tables, with his changes laid over them.
std::shared_ptr<const Rules> rulesForNewGame(const Scenario &scenario);

} // namespace scoutmaster
