// What keeps a save from being lost: its lock, its replacement in one step, and its earlier copies.
#pragma once

#include <QLockFile>
#include <QStringList>
#include <memory>

namespace scoutmaster {

/// Keeps other Scoutmasters from writing this save, and clears away what a killed one left. Throws FileError if
/// another has it. A lock that cannot be made at all, as in a read-only folder, is no reason to refuse: the game can
/// still be read, and a failure to write will show.
std::unique_ptr<QLockFile> lockSave(const QString &path);
/// Whether a Scoutmaster died with this save open. Asking clears the traces.
bool wasAbandoned(const QString &path);

/// All or nothing, for whoever holds the lock. Throws FileError.
void replaceSave(const QString &path, std::string_view text);

/// Adds to a save that has this length, and waits for the disk. False if it cannot, with the file as it was.
bool appendToSave(const QString &path, qint64 length, std::string_view line);
bool holds(const QString &path, std::string_view text);

// No failure to make an earlier copy is reported, and none costs an older one.

constexpr int keptGenerations = 3;
/// Makes the save as it stands the newest earlier copy, unless it is already.
void keepGeneration(const QString &path);
/// While a game is open it has one more copy, which is brought up to date by the lines that it lacks.
void beginMonthCopy(const QString &path);
void extendMonthCopy(const QString &path);
/// At the end of a sitting it becomes the newest of the others, or goes.
void retireMonthCopy(const QString &path, bool keep);
/// Those that exist, the newest first.
QStringList generationsOf(const QString &path);

} // namespace scoutmaster
