// The English behind every id that the core uses. Gaps in braces are filled from a message's values.
#pragma once

#include "core/base/inputerror.h"

#include <QString>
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

struct Board;
struct Force;
struct Option;
struct Prompt;
enum class TableId;

/// What a button or a tick box says.
struct OptionText {
    QString label;
    QString hint{};
};

/// All the words of one chapter. Its functions give an empty text for what is not its own.
struct Wording {
    std::span<const JournalLine> lines;
    /// `force` is whom the option or the prompt is for, if anyone.
    OptionText (*optionText)(const Board &board, const Prompt &prompt, const Option &option, const Force *force);
    QString (*tableNote)(TableId id);
    Catalogue questions{};
    Catalogue reasons{};
    Catalogue outcomes{};
    Catalogue terms{};
};

/// They are in ui/chapters.
std::span<const Wording> chapterWordings();

inline Catalogue withChapters(Catalogue Wording::*part, Catalogue base)
{
    for (const Wording &chapter : chapterWordings())
        base.insert((chapter.*part).begin(), (chapter.*part).end());
    return base;
}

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
