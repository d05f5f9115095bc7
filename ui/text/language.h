// The language of the window, the page and the command line.
#pragma once

#include <QStringList>

namespace scoutmaster {

/// Their codes, English first.
QStringList languages();

/// Empty if the player leaves it to the desktop.
QString chosenLanguage();
void chooseLanguage(const QString &code);

/// Takes up the chosen language, with its numbers, for everything that is made afterwards.
/// The application object must exist.
void installTranslations();

} // namespace scoutmaster
