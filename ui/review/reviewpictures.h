// The review's pictures, for the window and for paper.
#pragma once

#include "core/session/review.h"

#include <QImage>

namespace scoutmaster {

/// The map as it now stands, with every march and battle of the campaign.
QImage marchesPicture(const Review &review, int width);

/// A bar for each face against the count that fair dice would give. On a clear ground, at twice `size`.
QImage facesPicture(const DiceTally &tally, Side side, QSize size);

} // namespace scoutmaster
