#pragma once

#include "app/files/safekeeping.h"
#include "core/storage/savewriter.h"

namespace scoutmaster {

/// A save for the length of a sitting. Each change is a line added to its end, so that the file is whole at every
/// moment and an answer costs the same however long the game has grown. All but the destructor throw FileError.
class OpenSave
{
public:
    explicit OpenSave(const QString &path);
    OpenSave(const OpenSave &) = delete;
    OpenSave &operator=(const OpenSave &) = delete;
    /// Leaves the file as one JSON object, if it can.
    ~OpenSave();

    const QString &path() const { return m_path; }
    /// Begins with the game that was read from the file. A failure here costs only time at the first change.
    void takeUp(const GameRecord &record);
    /// Begins with another game than the file has, if it has any.
    void replaceWith(const GameRecord &record);
    void write(const GameRecord &record);

private:
    /// A lock that could not be made, as on a full disk, is tried again before each write.
    void insistOnLock();
    void writeAnew(SavedGame game);
    void startFrom(SavedGame game);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<SavedGame> m_saved; ///< What the file holds, if that is known.
    qint64 m_length = 0;
    bool m_hasLines = false;
    bool m_monthHasTurned = false;
};

} // namespace scoutmaster
