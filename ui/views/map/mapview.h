#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/map/canvas.h"
#include "ui/views/map/maphand.h"
#include "ui/views/map/mapsheet.h"
#include "ui/views/map/scenechange.h"

#include <QVariantAnimation>

namespace scoutmaster {

/// The campaign map in play. Its hand takes the orders.
/// What the game has changed is shown moving, but the map answers to where things now are.
class MapView : public Canvas
{
    Q_OBJECT
public:
    /// Against the size of a counter.
    static constexpr double handleShare = 0.7;

    explicit MapView(GameDocument &document);

    const MapHand &hand() const { return m_hand; }

    QPointF pixelOf(LocationId place) const { return camera().toScreen(m_sheet.map()[place].position); }
    /// Where a force's counter is drawn; with none, the new marker that waits to be placed.
    QPointF pixelOfPiece(ForceId force) const;
    /// Of the horse's head beside an army, from which scouts are dragged.
    QPointF pixelOfHandle(ForceId army) const;
    void paintHandle(QPainter &painter, ForceId army) const;
    LocationId locationAt(QPointF pixel) const { return m_sheet.locationAt(camera().toMap(pixel)); }
    /// The nearest counter under this point, of those that pass the test.
    std::optional<Piece> pieceAt(QPointF pixel, const std::function<bool(const Piece &)> &wanted = {}) const;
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
    void paintEvent(QPaintEvent *event) override;

private:
    void followGame();
    void paintRings(QPainter &painter) const;

    GameDocument &m_document;
    MapSheet m_sheet;
    MapHand m_hand;
    std::vector<LocationId> m_ringed;
    Scene m_scene; ///< Of the game as it stands.
    SceneChange m_change;
    QVariantAnimation m_clock;
    bool m_animated = false;
};

} // namespace scoutmaster
