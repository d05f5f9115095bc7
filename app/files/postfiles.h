// Dispatches and orders on disk. Everything here throws FileError, naming the file and the cause.
#pragma once

#include "core/post/audit.h"

#include <QStringList>

namespace scoutmaster {

/// Into this folder, which is made if need be. It gives the file's path.
QString writeDispatch(const QString &folder, const GameRecord &dispatch);

// By its name or its first bytes, sound or not.
bool isDispatchFile(const QString &path);
bool isOrdersFile(const QString &path);

WrittenOrders readOrdersFile(const QString &path);
void writeOrdersFile(const QString &path, const WrittenOrders &orders);

/// It must be a dispatch, or orders, of this game.
void addKeptFile(KeptPost &kept, const QString &path, const std::string &game);

} // namespace scoutmaster
