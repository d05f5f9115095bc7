#include "app/files/safekeeping.h"

#include "app/files/streaming.h"
#include "app/platform/platform.h"
#include "core/base/limits.h"
#include "ui/common/document/gamestore.h"
#include "ui/common/text/wording.h"

#include <QDir>
#include <QThread>
#include <filesystem>

namespace scoutmaster {
namespace {

/// The file itself, by whatever link it was reached.
QString realPathOf(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

QString lockPathOf(const QString &path)
{
    return realPathOf(path) + ".lock";
}

/// A save is written under this name first. QSaveFile's own is the save's and any six letters, so that what a kill
/// leaves could not be told from a player's "game.scoutmaster.backup".
QString unfinishedPathOf(const QString &path)
{
    return realPathOf(path) + ".unfinished";
}

void removeUnfinished(const QString &path)
{
    const QFileInfo unfinished(unfinishedPathOf(path));
    QDir folder = unfinished.dir();
    for (const QString &name : folder.entryList(QDir::Files | QDir::Hidden, QDir::Unsorted))
        if (name.startsWith(unfinished.fileName()))
            folder.remove(name);
}

/// Unlike QFile::rename(), this replaces a file, and in one step.
std::error_code moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    for (int tries = 1;; ++tries) {
        std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
        // A virus scanner or a synchroniser holds a changed file for a moment.
        if (!error || tries == 10 || !(isHeld(from) || isHeld(to)))
            return error;
        QThread::msleep(30);
    }
}

/// Empty if it reached the disk, or else the cause.
QString writeUnfinished(const QString &path, QByteArrayView text)
{
    if (QString cause = writeWhole(unfinishedPathOf(path), text); !cause.isEmpty())
        return cause;
    if (QFile::exists(path))
        QFile::setPermissions(unfinishedPathOf(path), QFile::permissions(path));
    return {};
}

QString generationOf(const QString &path, int period)
{
    return realPathOf(path) + '.' + QString::number(period);
}

QString monthCopyOf(const QString &path)
{
    return realPathOf(path) + ".month";
}

/// Empty if it cannot be read.
QByteArray bytesOf(const QString &path, qint64 from = 0)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.seek(from) ? file.readAll()
                                                                                         : QByteArray();
}

void makeNewestGeneration(const QString &path, const QString &copy)
{
    for (int period = keptGenerations; period > 1; --period)
        std::ignore = moveOver(generationOf(path, period - 1), generationOf(path, period));
    std::ignore = moveOver(copy, generationOf(path, 1));
}

} // namespace

std::unique_ptr<QLockFile> lockSave(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(lockPathOf(path));
    // A game may be open for hours. Only a lock whose program has died is stale.
    lock->setStaleLockTime(0);
    // A power cut can leave the lock empty or full of NULs, naming no program. One that is still held cannot be
    // removed.
    if (!lock->getLockInfo(nullptr, nullptr, nullptr))
        lock->removeStaleLockFile();
    if (lock->tryLock())
        removeUnfinished(path);
    else if (lock->error() == QLockFile::LockFailedError)
        throw FileError(Text::tr("%1 is open in another Scoutmaster. Close it there first.").arg(path));
    return lock;
}

bool wasAbandoned(const QString &path)
{
    try {
        return QFile::exists(lockPathOf(path)) && lockSave(path)->isLocked();
    } catch (const FileError &) {
        return false;
    }
}

void replaceSave(const QString &path, std::string_view text)
{
    const auto refuse = [&](const QString &cause) {
        QFile::remove(unfinishedPathOf(path));
        throw cannotWrite(path, cause);
    };
    if (const QFileInfo save(path); save.exists() && (!save.isFile() || !save.isWritable()))
        refuse(save.isDir() ? Text::tr("it is a folder") : Text::tr("it is read-only"));
    // Or a save that opens would give way to one that does not.
    if (text.size() > limits::saveBytes)
        refuse(Text::tr("the game has grown past the limit of %1 MB").arg(limits::saveBytes >> 20));
    if (const QString cause = writeUnfinished(path, text); !cause.isEmpty())
        refuse(cause);
    if (const std::error_code error = moveOver(unfinishedPathOf(path), realPathOf(path)))
        refuse(QString::fromLocal8Bit(error.message()));
}

bool appendToSave(const QString &path, qint64 length, std::string_view line)
{
    QFile file(path);
    if (length + line.size() > limits::saveBytes
        || !file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered) || file.size() != length)
        return false;
    if (line.empty() || (file.write(line.data(), line.size()) == std::ssize(line) && syncToDisk(file)))
        return true;
    file.resize(length);
    return false;
}

bool holds(const QString &path, std::string_view text)
{
    return QFileInfo(path).size() == std::ssize(text) && bytesOf(path) == QByteArrayView(text);
}

void keepGeneration(const QString &path)
{
    const QByteArray save = bytesOf(path);
    if (save.isEmpty())
        return;
    if (!holds(generationOf(path, 1), {save.begin(), save.end()})) {
        if (!writeUnfinished(path, save).isEmpty())
            return;
        makeNewestGeneration(path, unfinishedPathOf(path));
    }
    // One that a crash has left is older.
    QFile::remove(monthCopyOf(path));
}

void beginMonthCopy(const QString &path)
{
    if (!writeUnfinished(path, bytesOf(path)).isEmpty() || moveOver(unfinishedPathOf(path), monthCopyOf(path)))
        QFile::remove(monthCopyOf(path));
}

void extendMonthCopy(const QString &path)
{
    const qint64 length = QFileInfo(monthCopyOf(path)).size();
    if (length > 0)
        appendToSave(monthCopyOf(path), length, bytesOf(path, length).toStdString());
}

void retireMonthCopy(const QString &path, bool keep)
{
    if (keep && QFile::exists(monthCopyOf(path)))
        makeNewestGeneration(path, monthCopyOf(path));
    else
        QFile::remove(monthCopyOf(path));
}

QStringList generationsOf(const QString &path)
{
    QStringList copies;
    if (QFile::exists(monthCopyOf(path)))
        copies << monthCopyOf(path);
    for (int period = 1; period <= keptGenerations; ++period)
        if (QFile::exists(generationOf(path, period)))
            copies << generationOf(path, period);
    return copies;
}

} // namespace scoutmaster
