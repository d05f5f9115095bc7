#pragma once

#include "core/campaign/board/board.h"
#include "ui/views/map/canvas.h"
#include "ui/views/map/mapsheet.h"

namespace scoutmaster {

/// A campaign as it opens, on which towns are clicked and a stroke is drawn.
class SidesView : public Canvas
{
    Q_OBJECT
public:
    SidesView();

    /// Of the same land, the view stays where it is.
    void showScenario(const std::shared_ptr<const Scenario> &scenario, bool sameLand);
    /// For sides that could not be played, so that he can go on choosing.
    void showHolders(const std::vector<Owner> &holders);

signals:
    void centreClicked(int centre);
    void stroked(const std::vector<scoutmaster::Point> &stroke);

protected:
    void paintGround(QPainter &painter) const override;
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// Negative if there is none there.
    int centreAt(QPointF pixel) const;

    Board m_board;
    std::optional<MapSheet> m_sheet;
    QPolygonF m_stroke; ///< In pixels.
    QPointF m_mouse;
};

} // namespace scoutmaster
