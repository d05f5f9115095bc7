// All that differs from one system to another. Each function is in posix.cpp and in windows.cpp.
#pragma once

#include <QStringList>

class QFileDevice;

namespace scoutmaster {

/// Whole, in any alphabet.
QStringList argumentsOf(int argc, char **argv);
/// What is typed to give a command.
QString commandName();

enum class Stream { Output, Error };
bool isTerminal(Stream stream);
/// As UTF-8, unless a terminal needs something else. False if it could not be written.
bool writeTo(Stream stream, const QString &text);

/// False if there is no display. Call it before the application is made.
bool prepareDisplay();
bool usesDesktopFont();
/// Where new games go.
QString gamesFolder();

/// Waits until what has been written would outlast a power cut.
bool syncToDisk(QFileDevice &file);
/// Whether some program has the file open in a way that keeps it from being replaced.
bool isHeld(const QString &path);

struct Decoded {
    enum class Fault { None, NoSuchEncoding, NotInThatEncoding };
    QString text;
    Fault fault = Fault::None;
};
Decoded decoded(const QByteArray &bytes, const QByteArray &encoding);

} // namespace scoutmaster
