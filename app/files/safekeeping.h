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

constexpr int keptGenerations = 3;
/// Makes the save as it stands the newest earlier copy. A failure costs no older one, and is not reported.
void keepGeneration(const QString &path);
/// Those that exist, the newest first.
QStringList generationsOf(const QString &path);

} // namespace scoutmaster
