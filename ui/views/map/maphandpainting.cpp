// What the player's hand adds to the map: the places that he may choose, the counter that he holds, and its card.
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/mapview.h"

#include <QPainter>

namespace scoutmaster {

QPolygonF MapHand::outlineOf(LocationId place) const
{
    const Camera &view = m_view.camera();
    return QTransform(view.scale, 0, 0, view.scale, view.origin.x(), view.origin.y())
        .map(m_view.sheet().outline(place));
}

void MapHand::paintChoices(QPainter &painter) const
{
    painter.setPen(QPen(faded(ink::gold.darker(120), 190), 1.3));
    painter.setBrush(QColor(255, 240, 120, 95));
    for (const Option &option : gameInHand().prompt()->options)
        if (option.place
            && (m_holding ? option.force == m_held : option.verb == Verb::Search || option.verb == Verb::Place))
            painter.drawPolygon(outlineOf(option.place));
}

void MapHand::paintUnderPieces(QPainter &painter) const
{
    if (m_holding || m_document.asks(PromptKind::CentreSearch) || m_document.asks(PromptKind::Screen)
        || m_document.asks(PromptKind::PlaceFeints))
        paintChoices(painter);
    if (m_target && (m_holding || m_drop.order || (m_byKeyboard && m_view.hasFocus()))) {
        painter.setPen(QPen(m_holding && !m_drop.order && !m_drop.lines.isEmpty() ? ink::enemy : ink::own, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(outlineOf(m_target));
    }
    if (const Force *selected = m_document.selectedForce(); selected && m_document.asks(PromptKind::Orders)) {
        const double radius = 0.64 * counterSize(m_view.camera());
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(ink::gold, 200));
        painter.drawEllipse(m_view.pixelOfPiece(selected->id), radius, radius);
    }
}

void MapHand::fade(Scene &scene) const
{
    for (Piece &piece : scene.pieces)
        if (m_gesture == Gesture::Dragging && m_held && piece.force == m_held)
            piece.opacity *= 0.35;
}

void MapHand::paintOverPieces(QPainter &painter) const
{
    const double size = counterSize(m_view.camera());
    const bool dragging = m_gesture == Gesture::Dragging;
    if (!m_holding)
        for (const ForceId army : armiesWithHandles())
            m_view.paintHandle(painter, army);
    paintTrack(painter, m_document.board().map(), m_view.camera(), m_drop.path, ink::good, Qt::SolidLine);
    if (m_holding && !m_held) {
        paintPiece(painter, {"counters/marker", tr("new"), ink::enemy, {}, {}, {}},
                   dragging ? m_pointer : m_view.pixelOfPiece({}), size * 1.2);
    } else if (dragging || m_scouts) {
        const std::vector<Piece> pieces = piecesOf(gameInHand().view().board);
        paintPiece(painter, *std::ranges::find(pieces, m_held, &Piece::force),
                   dragging ? m_pointer : m_view.pixelOfHandle(m_scouts->army), size);
    }
    if (!m_drop.lines.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, size / 2), m_drop.lines, m_view.rect(),
                 m_drop.order || (m_byKeyboard && !m_holding) ? ink::own : ink::enemy);
}

} // namespace scoutmaster
