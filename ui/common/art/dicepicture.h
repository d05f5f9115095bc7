#pragma once

#include "core/base/umpire/entry.h"

#include <QImage>

namespace scoutmaster {

/// The faces side by side, in the colour of whoever rolled them. It is drawn at twice `side` for sharpness.
QImage dicePicture(const std::vector<int> &faces, int sides, Roller roller, int side);

} // namespace scoutmaster
