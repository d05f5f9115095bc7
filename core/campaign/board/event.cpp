#include "core/campaign/board/event.h"

#include "core/base/inputerror.h"
#include "core/base/text.h"

#include <algorithm>

namespace scoutmaster {

std::string checkedTale(std::string_view text, std::string_view key, int line)
{
    if (trimmed(text).empty() || charactersIn(text) > limits::lineCharacters)
        throw InputError(Phrase("{key} must have from 1 to {limit} characters."),
                         {{"key", key}, {"limit", static_cast<int>(limits::lineCharacters)}}, line);
    return fillGaps(trimmed(text), [&](std::string_view gap) {
        if (std::ranges::count(eventGaps, keyword(gap)) == 0)
            throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                             {{"text", gap}, {"key", key}, {"choices", listed(eventGaps)}}, line);
        return '{' + keyword(gap) + '}';
    });
}

} // namespace scoutmaster
