#include "app/files/opensave.h"

#include "app/files/files.h"

#include <QFileInfo>

namespace scoutmaster {
namespace {

SavedGame savedAs(const QString &path, const GameRecord &record)
{
    return naming(path, [&] { return SavedGame(record); });
}

} // namespace

OpenSave::OpenSave(const QString &path) : m_path(QFileInfo(path).absoluteFilePath()), m_lock(lockSave(path)) {}

OpenSave::~OpenSave()
{
    if (!m_saved)
        return;
    retireMonthCopy(m_path, m_monthHasTurned);
    try {
        if (m_hasLines)
            writeGame(m_path, m_saved->record());
    } catch (const FileError &) {
        // It opens as well with its lines.
        return;
    }
}

void OpenSave::takeUp(const GameRecord &record)
{
    m_saved.reset();
    try {
        insistOnLock();
        keepGeneration(m_path);
        if (holds(m_path, gameText(m_path, record)))
            startFrom(savedAs(m_path, record));
        // An earlier release may have left the picture out, or its camera's data in.
        else if (const auto &picture = record.state.board.map().picture; picture && picture->isAtHand())
            writeAnew(savedAs(m_path, record));
    } catch (const FileError &) {
        // The first change will say so. Until then the file is as it was.
        return;
    }
}

void OpenSave::replaceWith(const GameRecord &record)
{
    insistOnLock();
    keepGeneration(m_path);
    writeAnew(savedAs(m_path, record));
}

void OpenSave::write(const GameRecord &record)
{
    insistOnLock();
    SavedGame game = savedAs(m_path, record);
    const std::optional<std::string> line =
        m_saved ? naming(m_path, [&] { return game.changesSince(*m_saved); }) : std::nullopt;
    if (line && record.state.board.month != m_saved->record().state.board.month) {
        extendMonthCopy(m_path);
        m_monthHasTurned = true;
    }
    if (line && appendToSave(m_path, m_length, *line)) {
        m_length += std::ssize(*line);
        m_hasLines = m_hasLines || !line->empty();
        m_saved = std::move(game);
    } else {
        writeAnew(std::move(game));
    }
}

void OpenSave::insistOnLock()
{
    if (!m_lock->isLocked())
        m_lock = lockSave(m_path);
}

void OpenSave::writeAnew(SavedGame game)
{
    writeGame(m_path, game.record());
    startFrom(std::move(game));
}

void OpenSave::startFrom(SavedGame game)
{
    m_saved = std::move(game);
    m_length = QFileInfo(m_path).size();
    m_hasLines = false;
    m_monthHasTurned = false;
    beginMonthCopy(m_path);
}

} // namespace scoutmaster
