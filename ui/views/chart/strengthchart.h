#pragma once

#include "core/session/review.h"

#include "ui/common/art/figure.h"

namespace scoutmaster {

/// The player's men month by month, his estimate of each host, and the truths that battles showed.
/// Dark on a clear ground.
Figure strengthsFigure(const Review &review, QSize size);

} // namespace scoutmaster
