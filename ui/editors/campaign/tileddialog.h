#pragma once

#include "ui/common/document/gamestore.h"

#include <functional>

class QWidget;

namespace scoutmaster {

/// Asks what terrain each tile of a Tiled map is, and hands on the map. Throws FileError.
void importTiledMap(const GameStore &store, const QString &path, QWidget *parent,
                    const std::function<void(const Map &)> &take);

} // namespace scoutmaster
