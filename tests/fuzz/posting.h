// A game by post for the fuzzers and the core's tests, which have no Qt to lend them a hash.
#pragma once

#include "core/post/keeper.h"

namespace scoutmaster {

/// Its hash tells texts apart, but would stop nobody who tried.
Sealer mockSealer();
/// Opened, and with nothing sent.
Keeper mockKeeper(const std::shared_ptr<const Scenario> &scenario, std::uint64_t seed, Seats seats);
/// The staff's.
WrittenOrders staffsAnswer(const GameRecord &dispatch, std::string_view salt = {});

// The targets "dispatch" and "orders". See exercises.h.
bool exerciseDispatch(std::string_view input);
bool exerciseOrders(std::string_view input);
std::vector<std::string> samplePost(std::string_view target);

} // namespace scoutmaster
