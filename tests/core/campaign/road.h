// The small box map of tests/data/road.toml.
#pragma once

#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

namespace scoutmaster {

constexpr ForceId firstArmy(0);
constexpr ForceId firstScouts(1);

/// The player goes first in every month.
inline DicedGame onTheRoad(const std::vector<std::pair<std::string, std::string>> &changes = {}, GivenDice dice = {})
{
    std::string text = dataFile("road.toml");
    for (const auto &[old, replacement] : changes)
        text = replaced(text, old, replacement);
    dice["own_initiative"] = std::deque<int>(6, 6);
    dice["enemy_initiative"] = std::deque<int>(6, 1);
    return DicedGame(readScenario(text), dice);
}

inline const std::pair<std::string, std::string> noMarkers{R"(at = ["Dean", "Dean"])", ""};

inline std::pair<std::string, std::string> hostAt(const std::string &place)
{
    return {"men = 3000\n", "men = 3000\nreports = 9\nat = \"" + place + "\"\n"};
}

inline void sendScoutsToCross(DicedGame &played, const std::vector<int> &squadrons)
{
    played.answer({{Verb::Detach, firstArmy}});
    std::vector<Option> picks(squadrons.size());
    std::ranges::transform(squadrons, picks.begin(), [](int item) { return option::squadron(item); });
    played.answer(picks);
    played.answer({{Verb::March, firstScouts, played.place("Cross")}});
}

inline void toNextOrders(DicedGame &played)
{
    played.goOnTo(PromptKind::NextMonth);
    played.goOnTo(PromptKind::Orders);
}

} // namespace scoutmaster
