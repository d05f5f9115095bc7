#include "app/files/gamefiles.h"

#include "core/base/limits.h"
#include "ui/text/wording.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

namespace scoutmaster {

LastGame GameFiles::lastGame(const QString &path) const
{
    const bool interrupted = wasAbandoned(path);
    try {
        return {readGame(path), interrupted};
    } catch (const FileError &error) {
        if (error.isOfNewerVersion())
            throw;
        for (const QString &copy : generationsOf(path)) {
            try {
                return {readGame(copy), interrupted, copy};
            } catch (const FileError &) {
                continue;
            }
        }
        throw;
    }
}

void GameFiles::restore(const QString &path, const QString &earlierCopy) const
{
    if (m_writing.valid())
        m_writing.wait();
    const auto lock = lockFor(path);
    const Game game = readGame(earlierCopy);
    QFile damaged(path);
    openToRead(damaged, limits::saveBytes);
    writeFile(path + ".damaged", damaged.readAll());
    writeGame(path, game.record());
}

std::shared_ptr<const Scenario> GameFiles::scenario(const QString &nameOrPath) const
{
    auto found = findScenario(nameOrPath);
    noticeMissingPicture(*found);
    return found;
}

Game GameFiles::open(const QString &path)
{
    finishFile();
    auto lock = lockFor(path);
    try {
        Game game = readGame(path);
        adopt(path, std::move(lock));
        prepareWriter(game.record());
        noticeMissingPicture(*game.view().board.scenario);
        return game;
    } catch (const FileError &error) {
        const QStringList copies = generationsOf(path);
        if (copies.isEmpty() || error.isOfNewerVersion())
            throw;
        throw FileError(Text::tr("%1\n\nAn earlier copy of the game is kept as %2.").arg(error.what(), copies.front()));
    }
}

void GameFiles::begin(const GameRecord &record)
{
    static const QRegularExpression unsafe("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    finishFile();
    QDir().mkpath(m_folder);
    const QString stem = m_folder + '/' + qs(record.state.board.scenario->name).left(40).toLower().replace(unsafe, "-")
                         + '-' + QDate::currentDate().toString(Qt::ISODate);
    QString path = stem + ".scoutmaster";
    for (int copy = 2; QFile::exists(path) || QFile::exists(path + ".lock"); ++copy)
        path = stem + '-' + QString::number(copy) + ".scoutmaster";
    adopt(path, lockFor(path));
    autosave(record);
}

void GameFiles::saveAs(const QString &path, const GameRecord &record)
{
    finishFile();
    auto lock = lockFor(path);
    if (lock)
        keepGeneration(path);
    else
        insistOnLock();
    writeGame(path, record);
    adopt(path, std::move(lock));
    prepareWriter(record);
}

void GameFiles::autosave(const GameRecord &record)
{
    // One write at a time, so that the file is never more than one answer behind.
    waitForWriting();
    const bool newGeneration = std::exchange(m_monthKept, record.state.board.month) != record.state.board.month;
    if (const auto &picture = record.state.board.map().picture; picture && picture->isAtHand())
        m_withoutPicture = record;
    m_writing = std::async(std::launch::async, [this, path = m_path, record, newGeneration] {
        QString failure;
        try {
            insistOnLock();
            if (newGeneration)
                keepGeneration(path);
            writeAutosave(path, record, m_writer);
        } catch (const FileError &error) {
            failure = error.what();
        }
        emit saved(failure);
        return failure.isEmpty();
    });
}

void GameFiles::release()
{
    finishFile();
    m_lock.reset();
}

void GameFiles::prepareWriter(const GameRecord &record)
{
    m_writing = std::async(std::launch::async, [this, record] {
        try {
            m_writer.text(record);
        } catch (const InputError &) {
            // The first autosave will say so. Until then the file is as it was.
            return true;
        }
        return true;
    });
}

void GameFiles::insistOnLock()
{
    if (m_lock && !m_lock->isLocked())
        m_lock = lockSave(m_path);
}

bool GameFiles::waitForWriting()
{
    if (m_writing.valid())
        m_safe = m_writing.get();
    return m_safe;
}

bool GameFiles::finishFile()
{
    waitForWriting();
    if (const std::optional<GameRecord> record = std::exchange(m_withoutPicture, std::nullopt)) {
        try {
            insistOnLock();
            writeGame(m_path, *record);
            m_safe = true;
        } catch (const FileError &error) {
            if (m_safe)
                emit notice(Text::tr("The game is saved, but will show its picture only on this computer. %1")
                                .arg(error.what()));
        }
    }
    return m_safe;
}

void GameFiles::noticeMissingPicture(const Scenario &scenario) const
{
    if (const QString text = missingPictureNotice(scenario); !text.isEmpty())
        emit notice(text);
}

std::unique_ptr<QLockFile> GameFiles::lockFor(const QString &path) const
{
    return m_lock && QFileInfo(path) == QFileInfo(m_path) && (QFile::exists(path) || path == m_path) ? nullptr
                                                                                                     : lockSave(path);
}

void GameFiles::adopt(const QString &path, std::unique_ptr<QLockFile> lock)
{
    if (lock) {
        m_lock = std::move(lock);
        m_monthKept.reset();
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_safe = true;
}

} // namespace scoutmaster
