#pragma once

#include <QStringList>

namespace scoutmaster {

/// Runs the command in the program's arguments, and gives the exit status: 0, or 2 for bad input.
int runCommand(const QStringList &arguments);

/// Whether a lone argument is a save for the window, and not a command or an option.
bool namesASave(const QString &argument);
/// Whether this command lays out pages, and so needs a QApplication.
bool commandPrints(const QString &name);

} // namespace scoutmaster
