#include "app/platform/platform.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#include <span>

namespace scoutmaster {
namespace {

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// Windows knows its encodings by number, and this Qt only Unicode's by name. 0 if there is none.
UINT codePageOf(const QString &encoding)
{
    static const QHash<QString, UINT> named{
        {"macintosh", 10000}, {"shiftjis", 932},  {"eucjp", 20932}, {"koi8r", 20866}, {"koi8u", 21866}, {"gbk", 936},
        {"gb2312", 936},      {"gb18030", 54936}, {"big5", 950},    {"euckr", 949},   {"latin2", 28592}};
    static const QRegularExpression numbered(R"(^(?:windows|cp|ibm|(iso8859))(\d+)$)");
    const QString name = encoding.toLower().remove('-').remove('_');
    const QRegularExpressionMatch match = numbered.match(name);
    return named.value(name, (match.hasCaptured(1) ? 28590 : 0) + match.captured(2).toUInt());
}

} // namespace

QStringList argumentsOf(int, char **)
{
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (const wchar_t *word : std::span(words, count))
        arguments << QString::fromWCharArray(word);
    LocalFree(words);
    return arguments;
}

QString commandName()
{
    return "scoutmaster-cli";
}

bool isTerminal(Stream stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode);
}

bool writeTo(Stream stream, const QString &text)
{
    DWORD written = 0;
    if (isTerminal(stream))
        return WriteConsoleW(handleOf(stream), text.utf16(), text.size(), &written, nullptr);
    const QByteArray bytes = text.toUtf8();
    return WriteFile(handleOf(stream), bytes.constData(), bytes.size(), &written, nullptr) && written == bytes.size();
}

bool prepareDisplay()
{
    // Linux measures text with FreeType, and a page should break at the same words.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    return true;
}

bool usesDesktopFont()
{
    // It is made for another engine than FreeType, which may not even find its bold.
    return false;
}

QString gamesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Scoutmaster";
}

bool syncToDisk(QFileDevice &file)
{
    return file.flush() && _commit(file.handle()) == 0;
}

bool isHeld(const QString &path)
{
    const HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ, 0, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

Decoded decoded(const QByteArray &bytes, const QByteArray &encoding)
{
    using enum Decoded::Fault;
    if (QStringDecoder unicode(encoding.constData(), QStringConverter::Flag::Stateless); unicode.isValid()) {
        const QString text = unicode(bytes);
        return {text, unicode.hasError() ? NotInThatEncoding : None};
    }
    const UINT page = codePageOf(encoding);
    if (page == 0 || !IsValidCodePage(page))
        return {{}, NoSuchEncoding};
    std::wstring text(bytes.size(), 0);
    text.resize(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.constData(), bytes.size(), text.data(), text.size()));
    return {QString::fromStdWString(text), text.empty() && !bytes.isEmpty() ? NotInThatEncoding : None};
}

} // namespace scoutmaster
