#include "ui/editors/campaign/editorview.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/piecepainter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace scoutmaster {

EditorView::EditorView(ScenarioDocument &document) : Canvas(400), m_document(document)
{
    setObjectName("editor-map");
    setAccessibleName(tr("The map being edited"));
    setAccessibleDescription(
        tr("The arrow keys move a pointer, and drag while Shift is held. Space clicks, and Delete rubs out."));
    connect(&document, &ScenarioDocument::changed, this, [this] {
        // What the hand holds may have been undone.
        if (!m_editing)
            m_gesture.reset();
        refresh();
    });
    connect(&document, &ScenarioDocument::selectionChanged, this, &EditorView::refresh);
}

void EditorView::setTool(Tool &tool)
{
    m_gesture.reset();
    if (Tool *before = std::exchange(m_tool, &tool); before && before != &tool)
        before->cancel();
    refresh();
}

void EditorView::refresh()
{
    const MapSheet &sheet = m_document.sheet();
    const std::optional<QTransform> held = m_tool ? m_tool->pictureHeld() : std::nullopt;
    changePaper(held ? held->mapRect(QRectF({}, sheet.backdrop->size())) : sheet.paper);
}

void EditorView::paintGround(QPainter &painter) const
{
    const MapSheet &sheet = m_document.sheet();
    if (const std::optional<QTransform> held = m_tool->pictureHeld()) {
        const QTransform toScreen =
            sheet.backdrop->transform(*sheet.map().picture).inverted() * *held
            * QTransform(camera().scale, 0, 0, camera().scale, camera().origin.x(), camera().origin.y());
        // The painter only turns and skews, so that the map is drawn at the size at which it is seen.
        const Camera upright{std::sqrt(std::abs(toScreen.determinant())), {}};
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(QTransform::fromScale(1 / upright.scale, 1 / upright.scale) * toScreen, true);
        if (m_tool->showsPictureAlone())
            sheet.backdrop->paint(painter, *sheet.map().picture, upright);
        else
            paintLand(painter, sheet, upright, painter.clipBoundingRect());
        return;
    }
    paintLand(painter, sheet, camera(), painter.clipBoundingRect());
    painter.setRenderHint(QPainter::Antialiasing);
    paintSelection(painter);
    paintEntries(painter);
    paintPieces(painter, m_document.board(), sheet, camera(), rect());
}

void EditorView::paintEntries(QPainter &painter) const
{
    const double unit = std::max(20.0, camera().scale);
    for (const LocationId entry : m_document.scenario().markers.entries) {
        painter.setPen(QPen(ink::enemy, 0.06 * unit, Qt::DashLine));
        painter.setBrush(faded(ink::enemy, 45));
        painter.drawEllipse(pixelOf(entry), 0.46 * unit, 0.46 * unit);
        drawPlate(painter, pixelOf(entry) - QPointF(0, 0.46 * unit), tr("entry"), std::max(9.0, 0.19 * unit),
                  ink::enemy);
    }
}

void EditorView::paintSelection(QPainter &painter) const
{
    const auto &[place, other, label] = m_document.selection();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(ink::own, 70), std::max(6.0, 0.3 * camera().scale), Qt::SolidLine, Qt::RoundCap));
    if (other) {
        painter.drawLine(pixelOf(place), pixelOf(other));
    } else if (label >= 0) {
        painter.drawPoint(camera().toScreen(m_document.map().labels[label].position));
    } else if (place) {
        for (const auto &[colour, width] : {std::pair{ink::cream, 5.0}, {ink::own, 2.5}}) {
            painter.setPen(QPen(colour, width));
            painter.drawPolygon(outlineOnScreen(m_document.sheet(), camera(), place));
        }
    }
}

void EditorView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);

    m_tool->paint(painter, camera(), m_pointer ? std::optional(camera().toMap(*m_pointer)) : std::nullopt);
    if (m_byKeyboard && m_pointer && hasFocus()) {
        painter.setPen(QPen(ink::cream, 2));
        painter.setBrush(ink::enemy);
        painter.drawEllipse(*m_pointer, 5, 5);
    }
}

void EditorView::press(Qt::MouseButton button, QPointF pixel)
{
    const QScopedValueRollback editing(m_editing, true);
    m_document.endRun();
    Tool *tool = button == Qt::LeftButton    ? m_tool
                 : button == Qt::RightButton ? &m_rubber.emplace(m_document, m_tool->kinds())
                                             : nullptr;
    m_pointer = pixel;
    m_gesture = {button, tool, pixel, !tool || !tool->press(camera().toMap(pixel))};
    update();
}

void EditorView::move(QPointF pixel)
{
    const QScopedValueRollback editing(m_editing, true);
    m_pointer = pixel;
    if (m_gesture
        && (m_gesture->moved || m_byKeyboard
            || QLineF(m_gesture->last, pixel).length() >= QApplication::startDragDistance() / 2.0)) {
        m_gesture->moved = true;
        const QPointF last = std::exchange(m_gesture->last, pixel);
        if (m_gesture->pans)
            pan(pixel - last);
        else
            m_gesture->tool->drag(camera().toMap(last), camera().toMap(pixel));
    }
    update();
}

void EditorView::release()
{
    const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    if (gesture.tool && !gesture.moved)
        gesture.tool->click(camera().toMap(gesture.last));
    else if (!gesture.pans)
        gesture.tool->drop(camera().toMap(gesture.last));
    m_document.endRun();
    update();
}

void EditorView::mousePressEvent(QMouseEvent *event)
{
    m_byKeyboard = false;
    if (!m_gesture)
        press(event->button(), event->position());
}

void EditorView::mouseMoveEvent(QMouseEvent *event)
{
    m_byKeyboard = false;
    move(event->position());
}

void EditorView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_gesture && m_gesture->button == event->button())
        release();
}

void EditorView::leaveEvent(QEvent *)
{
    m_pointer.reset();
    update();
}

void EditorView::stepPointer(QPointF direction, bool dragging)
{
    const QPointF from = m_pointer.value_or(QRectF(rect()).center());
    if (dragging && !m_gesture)
        press(Qt::LeftButton, from);
    const QPointF to = camera().toMap(from) + direction / 4;
    if (!m_gesture)
        bringIntoView(camera().toScreen(to));
    if (QRectF(rect()).contains(camera().toScreen(to)))
        move(camera().toScreen(to));
}

void EditorView::keyPressEvent(QKeyEvent *event)
{
    const bool dragging = event->modifiers().testFlag(Qt::ShiftModifier);
    m_byKeyboard = true;
    switch (event->key()) {
    case Qt::Key_Left: stepPointer({-1, 0}, dragging); break;
    case Qt::Key_Right: stepPointer({1, 0}, dragging); break;
    case Qt::Key_Up: stepPointer({0, -1}, dragging); break;
    case Qt::Key_Down: stepPointer({0, 1}, dragging); break;
    case Qt::Key_Space:
    case Qt::Key_Delete:
        if (m_pointer && !m_gesture) {
            press(event->key() == Qt::Key_Space ? Qt::LeftButton : Qt::RightButton, *m_pointer);
            release();
        }
        break;
    case Qt::Key_Escape:
        m_gesture.reset();
        m_tool->cancel();
        m_document.select({});
        break;
    default: event->ignore();
    }
}

void EditorView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Shift && m_byKeyboard && m_gesture)
        release();
}

} // namespace scoutmaster
