#include "ui/atlas/sidesview.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/storage/rulesfile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/piecepainter.h"

#include <QMouseEvent>
#include <QPainter>

namespace scoutmaster {

SidesView::SidesView() : Canvas(120)
{
    setAccessibleName(tr("Map of the campaign"));
}

void SidesView::showScenario(const std::shared_ptr<const Scenario> &scenario, bool sameLand)
{
    m_board = openingState(scenario, standardRules(), 0).board;
    MapSheet &sheet = m_sheet.emplace(scenario);
    sheet.frame(sheet.land, false);
    if (sameLand)
        changePaper(sheet.paper);
    else
        setPaper(sheet.paper);
}

void SidesView::showHolders(const std::vector<Owner> &holders)
{
    for (std::size_t i = 0; i < holders.size() && i < m_board.centres.size(); ++i)
        m_board.centres[i].owner = holders[i];
    update();
}

void SidesView::paintGround(QPainter &painter) const
{
    if (m_sheet)
        paintLand(painter, *m_sheet, camera(), painter.clipBoundingRect());
}

void SidesView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBackground(painter);
    if (!m_sheet)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const CentreId id : m_board.centreIds()) {
        if (const Owner owner = m_board.centre(id).owner; owner != Owner::Neutral) {
            const QColor colour = owner == Owner::Player ? ink::own : ink::enemy;
            QRadialGradient glow(camera().toScreen(m_board.map()[m_board.site(id).location].position),
                                 1.5 * camera().scale);
            glow.setStops({{0.3, faded(colour, 55)}, {1, faded(colour, 0)}});
            painter.fillRect(squareAbout(glow.center(), 2 * glow.radius()) & camera().toScreen(m_sheet->land), glow);
        }
    }
    paintPieces(painter, m_board, *m_sheet, camera(), rect());
    painter.setPen(QPen(faded(ink::own, 200), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(m_stroke);
}

int SidesView::centreAt(QPointF pixel) const
{
    for (int i = 0; m_sheet && i < countOf(m_board.scenario->centres); ++i)
        if (QLineF(camera().toMap(pixel), toQt(m_board.map()[m_board.scenario->centres[i].location].position)).length()
            < 0.7)
            return i;
    return -1;
}

void SidesView::mousePressEvent(QMouseEvent *event)
{
    m_mouse = event->position();
    m_stroke.clear();
    if (event->button() == Qt::LeftButton && m_sheet)
        m_stroke << m_mouse;
}

void SidesView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - std::exchange(m_mouse, event->position());
    setCursor(centreAt(m_mouse) < 0 ? Qt::CrossCursor : Qt::PointingHandCursor);
    if (!m_stroke.isEmpty()) {
        m_stroke << m_mouse;
        update();
    } else if (event->buttons() != Qt::NoButton) {
        pan(moved);
    }
}

void SidesView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_stroke.isEmpty())
        return;
    const QPolygonF pixels = std::exchange(m_stroke, {}) << event->position();
    update();
    if (const QSizeF size = pixels.boundingRect().size(); std::max(size.width(), size.height()) < camera().scale) {
        if (const int centre = centreAt(pixels.front()); centre >= 0)
            emit centreClicked(centre);
        return;
    }
    std::vector<Point> stroke;
    for (const QPointF pixel : pixels)
        stroke.push_back({camera().toMap(pixel).x(), camera().toMap(pixel).y()});
    emit stroked(stroke);
}

} // namespace scoutmaster
