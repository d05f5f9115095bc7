#include "app/platform/platform.h"

#include <QFileDevice>
#include <QStandardPaths>
#include <QStringDecoder>
#include <algorithm>
#include <array>
#include <iostream>
#include <span>
#include <unistd.h>

namespace scoutmaster {

QStringList argumentsOf(int argc, char **argv)
{
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments << QString::fromUtf8(argument);
    return arguments;
}

QString commandName()
{
    return "scoutmaster";
}

bool isTerminal(Stream stream)
{
    return isatty(stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool writeTo(Stream stream, const QString &text)
{
    return ((stream == Stream::Output ? std::cout : std::cerr) << text.toStdString() << std::flush).good();
}

bool prepareDisplay()
{
    return QSysInfo::kernelType() == "darwin"
           || std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                  [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

bool usesDesktopFont()
{
    return true;
}

QString gamesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scoutmaster/games";
}

bool syncToDisk(QFileDevice &file)
{
    return file.flush() && fsync(file.handle()) == 0;
}

bool isHeld(const QString &)
{
    return false;
}

Decoded decoded(const QByteArray &bytes, const QByteArray &encoding)
{
    QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return {{}, Decoded::Fault::NoSuchEncoding};
    const QString text = decoder(bytes);
    return {text, decoder.hasError() ? Decoded::Fault::NotInThatEncoding : Decoded::Fault::None};
}

} // namespace scoutmaster
