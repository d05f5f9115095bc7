// Dispatches and orders on disk. Everything here throws FileError, naming the file and the cause.
#pragma once

#include "core/post/audit.h"

#include <QStringList>

namespace scoutmaster {

/// Into this folder, which is made if need be. It gives the file's path.
QString writeDispatch(const QString &folder, const GameRecord &dispatch);

/// By its name or its first line, sound or not.
bool isOrdersFile(const QString &path);
WrittenOrders readOrdersFile(const QString &path);
void writeOrdersFile(const QString &path, const WrittenOrders &orders);

/// Each must be a dispatch, or orders, of this game.
KeptPost readKeptPost(const QStringList &paths, const std::string &game);

} // namespace scoutmaster
