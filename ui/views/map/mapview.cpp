#include "ui/views/map/mapview.h"

#include "ui/views/map/landpainter.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace scoutmaster {
namespace {

QStringList describeNow(const GameDocument &document, LocationId place)
{
    return describePlace(document.board(), place, hostOnField(document.view(), document.journal()));
}

} // namespace

MapView::MapView(GameDocument &document) : Canvas(260), m_document(document), m_sheet(document.board().scenario)
{
    setPaper(m_sheet.paper);
    setAccessibleName(tr("Campaign map"));
    setAccessibleDescription(
        tr("The arrow keys move a cursor. Space picks up a force and puts it down. N goes to the next force."));
    connect(&document, &GameDocument::changed, this, &MapView::followGame);
    connect(&document, &GameDocument::umpiringChanged, this, &MapView::putDown);
    connect(&document, &GameDocument::selectionChanged, this, qOverload<>(&QWidget::update));
    followGame();
}

QPointF MapView::pixelOfPiece(ForceId force) const
{
    for (const Piece &piece : piecesOf(m_document.board()))
        if (force && piece.force == force)
            return camera().toScreen(piece.at);
    return QPointF(1, 1) * (counterSize(camera()) + 8);
}

void MapView::dress(bool key, bool numbers)
{
    m_sheet.frame(m_sheet.land, key);
    m_sheet.numbered = numbers;
    changePaper(m_sheet.paper);
}

void MapView::ring(const std::vector<LocationId> &places)
{
    m_ringed = places;
    update();
}

void MapView::goTo(const std::vector<LocationId> &places)
{
    ring(places);
    if (places.empty())
        return;
    putDown();
    m_target = places.front();
    bringIntoView(pixelOf(m_target));
}

QPolygonF MapView::outlineOf(LocationId place) const
{
    const Camera &view = camera();
    return QTransform(view.scale, 0, 0, view.scale, view.origin.x(), view.origin.y()).map(m_sheet.outline(place));
}

void MapView::paintGround(QPainter &painter) const
{
    paintLand(painter, m_sheet, camera(), painter.clipBoundingRect());
}

void MapView::followGame()
{
    m_gesture = Gesture::None;
    m_holding = false;
    m_ringed.clear();
    putDown();
    if (const Prompt *prompt = m_document.prompt(); prompt && m_document.board().force(prompt->force))
        bringIntoView(pixelOf(m_document.board().force(prompt->force)->location));
}

void MapView::pickUp(ForceId force)
{
    m_document.select(force);
    if (!m_document.asks(PromptKind::Orders))
        return;
    m_holding = true;
    m_held = force;
    m_drop = {};
    update();
}

void MapView::putDown()
{
    if (m_gesture != Gesture::Panning)
        m_gesture = Gesture::None;
    // Some prompts are about one counter, which is then always in hand.
    m_holding =
        !m_document.umpiring() && (m_document.asks(PromptKind::PlaceMarker) || m_document.asks(PromptKind::FallBack));
    m_held = m_holding ? m_document.prompt()->force : ForceId();
    m_drop = {};
    update();
}

void MapView::pointAt(LocationId place, QPointF pixel)
{
    m_pointer = pixel;
    if (std::exchange(m_target, place) != place) {
        const Force *force = m_document.board().force(m_held);
        if (m_holding && place && (!force || force->location != place))
            m_drop = dropOf(m_document.board(), *m_document.prompt(), m_held, place);
        else
            m_drop = {{}, {}, m_byKeyboard && place ? describeNow(m_document, place) : QStringList()};
        update();
    } else if (m_holding) {
        update();
    }
}

void MapView::drop()
{
    const Drop dropped = m_drop;
    m_document.aimAt(m_target);
    putDown();
    if (dropped.order)
        m_document.choose(*dropped.order);
    else
        m_drop.lines = dropped.lines;
}

ForceId MapView::forceAt(QPointF pixel) const
{
    const std::optional<Piece> piece = pieceAt(pixel, [](const Piece &each) { return static_cast<bool>(each.force); });
    return piece ? piece->force : ForceId();
}

std::optional<Piece> MapView::pieceAt(QPointF pixel, const std::function<bool(const Piece &)> &wanted) const
{
    std::optional<Piece> nearest;
    double distance = counterSize(camera()) * 0.65;
    for (const Piece &piece : piecesOf(m_document.board())) {
        if (const double away = QLineF(pixel, camera().toScreen(piece.at)).length();
            away <= distance && (!wanted || wanted(piece))) {
            distance = away;
            nearest = piece;
        }
    }
    return nearest;
}

bool MapView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return Canvas::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const LocationId place = locationAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        place && m_drop.lines.isEmpty() ? plainTip(describeNow(m_document, place).join('\n')) : QString(), this);
    return true;
}

void MapView::paintChoices(QPainter &painter) const
{
    painter.setPen(QPen(faded(ink::gold.darker(120), 190), 1.3));
    painter.setBrush(QColor(255, 240, 120, 95));
    for (const Option &option : m_document.prompt()->options)
        if (option.force == m_held && option.place)
            painter.drawPolygon(outlineOf(option.place));
}

void MapView::paintNumbersInUse(QPainter &painter) const
{
    std::vector<LocationId> places;
    const auto add = [&](LocationId place) {
        if (place && rect().contains(pixelOf(place).toPoint()) && m_sheet.map()[place].name.empty()
            && std::ranges::count(places, place) == 0)
            places.push_back(place);
    };
    for (const Force &force : m_document.board().forces)
        add(force.location);
    for (const Stack &stack : m_document.board().stacks)
        add(stack.location);
    if (m_document.board().approach)
        add(m_document.board().approach->entry);
    // Clear of the counter.
    Camera raised = camera();
    raised.origin.ry() -= 0.08 * raised.scale;
    paintHexNumbers(painter, m_sheet, raised, places);
}

void MapView::paintRings(QPainter &painter) const
{
    const double radius = std::max(18.0, 0.68 * camera().scale);
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(ink::cream, 7), QPen(ink::own, 3)}) {
        painter.setPen(pen);
        for (const LocationId place : m_ringed)
            painter.drawEllipse(pixelOf(place), radius, radius);
    }
}

void MapView::paintEvent(QPaintEvent *)
{
    const Board &board = m_document.board();
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_sheet.numbered)
        paintNumbersInUse(painter);
    paintRings(painter);
    if (m_holding)
        paintChoices(painter);
    if (m_target && (m_holding || (m_byKeyboard && hasFocus()))) {
        painter.setPen(QPen(m_holding && !m_drop.order && !m_drop.lines.isEmpty() ? ink::enemy : ink::own, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(outlineOf(m_target));
    }
    const double size = counterSize(camera());
    if (const Force *selected = m_document.selectedForce(); selected && m_document.asks(PromptKind::Orders)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(ink::gold, 200));
        painter.drawEllipse(pixelOfPiece(selected->id), size * 0.64, size * 0.64);
    }
    const bool dragging = m_gesture == Gesture::Dragging;
    paintPieces(painter, board, m_sheet, camera(), rect(), dragging ? m_held : ForceId());
    paintTrack(painter, board.map(), camera(), m_drop.path, ink::good, Qt::SolidLine);

    if (m_holding && !m_held) {
        paintPiece(painter, {"counters/marker", tr("new"), ink::enemy, {}, {}, {}},
                   dragging ? m_pointer : pixelOfPiece({}), size * 1.2);
    } else if (dragging) {
        const std::vector<Piece> pieces = piecesOf(board);
        paintPiece(painter, *std::ranges::find(pieces, m_held, &Piece::force), m_pointer, size);
    }
    if (!m_drop.lines.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, size / 2), m_drop.lines, rect(),
                 m_drop.order || (m_byKeyboard && !m_holding) ? ink::own : ink::enemy);
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    m_byKeyboard = false;
    m_pressed = event->position();
    m_target = {};
    pointAt(locationAt(m_pressed), m_pressed);
    m_gesture = Gesture::Panning;
    if (event->button() == Qt::RightButton)
        putDown();
    if (event->button() != Qt::LeftButton)
        return;
    const ForceId force = forceAt(m_pressed);
    const bool onMarker = m_holding && !m_held && QLineF(m_pressed, pixelOfPiece({})).length() < counterSize(camera());
    // With a force in hand, a click on another's location is a march there.
    if (force && (!m_drop.order || force == m_held))
        pickUp(force);
    if (onMarker || (m_holding && force && force == m_held))
        m_gesture = Gesture::Pressed;
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    m_byKeyboard = false;
    if (m_gesture == Gesture::Panning) {
        pan(event->position() - m_pointer);
    } else if (m_gesture == Gesture::Pressed
               && QLineF(m_pressed, event->position()).length() >= QApplication::startDragDistance() / 2.0) {
        m_gesture = Gesture::Dragging;
    }
    if (m_gesture == Gesture::None)
        setCursor(m_document.asks(PromptKind::Orders) && forceAt(event->position()) ? Qt::OpenHandCursor
                                                                                    : Qt::ArrowCursor);
    pointAt(locationAt(event->position()), event->position());
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    pointAt(locationAt(event->position()), event->position());
    const bool clicked = gesture == Gesture::Panning
                         && QLineF(m_pressed, event->position()).length() < QApplication::startDragDistance();
    if (event->button() == Qt::LeftButton && m_holding && (gesture == Gesture::Dragging || clicked))
        drop();
}

void MapView::stepCursor(QPointF direction)
{
    const Map &map = m_sheet.map();
    m_byKeyboard = true;
    LocationId best = m_target                     ? m_target
                      : m_document.selectedForce() ? m_document.selectedForce()->location
                                                   : LocationId(0);
    const LocationId from = best;
    double bestFit = 0.3;
    for (const Link &link : map[from].links) {
        const QLineF way = QLineF(toQt(map[from].position), toQt(map[link.to].position)).unitVector();
        // Of two equal ways, keep to the same column or row.
        const bool straight = map.grid
                              && (map.grid->hexOf(from).column == map.grid->hexOf(link.to).column
                                  || map.grid->hexOf(from).row == map.grid->hexOf(link.to).row);
        if (const double fit = way.dx() * direction.x() + way.dy() * direction.y() + (straight ? 0.01 : 0);
            fit > bestFit) {
            bestFit = fit;
            best = link.to;
        }
    }
    bringIntoView(pixelOf(best));
    pointAt(best, pixelOf(best));
}

void MapView::pressSpace()
{
    const Force *selected = m_document.selectedForce();
    m_byKeyboard = true;
    if (m_holding) {
        drop();
    } else if (selected) {
        const auto there = std::ranges::find(m_document.board().forces, m_target, &Force::location);
        const Force &force =
            selected->location == m_target || there == m_document.board().forces.end() ? *selected : *there;
        m_target = force.location;
        pickUp(force.id);
    }
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    const std::vector<Force> &forces = m_document.board().forces;
    switch (event->key()) {
    case Qt::Key_Left: stepCursor({-1, 0}); break;
    case Qt::Key_Right: stepCursor({1, 0}); break;
    case Qt::Key_Up: stepCursor({0, -1}); break;
    case Qt::Key_Down: stepCursor({0, 1}); break;
    case Qt::Key_Space: pressSpace(); break;
    case Qt::Key_Escape:
        m_gesture = Gesture::None;
        putDown();
        break;
    case Qt::Key_N:
        if (const Force *selected = m_document.selectedForce()) {
            const Force &next = forces[(selected - forces.data() + 1) % countOf(forces)];
            putDown();
            m_byKeyboard = true;
            m_target = next.location;
            bringIntoView(pixelOf(m_target));
            m_document.select(next.id);
        }
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // With a counter in hand, Enter must not end the turn.
        if (m_holding && !m_drop.lines.isEmpty()) {
            drop();
            break;
        }
        [[fallthrough]];
    default: event->ignore();
    }
}

} // namespace scoutmaster
