#pragma once

#include "core/base/dice/roll.h"
#include "core/base/message.h"

#include <memory>

namespace scoutmaster {

struct RecordedModifier {
    std::string name;
    int value = 0;

    bool operator==(const RecordedModifier &) const = default;
};

/// A roll with all that decided its meaning at the time, so that a later change of table cannot rewrite it.
struct RecordedRoll {
    int total() const;

    std::string name;
    Roller roller = Roller::Umpire;
    bool typed = false;
    int sides = 6;
    std::vector<int> faces;
    std::vector<RecordedModifier> modifiers;
    std::string table;
    std::string row;
    Message outcome;

    bool operator==(const RecordedRoll &) const = default;
};

/// One sentence of the journal, and the dice behind it.
struct Entry {
    bool isSeenBy(Side side) const { return !sealed && (!seenBy || seenBy == side); }

    int month = 0;
    Message message;
    std::vector<RecordedRoll> rolls;
    std::optional<Side> seenBy{}; ///< None if both sides saw it.
    bool sealed = false;          ///< Between two generals: kept even from that side, until the campaign ends.

    bool operator==(const Entry &) const = default;
};

/// Entries are shared, so that a copy for a view or an autosave is cheap.
using Journal = std::vector<std::shared_ptr<const Entry>>;

inline int RecordedRoll::total() const
{
    int sum = std::accumulate(faces.begin(), faces.end(), 0);
    for (const RecordedModifier &modifier : modifiers)
        sum += modifier.value;
    return sum;
}

} // namespace scoutmaster
