// The language of the window, the page and the command line.
#pragma once

#include "core/army/period.h"
#include <QStringList>

namespace scoutmaster {

/// Their codes, English first.
QStringList languages();

/// Empty if the player leaves it to the desktop.
QString chosenLanguage();
void chooseLanguage(const QString &code);

/// From here on, the program's own words are those of this period.
void speakOf(const Period &period);
/// A bundled name or description in the player's language, and his own text as it is, whatever the period.
QString translatedVerbatim(const std::string &text);
/// Takes up the chosen language, with its numbers, for everything that is made afterwards.
/// The application object must exist.
void installTranslations();

} // namespace scoutmaster
