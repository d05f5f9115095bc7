#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/map/canvas.h"
#include "ui/views/map/mapsheet.h"
#include "ui/views/map/maptips.h"
#include "ui/views/map/piecepainter.h"

namespace scoutmaster {

/// The campaign map in play. A counter is moved by dragging, by click-then-click, or with the arrows and Space.
class MapView : public Canvas
{
    Q_OBJECT
public:
    explicit MapView(GameDocument &document);

    QPointF pixelOf(LocationId place) const { return camera().toScreen(m_sheet.map()[place].position); }
    /// Where a force's counter is drawn; with none, the new marker that waits to be placed.
    QPointF pixelOfPiece(ForceId force) const;
    LocationId locationAt(QPointF pixel) const { return m_sheet.locationAt(camera().toMap(pixel)); }
    /// The nearest counter under this point, of those that pass the test.
    std::optional<Piece> pieceAt(QPointF pixel, const std::function<bool(const Piece &)> &wanted = {}) const;
    /// Where the pointer or the arrow keys last stood.
    LocationId cursorPlace() const { return m_target; }
    bool byKeyboard() const { return m_byKeyboard && m_target; }
    /// What the card beside the pointer says now.
    QStringList card() const { return m_drop.lines; }
    const MapSheet &sheet() const { return m_sheet; }
    /// Without `numbers`, a hex has its number only while a button may name it: if a force or a stack is there.
    void dress(bool key, bool numbers);
    /// Marks these places, until the game moves on.
    void ring(const std::vector<LocationId> &places);
    /// Also brings the first into view, and puts the cursor there.
    void goTo(const std::vector<LocationId> &places);
    const std::vector<LocationId> &ringed() const { return m_ringed; }

protected:
    void paintGround(QPainter &painter) const override;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Gesture { None, Pressed, Dragging, Panning };

    QPolygonF outlineOf(LocationId place) const;
    void followGame();
    void pickUp(ForceId force);
    void putDown();
    void pointAt(LocationId place, QPointF pixel);
    void drop();
    void stepCursor(QPointF direction);
    void pressSpace();
    ForceId forceAt(QPointF pixel) const;
    void paintChoices(QPainter &painter) const;
    void paintNumbersInUse(QPainter &painter) const;
    void paintRings(QPainter &painter) const;

    GameDocument &m_document;
    MapSheet m_sheet;
    bool m_holding = false;
    ForceId m_held; ///< None while holding means the new marker.
    Gesture m_gesture = Gesture::None;
    QPointF m_pressed;
    QPointF m_pointer;
    LocationId m_target;
    bool m_byKeyboard = false;
    Drop m_drop;
    std::vector<LocationId> m_ringed;
};

} // namespace scoutmaster
