#pragma once

#include "core/battle/battle.h"
#include "ui/views/map/camera.h"

#include <QColor>

class QPainter;

namespace scoutmaster {

/// A broad arrow that swells from its tail. Measures are in pixels.
void drawMarchArrow(QPainter &painter, QPointF from, QPointF tip, double width, const QColor &colour,
                    bool flight = false);
/// For each regiment that has gone far since then: its former place in outline, and an arrow.
void paintMarches(QPainter &painter, const Battle &then, const Battle &now, const Camera &camera);
/// An arrow after each crowd, from where it left its ranks. That of fugitives is hollow.
void paintFlights(QPainter &painter, const Battle &battle, const Camera &camera, bool evenOffTheField);

} // namespace scoutmaster
