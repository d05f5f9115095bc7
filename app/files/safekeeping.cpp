#include "app/files/safekeeping.h"

#include "app/files/streaming.h"
#include "core/base/limits.h"
#include "ui/document/gamestore.h"
#include "ui/text/wording.h"

#include <QDir>
#include <cerrno>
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

std::filesystem::path nativePathOf(const QString &path)
{
    return QFile::encodeName(path).constData();
}

/// Unlike QFile::rename(), this replaces a file, and in one step.
std::error_code moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(nativePathOf(from), nativePathOf(to), error);
    return error;
}

/// Empty if it reached the disk, or else the cause.
QString writeUnfinished(const QString &path, std::string_view text)
{
    if (QString cause = writeWhole(unfinishedPathOf(path), text); !cause.isEmpty())
        return cause;
    if (QFile::exists(path))
        QFile::setPermissions(unfinishedPathOf(path), QFile::permissions(path));
    return {};
}

QString generationOf(const QString &path, int age)
{
    return realPathOf(path) + '.' + QString::number(age);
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
        throw FileError(Text::tr("%1 cannot be written: %2.").arg(path, cause));
    };
    if (const QFileInfo save(path); save.exists() && (!save.isFile() || !save.isWritable()))
        refuse(qt_error_string(save.isDir() ? EISDIR : EACCES));
    // Or a save that opens would give way to one that does not.
    if (text.size() > limits::saveBytes)
        refuse(Text::tr("the game has grown past the limit of %1 MB").arg(limits::saveBytes >> 20));
    if (const QString cause = writeUnfinished(path, text); !cause.isEmpty())
        refuse(cause);
    if (const std::error_code error = moveOver(unfinishedPathOf(path), realPathOf(path)))
        refuse(qt_error_string(error.value()));
}

void keepGeneration(const QString &path)
{
    // After a failed write the newest copy is still the save itself, and another would only push out an older one.
    std::error_code noCopy;
    if (const QFileInfo save(path);
        !save.isFile() || save.size() == 0
        || std::filesystem::equivalent(nativePathOf(path), nativePathOf(generationOf(path, 1)), noCopy))
        return;
    // The save is about to be replaced, not changed, so a second name for it will do. A memory stick has none.
    std::error_code noLink;
    std::filesystem::create_hard_link(nativePathOf(realPathOf(path)), nativePathOf(unfinishedPathOf(path)), noLink);
    if (QFile save(path);
        noLink && (!save.open(QIODevice::ReadOnly) || !writeUnfinished(path, save.readAll().toStdString()).isEmpty()))
        return;
    for (int age = keptGenerations; age > 1; --age)
        std::ignore = moveOver(generationOf(path, age - 1), generationOf(path, age));
    std::ignore = moveOver(unfinishedPathOf(path), generationOf(path, 1));
}

QStringList generationsOf(const QString &path)
{
    QStringList copies;
    for (int age = 1; age <= keptGenerations; ++age)
        if (QFile::exists(generationOf(path, age)))
            copies << generationOf(path, age);
    return copies;
}

} // namespace scoutmaster
