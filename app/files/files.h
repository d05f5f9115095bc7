// Reading and writing the player's files. Everything here throws FileError, naming the file and the cause.
#pragma once

#include "app/files/safekeeping.h"
#include "core/base/inputerror.h"
#include "core/battle/tabletop/profile.h"
#include "ui/common/document/gamestore.h"

#include <QFile>

namespace scoutmaster {

void openToRead(QFile &file, std::size_t mostBytes);
QByteArray readBytes(const QString &path, std::size_t mostBytes);
/// As UTF-8, from UTF-8 or from UTF-16 with its byte-order mark.
std::string readText(const QString &path, std::size_t mostBytes);
/// All or nothing: a failure leaves the earlier file as it was.
void writeFile(const QString &path, const QByteArray &bytes);

FileError errorIn(const QString &path, const InputError &error);

/// Puts the file's name to whatever the core objects to.
auto naming(const QString &path, const auto &work)
{
    try {
        return work();
    } catch (const InputError &error) {
        throw errorIn(path, error);
    }
}

/// A save or a dispatch.
Game readGame(const QString &path);
/// All that the save of this name would hold, the map's picture too.
std::string gameText(const QString &path, const GameRecord &record);
void writeGame(const QString &path, const GameRecord &record);
/// A bundled scenario's name, a generated country's, or a file.
std::shared_ptr<const Scenario> findScenario(const QString &nameOrPath);
std::shared_ptr<const Scenario> readDraftFile(const QString &path);
/// With its picture beside it. It refuses to write what could not be read again.
void writeDraftFile(const QString &path, Scenario scenario);
std::shared_ptr<const Rules> readRulesFile(const QString &path, const std::shared_ptr<const Rules> &under);

std::vector<Worksheet> readWorksheets(const QString &path, const QString &encoding);
/// Each is a bundled one's name, or a file.
TableProfile findProfile(const QString &nameOrPath);
std::shared_ptr<const Period> findPeriod(const QString &nameOrPath);

} // namespace scoutmaster
