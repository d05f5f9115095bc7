#include "ui/post/routelayer.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/landnames.h"
#include "ui/views/map/mapview.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace scoutmaster {
namespace {

/// Against the size of a counter.
constexpr double gripRadius = 0.3;

} // namespace

RouteLayer::RouteLayer(OrdersDraft &draft, MapView &map) : QWidget(&map), m_draft(draft), m_map(map)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(map.size());
    map.installEventFilter(this);
    connect(&draft, &OrdersDraft::changed, this, &RouteLayer::redraw);
    connect(&draft, &OrdersDraft::penChanged, this, [this] {
        m_target = {};
        if (m_draft.pen())
            m_map.setFocus();
        redraw();
    });
    redraw();
}

bool RouteLayer::takesGestures() const
{
    return m_draft.isOpen() && !m_draft.document().umpiring();
}

QPointF RouteLayer::pixelOfEnd(const OrderArrow &arrow) const
{
    const LocationId end = arrow.way.path.back();
    const Board &board = m_draft.board();
    const bool isTaken = board.anyForceAt(end) || board.hostAt(end) || board.stackAt(end) || board.centreAt(end);
    // Clear of whatever stands there, and of other arrows that end there.
    const auto before =
        std::count_if(m_arrows.data(), &arrow, [&](const OrderArrow &other) { return other.way.path.back() == end; });
    const double size = counterSize(m_map.camera());
    return m_map.pixelOf(end)
           + QPointF(isTaken ? 0.85 : 0, (isTaken ? 0.25 : 0) + 0.6 * static_cast<double>(before)) * size;
}

std::optional<Pen> RouteLayer::penAt(QPointF pixel) const
{
    const Board &board = m_draft.board();
    const double size = counterSize(m_map.camera());
    for (const OrderArrow &arrow : m_arrows)
        if (m_draft.mayOrder(*board.force(arrow.pen.force))
            && QLineF(pixel, pixelOfEnd(arrow)).length() < 1.3 * gripRadius * size)
            return arrow.pen;
    for (const Force &army : board.forces)
        if (QLineF(pixel, m_map.pixelOfHandle(army.id)).length() < 0.4 * size && m_draft.maySendScouts(army))
            return Pen{Pen::Kind::Party, army.id};
    const std::optional<Piece> piece = m_map.pieceAt(
        pixel, [&](const Piece &each) { return each.force && m_draft.mayOrder(*board.force(each.force)); });
    return piece ? std::optional(Pen{Pen::Kind::Force, piece->force}) : std::nullopt;
}

bool RouteLayer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(m_map.size());
    if (!takesGestures())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(*static_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonRelease: return release(*static_cast<QMouseEvent *>(event));
    case QEvent::KeyPress: return takeKey(*static_cast<QKeyEvent *>(event));
    case QEvent::ToolTip: return m_draft.pen().has_value();
    case QEvent::MouseMove: {
        const auto &move = *static_cast<QMouseEvent *>(event);
        const bool isOverAGrip = !m_draft.pen() && move.buttons() == Qt::NoButton && penAt(move.position());
        if (isOverAGrip)
            m_map.setCursor(Qt::OpenHandCursor);
        pointAt(m_map.locationAt(move.position()), move.position());
        return isOverAGrip || m_pressed;
    }
    case QEvent::Leave:
        // He has picked a force only to write its standing orders.
        if (!m_pressed && m_draft.pen() && m_draft.pen()->kind == Pen::Kind::Force)
            m_draft.takeUp({});
        return false;
    default: return false;
    }
}

void RouteLayer::takeUp(const Pen &pen)
{
    m_draft.document().select(pen.force);
    m_draft.takeUp(pen);
}

bool RouteLayer::press(const QMouseEvent &event)
{
    const std::optional<Pen> pen = m_draft.pen() ? std::nullopt : penAt(event.position());
    if (event.button() == Qt::RightButton) {
        if (pen && (pen->kind == Pen::Kind::Force || pen->position >= 0))
            m_draft.rubOut(*pen);
        m_pressed.reset();
        m_draft.takeUp({});
        return pen.has_value();
    }
    if (event.button() != Qt::LeftButton || (!pen && !m_draft.pen()))
        return false;
    m_map.skip();
    if (pen) {
        takeUp(*pen);
        m_pressed = event.position();
    } else {
        pointAt(m_map.locationAt(event.position()), event.position());
        putDown();
    }
    return true;
}

bool RouteLayer::release(const QMouseEvent &event)
{
    if (!m_pressed || event.button() != Qt::LeftButton)
        return false;
    // After a mere click the pen stays in hand, for a second.
    if (QLineF(*std::exchange(m_pressed, {}), event.position()).length() >= QApplication::startDragDistance()) {
        pointAt(m_map.locationAt(event.position()), event.position());
        putDown();
    } else {
        emit m_draft.drawn();
    }
    return true;
}

bool RouteLayer::takeKey(const QKeyEvent &event)
{
    const Board &board = m_draft.board();
    const LocationId cursor = m_map.hand().cursorPlace();
    const auto there = std::ranges::find(board.forces, cursor, &Force::location);
    const Force *force = m_draft.document().selectedForce();
    force = !force || (force->location != cursor && there != board.forces.end()) ? std::to_address(there)
                                                                                 : board.force(force->id);
    const auto ended = std::ranges::find_if(m_arrows, [&](const OrderArrow &arrow) {
        return arrow.way.path.back() == cursor && m_draft.mayOrder(*board.force(arrow.pen.force));
    });
    const std::optional<Pen> pen = ended != m_arrows.end() && force->location != cursor ? std::optional(ended->pen)
                                   : m_draft.mayOrder(*force) ? std::optional(Pen{Pen::Kind::Force, force->id})
                                                              : std::nullopt;
    if (event.key() == Qt::Key_Escape) {
        m_pressed.reset();
        m_draft.takeUp({});
    } else if (m_draft.pen()
               && (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        pointAt(cursor, m_pointer);
        putDown();
    } else if (event.key() == Qt::Key_Space && pen) {
        takeUp(*pen);
    } else if (event.key() == Qt::Key_S && m_draft.maySendScouts(*force)) {
        takeUp({Pen::Kind::Party, force->id});
    } else if ((event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) && pen && !m_draft.pen()) {
        m_draft.rubOut(*pen);
    } else {
        // The map moves its cursor, and then the arrow follows.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (const LocationId place = m_map.hand().cursorPlace())
                    pointAt(place, m_map.pixelOf(place));
            },
            Qt::QueuedConnection);
        return false;
    }
    return true;
}

void RouteLayer::pointAt(LocationId place, QPointF pixel)
{
    m_pointer = pixel;
    if (!m_draft.pen())
        return;
    if (std::exchange(m_target, place) != place)
        redraw();
    update();
}

void RouteLayer::redraw()
{
    const Board &board = m_draft.board();
    const std::optional<GeneralsOrders> drawn = m_draft.drawnTo(m_target);
    m_arrows = arrowsOf(board, drawn.value_or(m_draft.orders()));
    m_allowed = drawn.has_value();
    m_card.clear();
    update();
    const std::optional<Pen> &pen = m_draft.pen();
    if (!pen || !m_target || (!drawn && m_target == board.force(pen->force)->location))
        return;
    m_card << placeHeading(*board.scenario, m_target);
    if (!drawn) {
        m_card << tr("The route cannot go on to here.");
        return;
    }
    const ForceOrders &orders = *drawn->find(pen->force);
    const int position =
        pen->kind == Pen::Kind::Party && pen->position < 0 ? countOf(orders.parties) - 1 : pen->position;
    if (pen->kind == Pen::Kind::Feint)
        m_card << tr("If he is out of sight, a false stack will stand as near here as it can.");
    else if (pen->kind == Pen::Kind::Force && orders.quarry)
        m_card << routeText(board, {}, orders.quarry);
    for (const OrderArrow &arrow : m_arrows)
        if (pen->kind != Pen::Kind::Feint
            && std::tuple(arrow.pen.kind, arrow.pen.force, arrow.pen.position)
                   == std::tuple(pen->kind, pen->force, position))
            m_card << reachText(arrow.way);
}

void RouteLayer::putDown()
{
    const std::optional<GeneralsOrders> drawn = m_draft.drawnTo(m_target);
    m_draft.takeUp({});
    if (drawn)
        m_draft.change([&](GeneralsOrders &orders) { orders = *drawn; });
    emit m_draft.drawn();
}

void RouteLayer::paintGrips(QPainter &painter) const
{
    const Board &board = m_draft.board();
    const double size = counterSize(m_map.camera());
    const double radius = gripRadius * size;
    for (const Force &army : board.forces)
        if (m_draft.maySendScouts(army))
            m_map.paintHandle(painter, army.id);
    for (const OrderArrow &arrow : m_arrows) {
        if (!m_draft.mayOrder(*board.force(arrow.pen.force)))
            continue;
        const bool isFeint = arrow.pen.kind == Pen::Kind::Feint;
        const QRectF ring = squareAbout(pixelOfEnd(arrow), 1.6 * radius);
        painter.setPen(QPen(isFeint ? ink::unseen : ink::good, std::max(1.2, size / 20)));
        painter.setBrush(ink::cream);
        painter.drawEllipse(ring);
        painter.setFont(plainFont(1.2 * radius, true));
        painter.drawText(ring, Qt::AlignCenter, isFeint ? "?" : "+");
    }
}

void RouteLayer::paintEvent(QPaintEvent *)
{
    if (m_map.isAnimating())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // They pass beneath the counters, which the map has drawn already.
    const std::vector<Piece> pieces = piecesOf(m_draft.document().board());
    QRegion open(rect());
    for (const Piece &piece : pieces)
        open -=
            squareAbout(m_map.camera().toScreen(piece.at), 0.8 * piece.scale * counterSize(m_map.camera())).toRect();
    for (const QRectF &plate : platesOf(pieces, m_map.camera()))
        open -= plate.toRect();
    painter.setClipRegion(open);
    paintArrows(painter, m_draft.board().map(), m_map.camera(), m_arrows);
    painter.setClipping(false);
    if (takesGestures() && !m_draft.pen())
        paintGrips(painter);
    if (!m_card.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, counterSize(m_map.camera()) / 2), m_card, rect(),
                 m_allowed ? ink::good : ink::enemy);
    else if (m_draft.pen() && !m_pressed)
        drawPlate(painter, QPointF(width() / 2.0, 22), tr("Click the place to go to. Escape leaves it as it was."), 13,
                  ink::good);
}

} // namespace scoutmaster
