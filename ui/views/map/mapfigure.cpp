#include "ui/views/map/mapfigure.h"

#include "ui/common/art/theme.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/piecepainter.h"

#include <QPainter>

namespace scoutmaster {

Figure mapFigure(const Board &board, int width)
{
    const MapSheet sheet(board.scenario);
    const QRect whole({}, sheet.paper.size().scaled(width, 2 * width, Qt::KeepAspectRatio).toSize());
    return Figure::painted(whole.size(), [board, sheet, whole](QPainter &painter) {
        painter.fillRect(whole, ink::paper);
        const Camera camera = Camera::fitting(sheet.paper, whole);
        paintLand(painter, sheet, camera, whole);
        paintPieces(painter, board, sheet, camera, whole);
    });
}

} // namespace scoutmaster
