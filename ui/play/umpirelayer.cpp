#include "ui/play/umpirelayer.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/play/correctiondialog.h"
#include "ui/views/map/mapview.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace scoutmaster {

UmpireLayer::UmpireLayer(GameDocument &document, MapView &map) : QWidget(&map), m_document(document), m_map(map)
{
    setMouseTracking(true);
    hide();
    map.installEventFilter(this);
    const auto reset = [this] {
        m_held.reset();
        m_refusal.clear();
        resize(m_map.size());
        setVisible(m_document.umpiring());
        update();
    };
    connect(&document, &GameDocument::umpiringChanged, this, reset);
    connect(&document, &GameDocument::changed, this, reset);
}

bool UmpireLayer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(m_map.size());
    return isVisible() && event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent *>(event));
}

bool UmpireLayer::takeKey(const QKeyEvent &event)
{
    const LocationId place = m_map.hand().cursorPlace();
    m_refusal.clear();
    update();
    if (event.key() == Qt::Key_Escape) {
        m_held.reset();
        return true;
    }
    if (!place)
        return false;
    m_pointer = m_map.pixelOf(place);
    if (event.key() == Qt::Key_Space && m_held) {
        drop();
    } else if (event.key() == Qt::Key_Space) {
        for (const Piece &piece : piecesOf(m_document.board()))
            if (piece.location == place)
                m_held = piece;
    } else if (event.text() == "+" || event.text() == "-") {
        changeMarkers(place, event.text() == "+" ? 1 : -1);
    } else if (event.key() == Qt::Key_F2) {
        openDialog(place);
    } else {
        return false;
    }
    return true;
}

Correction UmpireLayer::moveTo(LocationId place) const
{
    if (m_held->force)
        return {.kind = CorrectionKind::MoveForce, .force = m_held->force, .place = place};
    if (m_held->host)
        return {.kind = CorrectionKind::MoveHost, .host = m_held->host, .place = place};
    return {.kind = CorrectionKind::MoveStack, .from = m_held->location, .place = place};
}

void UmpireLayer::pointAt(QPointF pixel)
{
    const LocationId place = m_map.locationAt(m_pointer = pixel);
    m_refusal = m_held && place && place != m_held->location ? m_document.refusalOf(moveTo(place)) : QString();
    update();
}

void UmpireLayer::drop()
{
    const LocationId place = m_map.locationAt(m_pointer);
    const std::optional<Correction> move =
        place && place != m_held->location ? std::optional(moveTo(place)) : std::nullopt;
    m_held.reset();
    m_refusal = move ? m_document.correct(*move) : QString();
    update();
}

void UmpireLayer::changeMarkers(LocationId place, int by)
{
    m_refusal = m_document.correct(
        {.kind = CorrectionKind::Markers, .place = place, .number = m_document.board().markersAt(place) + by});
    update();
}

void UmpireLayer::openDialog(LocationId place)
{
    if (place && m_document.board().map().passable(place))
        (new CorrectionDialog(m_document, place, this))->open();
}

void UmpireLayer::paintEvent(QPaintEvent *)
{
    constexpr int bannerHeight = 24;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink::gold, 6));
    painter.drawRect(rect());
    const QRect banner(0, 0, width(), bannerHeight);
    painter.fillRect(banner, ink::gold);
    painter.setPen(Qt::black);
    painter.drawText(
        banner, Qt::AlignCenter,
        fontMetrics().elidedText(
            m_document.scenario().general
                ? tr("Umpire mode: right-click a place to correct its loyalty, or your regiments there. The other general is told.")
                : tr("Umpire mode: drag any counter anywhere. Right-click a place to change its markers and figures."),
            Qt::ElideRight, width()));

    const double size = counterSize(m_map.camera());
    if (m_held) {
        const QPointF at = m_map.hand().byKeyboard() ? m_map.pixelOf(m_map.hand().cursorPlace()) : m_pointer;
        painter.setPen(QPen(ink::dark, 1.5, Qt::DashLine));
        painter.drawLine(m_map.camera().toScreen(m_held->at), at);
        paintPiece(painter, *m_held, at, size);
    }
    if (!m_refusal.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, size / 2), {m_refusal}, rect(), ink::enemy);
}

void UmpireLayer::mousePressEvent(QMouseEvent *event)
{
    m_map.setFocus();
    m_held = event->button() == Qt::LeftButton ? m_map.pieceAt(event->position()) : std::nullopt;
    pointAt(event->position());
    event->setAccepted(m_held.has_value() || event->button() == Qt::RightButton);
}

void UmpireLayer::mouseMoveEvent(QMouseEvent *event)
{
    if (m_held)
        pointAt(event->position());
    event->ignore();
}

void UmpireLayer::mouseReleaseEvent(QMouseEvent *event)
{
    event->setAccepted(m_held.has_value());
    m_pointer = event->position();
    // A counter stands a little off its place, so a mere click on it must not move it.
    if (m_held && QLineF(m_pointer, m_map.camera().toScreen(m_held->at)).length() < counterSize(m_map.camera()) / 2)
        m_held.reset();
    if (m_held)
        drop();
    update();
}

void UmpireLayer::mouseDoubleClickEvent(QMouseEvent *event)
{
    const std::optional<Piece> piece = m_map.pieceAt(event->position());
    openDialog(piece ? piece->location : m_map.locationAt(event->position()));
}

void UmpireLayer::contextMenuEvent(QContextMenuEvent *event)
{
    const std::optional<Piece> piece = m_map.pieceAt(m_pointer = event->pos());
    const LocationId place = piece ? piece->location : m_map.locationAt(m_pointer);
    if (!place || !m_document.board().map().passable(place))
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!m_document.scenario().general) {
        menu->addAction(tr("&Add a Marker"), this, [this, place] { changeMarkers(place, 1); });
        menu->addAction(tr("&Remove a Marker"), this, [this, place] { changeMarkers(place, -1); })
            ->setEnabled(m_document.board().markersAt(place) > 0);
    }
    menu->addAction(tr("&Correct the Figures Here…"), this, [this, place] { openDialog(place); });
    menu->popup(event->globalPos());
}

} // namespace scoutmaster
