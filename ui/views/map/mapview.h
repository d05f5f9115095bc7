#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/map/canvas.h"
#include "ui/views/map/mapsheet.h"
#include "ui/views/map/maptips.h"
#include "ui/views/map/scenechange.h"

#include <QVariantAnimation>

namespace scoutmaster {

/// The campaign map in play. A counter is moved by dragging, by click-then-click, or with the arrows and Space.
/// What the game has changed is shown moving, but the map answers to where things now are.
class MapView : public Canvas
{
    Q_OBJECT
public:
    explicit MapView(GameDocument &document);

    QPointF pixelOf(LocationId place) const { return camera().toScreen(m_sheet.map()[place].position); }
    /// Where a force's counter is drawn; with none, the new marker that waits to be placed.
    QPointF pixelOfPiece(ForceId force) const;
    /// Of the horse's head beside an army, from which scouts are dragged.
    QPointF pixelOfHandle(ForceId army) const;
    void paintHandle(QPainter &painter, ForceId army) const;
    LocationId locationAt(QPointF pixel) const { return m_sheet.locationAt(camera().toMap(pixel)); }
    /// The nearest counter under this point, of those that pass the test.
    std::optional<Piece> pieceAt(QPointF pixel, const std::function<bool(const Piece &)> &wanted = {}) const;
    /// Where the pointer or the arrow keys last stood.
    LocationId cursorPlace() const { return m_target; }
    bool byKeyboard() const { return m_byKeyboard && m_target; }
    /// What the card beside the pointer says now.
    QStringList card() const { return m_drop.lines; }
    const MapSheet &sheet() const { return m_sheet; }
    void dress(bool key, bool numbers, bool animated);
    /// What is drawn at this instant.
    Scene scene() const;
    bool isAnimating() const { return m_clock.state() == QAbstractAnimation::Running; }
    bool showsAHostMarching() const { return isAnimating() && m_change.movesAHost(); }
    /// Shows things where they now are.
    void skip();
    /// Marks these places, until the game moves on.
    void ring(const std::vector<LocationId> &places);
    /// Also brings the first into view, and puts the cursor there.
    void goTo(const std::vector<LocationId> &places);
    const std::vector<LocationId> &ringed() const { return m_ringed; }

signals:
    /// When a host that was shown marching has halted, or been skipped.
    void hostHalted();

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
    /// Scouts who are in hand, but have not yet been sent.
    struct Party {
        ForceId army;
        Answer squadrons;
        Game game; ///< As it would then be.
    };

    QPolygonF outlineOf(LocationId place) const;
    void followGame();
    void showChange();
    std::vector<ForceId> armiesWithHandles() const;
    ForceId handleAt(QPointF pixel) const;
    void pickUp(ForceId force);
    void pickUpScouts(ForceId army);
    /// The game that the counter in hand belongs to.
    const Game &gameInHand() const { return m_party ? m_party->game : m_document.game(); }
    std::vector<Option> searchesAtTarget() const;
    void search();
    bool mayFeintAtTarget() const;
    void goToNext();
    void putDown();
    void pointAt(LocationId place, QPointF pixel);
    void drop();
    void stepCursor(QPointF direction);
    void pressSpace();
    ForceId forceAt(QPointF pixel) const;
    void paintChoices(QPainter &painter) const;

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
    std::optional<Party> m_party;
    ForceId m_carried; ///< While its drop is being carried out.
    Scene m_scene;     ///< Of the game as it stands.
    std::optional<Side> m_side;
    SceneChange m_change;
    QVariantAnimation m_clock;
    bool m_animated = false;
};

} // namespace scoutmaster
