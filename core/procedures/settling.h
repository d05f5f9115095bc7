// Settling a procedure a roll at a time, for a player who throws his own dice.
#pragma once

#include "core/procedures/procedure.h"

namespace scoutmaster {

struct WantedRoll {
    std::string name;
    Dice dice;
};

/// The faces of each roll so far, in order. A roll with none is the program's.
using Throws = std::vector<std::vector<int>>;

struct Settlement {
    Journal entries;
    std::vector<RecordedRoll> rollsNotYetTold;
    /// If there is one, there is no result yet.
    std::optional<WantedRoll> wanted;
    Result result;
};

enum class WhenDiceRunOut { Ask, Roll };

/// With the same seed and one more throw, it goes over the same ground and one roll further.
/// Throws InputError for a bad input, or for faces that their dice cannot show.
Settlement settle(const Procedure &procedure, const Rules &rules, const Inputs &inputs, const Throws &throws,
                  std::uint64_t seed, WhenDiceRunOut then);

} // namespace scoutmaster
