// Hills, woods, closes, water and roads, as an engraver would cut them.
#pragma once

#include "core/contact/ground.h"
#include "ui/views/field/engraving.h"

namespace scoutmaster {

/// In squares.
QRectF boxOf(const Item &item);

/// Items that touch their like make one feature, and those that reach the field's edge go on beyond it.
void engraveItems(Engraving &plate, const std::vector<Item> &items, const QRectF &field);
/// Cart ruts, which make no difference to the going.
void engraveTrack(Engraving &plate, const QPolygonF &way);
/// The ridge and furrow of an open field.
void engraveFurlong(Engraving &plate, const QRectF &box, unsigned look);

} // namespace scoutmaster
