// The review's pictures, for the window and for paper.
#pragma once

#include "core/session/review.h"

#include "ui/common/art/figure.h"
#include "ui/views/map/mapsheet.h"

namespace scoutmaster {

/// What marchesFigure() puts over the land.
void paintMarches(QPainter &painter, const Review &review, const MapSheet &sheet, const Camera &camera,
                  const QRectF &exposed);
/// The map as it now stands, with every march and battle of the campaign.
Figure marchesFigure(const Review &review, int width);

/// A bar for each face against the count that fair dice would give. On a clear ground.
Figure facesFigure(const DiceTally &tally, Side side, QSize size);

} // namespace scoutmaster
