// The English behind every id that the core uses. Gaps in braces are filled from a message's values.
#pragma once

#include "core/base/inputerror.h"

#include <map>

namespace scoutmaster {

using Catalogue = std::map<std::string_view, Phrase>;

/// For the journal's filter.
enum class Topic { Calendar, Scouting, Marches, Contact, Centres, Battle, Notes, Supply, People };

/// Details are left out of the printed story.
enum class Weight { Detail, Main, Heading };

struct JournalLine {
    Topic topic;
    Weight weight;
    Phrase phrase;
};

const std::map<std::string_view, JournalLine> &journalLines();
const Catalogue &questions();
const Catalogue &rollOutcomes();
const Catalogue &staffReasons();
/// By "family.name".
const Catalogue &terms();

/// Outcomes of rolls whose dice are read one by one.
constexpr std::array<std::string_view, 6> unsummedOutcomes{"roads",        "best_two", "worst_two",
                                                           "figures_lost", "targets",  "tries"};

inline Weight weightOf(const Message &message)
{
    const auto found = journalLines().find(message.id);
    return found == journalLines().end() ? Weight::Main : found->second.weight;
}

} // namespace scoutmaster
