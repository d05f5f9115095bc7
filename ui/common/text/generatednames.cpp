#include "ui/common/text/generatednames.h"

#include "core/base/text.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

std::string inHisLanguage(const Message &english)
{
    const std::string text = fillGaps(translatedVerbatim(english.id).toStdString(), [&](std::string_view gap) {
        return english.find(gap) ? english.find(gap)->text : std::string();
    });
    return elided(qs(text)).toStdString();
}

std::shared_ptr<const Scenario> countryInHisLanguage(const CountryChoice &choice, std::string_view periodFile)
{
    return generatedScenario(choice, periodFile, inHisLanguage);
}

} // namespace scoutmaster
