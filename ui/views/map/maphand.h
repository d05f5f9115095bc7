#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/map/maptips.h"

#include <QPolygonF>

class QHelpEvent;
class QKeyEvent;
class QMouseEvent;
class QPainter;

namespace scoutmaster {

class MapView;
struct Scene;

/// The player's hand on the map. A counter is moved by dragging, by click-then-click, or with the arrows and Space.
class MapHand : public QObject
{
    Q_OBJECT
public:
    /// It takes the view's mouse and keys, after any layer that lies over it.
    MapHand(GameDocument &document, MapView &view);

    /// Where the pointer or the arrow keys last stood.
    LocationId cursorPlace() const { return m_target; }
    void putCursorAt(LocationId place);
    bool byKeyboard() const { return m_byKeyboard && m_target; }
    /// What the card beside the pointer says now.
    QStringList card() const { return m_drop.lines; }
    /// The force whose drop is being carried out, if any.
    ForceId carried() const { return m_carried; }
    void followGame();

    /// A counter that is being dragged away is paler.
    void fade(Scene &scene) const;
    void paintUnderPieces(QPainter &painter) const;
    void paintOverPieces(QPainter &painter) const;

protected:
    bool eventFilter(QObject *view, QEvent *event) override;

private:
    enum class Gesture { None, Pressed, Dragging, Panning };
    /// Those who are in hand, but have not yet been sent.
    struct Scouts {
        ForceId army;
        Answer squadrons;
        Game game; ///< As it would then be.
    };

    void press(const QMouseEvent &event);
    void movePointer(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    bool pressKey(const QKeyEvent &event);
    void showTip(const QHelpEvent &help) const;
    void stepCursor(QPointF direction);
    void pressSpace();
    void goToNext();

    std::vector<ForceId> armiesWithHandles() const;
    ForceId handleAt(QPointF pixel) const;
    ForceId forceAt(QPointF pixel) const;
    void pickUp(ForceId force);
    void pickUpScouts(ForceId army);
    /// The game that the counter in hand belongs to.
    const Game &gameInHand() const { return m_scouts ? m_scouts->game : m_document.game(); }
    void pointAt(LocationId place, QPointF pixel);
    void putDown();
    void drop();
    std::vector<Option> searchesAtTarget() const;
    void search();
    bool mayFeintAtTarget() const;

    QPolygonF outlineOf(LocationId place) const;
    void paintChoices(QPainter &painter) const;

    GameDocument &m_document;
    MapView &m_view;
    bool m_holding = false;
    ForceId m_held; ///< None while holding means the new marker.
    Gesture m_gesture = Gesture::None;
    QPointF m_pressed;
    QPointF m_pointer;
    LocationId m_target;
    bool m_byKeyboard = false;
    Drop m_drop;
    std::optional<Scouts> m_scouts;
    ForceId m_carried;
};

} // namespace scoutmaster
