#include "ui/editors/rules/playersrules.h"

#include "core/base/inputerror.h"
#include "core/storage/rulesfile.h"
#include "ui/common/text/wording.h"

#include <QSettings>

namespace scoutmaster {
namespace {

constexpr auto tablesSetting = "play/tables";

} // namespace

std::shared_ptr<const Rules> playersRules()
{
    try {
        return layOver(standardRules(), QSettings().value(tablesSetting).toString().toStdString());
    } catch (const InputError &) {
        return standardRules();
    }
}

std::shared_ptr<const Rules> rulesForNewGame(const Scenario &scenario)
{
    return layOver(layOver(standardRules(), scenario.texts.tables), changesText(*playersRules(), *standardRules()));
}

void keepPlayersRules(const Rules &rules)
{
    QSettings().setValue(tablesSetting, qs(changesText(rules, *standardRules())));
}

} // namespace scoutmaster
