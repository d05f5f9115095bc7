#include "ui/common/text/catalogue.h"

namespace scoutmaster {

const JournalLine *lineOf(const Message &message)
{
    static const auto lines = [] {
        std::map<std::string_view, const JournalLine *> all;
        for (const Wording &part : {contactWording(), battleWording(), campaignWording(), warWording(), siegeWording(),
                                    winterWording(), invasionWording(), storyWording()})
            for (const JournalLine &line : part.lines)
                all[line.saying.id] = &line;
        return all;
    }();
    const auto found = lines.find(message.id);
    return found == lines.end() ? nullptr : found->second;
}

} // namespace scoutmaster
