// Small pictures for the editor. Each is on paper, so that its ink shows in either theme.
#pragma once

#include "core/map/map.h"

#include <QIcon>

namespace scoutmaster {

/// By the tool's name.
QIcon toolIcon(const QString &name);
QIcon terrainIcon(Terrain terrain);
QIcon layoutIcon(HexLayout layout);
/// A cross for what stops play, and a mark of warning for what does not.
QIcon problemIcon(bool stopsPlay);

} // namespace scoutmaster
