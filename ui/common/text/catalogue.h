// The English behind every id that the core uses. Gaps in braces are filled from a message's values.
#pragma once

#include "core/base/inputerror.h"

#include <map>
#include <span>

namespace scoutmaster {

using Catalogue = std::map<std::string_view, Phrase>;

/// For the journal's filter.
enum class Topic { Calendar, Scouting, Marches, Contact, Centres, Battle, Notes, Supply, People };

/// Details are left out of the printed story.
enum class Weight { Detail, Main, Heading };

struct JournalLine {
    Saying saying;
    Topic topic;
    Weight weight;
    Phrase phrase;
};

/// The words of one part of the rules. Each has its file in chapters/.
struct Wording {
    std::span<const JournalLine> lines;
};

Wording contactWording();
Wording battleWording();
Wording campaignWording();
Wording warWording();
Wording siegeWording();
Wording winterWording();
Wording invasionWording();
Wording storyWording();

/// nullptr for an id that only a damaged save can hold.
const JournalLine *lineOf(const Message &message);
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
    const JournalLine *line = lineOf(message);
    return line ? line->weight : Weight::Main;
}

} // namespace scoutmaster
