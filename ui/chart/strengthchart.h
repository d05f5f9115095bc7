#pragma once

#include "core/session/review.h"

#include <QImage>

namespace scoutmaster {

/// The player's men month by month, his estimate of each host, and the truths that battles showed.
/// Dark on a clear ground, at twice `size`.
QImage strengthsPicture(const Review &review, QSize size);

} // namespace scoutmaster
