// The battlefield as a period plan. The sector view, the briefing and the battle share it.
#pragma once

#include "ui/views/field/scenery.h"

namespace scoutmaster {

/// In squares.
QRectF boxOf(Sector sector);
/// How much of what is already drawn a label in this box would hide.
double areaCovered(const QRectF &box, const QList<QRectF> &taken);

/// A field, and the country round it, which is paler and has no part in the game.
class FieldPicture
{
public:
    /// `roads` are the three of an encounter. The country is slow to engrave, so it has only that part which is `seen`,
    /// in squares. Whichever part that is, it is the same country.
    FieldPicture(std::vector<Item> items, Square size, bool roads, const QRectF &seen);
    /// With all the country that there is.
    FieldPicture(std::vector<Item> items, Square size, bool roads);

    bool covers(const QRectF &seen) const;

    /// Fills these pixels. The camera's unit is one square.
    void paint(QPainter &painter, const Camera &camera, const QRectF &pixels) const;

private:
    QRectF m_field;
    QRectF m_land;
    Engraving m_plate;
};

/// Items alone, over whatever is there.
void paintItems(QPainter &painter, const Camera &camera, const std::vector<Item> &items);
void paintGrid(QPainter &painter, const Camera &camera, Square size);
void paintSectorLines(QPainter &painter, const Camera &camera);

} // namespace scoutmaster
