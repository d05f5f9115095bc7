#include "ui/pages/review/pastmap.h"

#include "ui/common/widgets/controls.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/maptips.h"
#include "ui/views/map/piecepainter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace scoutmaster {

PastMap::PastMap(std::shared_ptr<const Board> board)
    : Canvas(260),
      m_board(std::move(board)),
      m_sheet(m_board->scenario)
{
    setPaper(m_sheet.paper);
    setMinimumHeight(160);
    setAccessibleName(tr("The map in a past month"));
    setAccessibleDescription(tr("The arrow keys pan it when it is zoomed in."));
}

void PastMap::showBoard(std::shared_ptr<const Board> board)
{
    m_board = std::move(board);
    update();
}

void PastMap::paintGround(QPainter &painter) const
{
    paintLand(painter, m_sheet, camera(), painter.clipBoundingRect());
    painter.fillRect(camera().toScreen(m_sheet.paper), QColor(190, 142, 76, 78));
}

bool PastMap::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto &asked = *static_cast<QHelpEvent *>(event);
        if (const LocationId place = m_sheet.locationAt(camera().toMap(asked.pos())))
            QToolTip::showText(asked.globalPos(), plainTip(describePlace(*m_board, place).join('\n')), this);
    }
    return Canvas::event(event);
}

void PastMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBackground(painter);
    paintPieces(painter, *m_board, m_sheet, camera(), rect());
}

void PastMap::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
}

void PastMap::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        pan(event->position() - std::exchange(m_pointer, event->position()));
}

void PastMap::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPointF way((key == Qt::Key_Left) - (key == Qt::Key_Right), (key == Qt::Key_Up) - (key == Qt::Key_Down));
    event->setAccepted(!way.isNull());
    if (!way.isNull())
        pan(way * camera().scale);
}

} // namespace scoutmaster
