#include "app/files/files.h"

#include "app/files/pictures.h"
#include "app/files/streaming.h"
#include "app/platform/platform.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/country/country.h"
#include "core/storage/imports/gzip.h"
#include "core/storage/periodfile.h"
#include "core/storage/profilefile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "ui/common/text/generatednames.h"
#include "ui/common/text/wording.h"

#include <QDir>
#include <QFileInfo>
#include <QStringConverter>

namespace scoutmaster {
namespace {

template <class Read>
auto readWith(const QString &path, std::size_t mostBytes, Read read)
{
    return naming(path, [&] { return read(readText(path, mostBytes)); });
}

FileError overLimit(const QString &path, std::size_t mostBytes)
{
    return FileError(
        Text::tr("%1 is larger than the limit of %2 MB.").arg(path, number(static_cast<int>(mostBytes >> 20))));
}

/// A byte-order mark says more than the player can: he may have named one encoding for two files.
std::string textOf(const QString &path, const QByteArray &bytes, const QString &named)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const QString encoding = marked ? QStringConverter::nameForEncoding(*marked) : named.isEmpty() ? "UTF-8" : named;
    const auto [text, fault] = decoded(bytes, encoding.toUtf8());
    if (fault == Decoded::Fault::NoSuchEncoding)
        throw FileError(Text::tr("%1 cannot be read: there is no encoding called %2.").arg(path, encoding));
    if (fault == Decoded::Fault::NotInThatEncoding)
        throw FileError(
            Text::tr(
                "%1 is not %2 text. Save it again as UTF-8, or for a roster choose its encoding (on the command line, --encoding windows-1252).")
                .arg(path, encoding));
    return text.toStdString();
}

/// nullptr if the map has none, or has lost it.
const PictureFile *pictureAtHand(const Map &map)
{
    return map.picture && map.picture->isAtHand() ? map.picture->file.get() : nullptr;
}

std::shared_ptr<const Scenario> withPictureBeside(const QString &path, std::shared_ptr<const Scenario> scenario)
{
    if (!scenario->map.picture)
        return scenario;
    try {
        return withPictureFile(*scenario,
                               readPictureFile(QFileInfo(path).dir().filePath(qs(scenario->map.picture->name))).file);
    } catch (const FileError &) {
        // It plays as well without, and missingPictureNotice() will say so.
        return scenario;
    }
}

} // namespace

void openToRead(QFile &file, std::size_t mostBytes)
{
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(file.fileName(), QFileInfo(file).isDir() ? Text::tr("it is a folder") : file.errorString());
    if (file.size() > static_cast<qint64>(mostBytes))
        throw overLimit(file.fileName(), mostBytes);
}

QByteArray readBytes(const QString &path, std::size_t mostBytes)
{
    QFile file(path);
    openToRead(file, mostBytes);
    // A pipe has no size until it is read.
    const auto most = static_cast<qint64>(mostBytes);
    QByteArray bytes = file.read(file.size() > 0 ? file.size() : most + 1);
    if (bytes.size() > most)
        throw overLimit(path, mostBytes);
    return bytes;
}

std::string readText(const QString &path, std::size_t mostBytes)
{
    return textOf(path, readBytes(path, mostBytes), {});
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    streamFile(path, [&](QIODevice &file) { file.write(bytes); });
}

FileError errorIn(const QString &path, const InputError &error)
{
    return FileError(error.line() > 0
                         ? Text::tr("%1, line %2: %3").arg(path, QString::number(error.line()), errorText(error))
                         : Text::tr("%1: %2").arg(path, errorText(error)),
                     dynamic_cast<const NewerFormat *>(&error) != nullptr);
}

Game readGame(const QString &path)
{
    // As bytes, since a crash may have cut its last line in the middle of a letter.
    const QByteArray bytes = readBytes(path, limits::saveBytes);
    const std::string text = QStringConverter::encodingForData(bytes) ? textOf(path, bytes, {}) : bytes.toStdString();
    return naming(path, [&] { return Game(readSave(isGzip(text) ? unpackedDispatch(text) : text, pictureOfSave)); });
}

std::string gameText(const QString &path, const GameRecord &record)
{
    const PictureFile *picture = pictureAtHand(record.state.board.map());
    const std::string base64 = picture ? QByteArray::fromStdString(picture->bytes).toBase64().toStdString() : "";
    return naming(path, [&] { return saveText(record, base64); });
}

void writeGame(const QString &path, const GameRecord &record)
{
    replaceSave(path, gameText(path, record));
}

std::shared_ptr<const Scenario> findScenario(const QString &nameOrPath)
{
    if (auto bundled = bundledScenario(nameOrPath.toStdString()))
        return bundled;
    if (const auto country = naming(nameOrPath, [&] { return countryNamed(nameOrPath.toStdString()); }))
        return keyword(country->period).ends_with(".toml")
                   ? readWith(qs(country->period), limits::textBytes,
                              [&](const std::string &text) {
                                  return countryInHisLanguage(*country, text.empty() ? "\n" : text);
                              })
                   : countryInHisLanguage(*country);
    if (!QFileInfo::exists(nameOrPath))
        throw FileError(Text::tr("%1 is neither a file nor a bundled scenario (%2), nor country:SEED.")
                            .arg(nameOrPath, qs(listed(bundledScenarioNames()))));
    return withPictureBeside(nameOrPath, readWith(nameOrPath, limits::textBytes, readScenario));
}

std::shared_ptr<const Scenario> readDraftFile(const QString &path)
{
    return withPictureBeside(path, readWith(path, limits::textBytes, readDraft));
}

void writeDraftFile(const QString &path, Scenario scenario)
{
    const PictureFile *picture = pictureAtHand(scenario.map);
    if (picture)
        scenario.map.picture->name = pictureNameFor(path, *picture).toStdString();
    const std::string text = scenarioText(scenario);
    try {
        readDraft(text);
    } catch (const InputError &error) {
        throw FileError(Text::tr("%1 cannot be written. %2").arg(path, errorText(error)));
    }
    if (picture)
        writeFile(QFileInfo(path).dir().filePath(qs(scenario.map.picture->name)),
                  QByteArray::fromStdString(picture->bytes));
    writeFile(path, QByteArray::fromStdString(text));
}

std::shared_ptr<const Rules> readRulesFile(const QString &path, const std::shared_ptr<const Rules> &under)
{
    // An empty file is a failed export, and must not pass for no change.
    return readWith(path, limits::textBytes,
                    [&](const std::string &text) { return layOver(under, text.empty() ? "\n" : text); });
}

std::vector<Worksheet> readWorksheets(const QString &path, const QString &encoding)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "xls")
        throw FileError(
            Text::tr("%1 is in Excel's old format. Save it as .xlsx, or copy and paste its cells.").arg(path));
    const bool saysWorkbook = ending == "xlsx" || ending == "xlsm" || ending == "ods";
    const QByteArray bytes = readBytes(path, saysWorkbook ? limits::unpackedBytes : limits::rosterBytes);
    if (const std::string_view contents(bytes.constData(), bytes.size()); saysWorkbook || isWorkbook(contents))
        return naming(path, [&] { return readWorkbook(contents); });
    return {{.csv = textOf(path, bytes, encoding)}};
}

TableProfile findProfile(const QString &nameOrPath)
{
    for (const auto &[name, profile] : bundledProfiles())
        if (name == keyword(nameOrPath.toStdString()))
            return profile;
    return readWith(nameOrPath, limits::textBytes, readProfile);
}

std::shared_ptr<const Period> findPeriod(const QString &nameOrPath)
{
    const std::string_view bundled = periodText(keyword(nameOrPath.toStdString()));
    return bundled.empty() ? readWith(nameOrPath, limits::textBytes, readPeriod) : readPeriod(bundled);
}

} // namespace scoutmaster
