#include "ui/editors/campaign/ownscenarios.h"

#include <QFileInfo>
#include <QSettings>

namespace scoutmaster {
namespace {

constexpr auto ownScenariosSetting = "files/scenarios";
constexpr int mostOwnScenarios = 8;

} // namespace

void rememberScenario(const QString &path, const QString &name)
{
    const QString whole = QFileInfo(path).absoluteFilePath();
    QStringList pairs{whole, name};
    for (const OwnScenario &other : ownScenarios())
        if (other.path != whole && pairs.size() / 2 < mostOwnScenarios)
            pairs << other.path << other.name;
    QSettings().setValue(ownScenariosSetting, pairs);
}

QList<OwnScenario> ownScenarios()
{
    const QStringList pairs = QSettings().value(ownScenariosSetting).toStringList();
    QList<OwnScenario> all;
    for (int i = 0; i + 1 < pairs.size(); i += 2)
        if (QFileInfo::exists(pairs[i]))
            all.append({pairs[i], pairs[i + 1]});
    return all;
}

} // namespace scoutmaster
