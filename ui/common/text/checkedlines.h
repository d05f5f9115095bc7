// Holds a part's sentences to its list of what the journal can say, while it compiles.
#pragma once

#include "ui/common/text/catalogue.h"
#include "ui/common/text/rulenumbers.h"

namespace scoutmaster {

// These are not constexpr, so to reach one is an error that names the fault.
void anEntryHasNoSentence();
void aSentenceHasAGapThatItsEntryLacks();

consteval bool fills(const Saying &saying, std::string_view gap)
{
    for (std::string_view rest = saying.declared; !rest.empty(); rest.remove_prefix(rest.find(')') + 1))
        if (const std::size_t name = rest.find(", ") + 2; rest.substr(name, rest.find(')') - name) == gap)
            return true;
    return ruleNumber(gap).has_value();
}

template <std::size_t Count>
consteval std::array<JournalLine, Count> linesFor(std::span<const Saying> sayings, const JournalLine (&lines)[Count])
{
    for (const Saying &saying : sayings) {
        const JournalLine *line = lines;
        while (line != lines + Count && line->saying.id != saying.id)
            ++line;
        if (line == lines + Count)
            anEntryHasNoSentence();
        for (const char *letter = line->phrase.text; *letter != 0; ++letter)
            if (const std::string_view rest = *letter == '{' ? letter + 1 : "";
                !rest.empty() && !fills(saying, rest.substr(0, rest.find('}'))))
                aSentenceHasAGapThatItsEntryLacks();
    }
    return std::to_array(lines);
}

} // namespace scoutmaster
