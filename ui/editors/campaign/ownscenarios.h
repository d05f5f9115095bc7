// The scenario files that the player has lately saved or played, for the start page.
#pragma once

#include <QList>
#include <QString>

namespace scoutmaster {

struct OwnScenario {
    QString path;
    QString name; ///< As it was then, so that listing it reads no file.
};

void rememberScenario(const QString &path, const QString &name);
/// The latest first, without those that are no longer there.
QList<OwnScenario> ownScenarios();

} // namespace scoutmaster
