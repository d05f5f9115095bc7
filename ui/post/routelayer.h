#pragma once

#include "ui/post/arrows.h"

#include <QWidget>

class QKeyEvent;
class QMouseEvent;

namespace scoutmaster {

class MapView;

/// Lies over the map in a game by post. It draws the orders as arrows, and takes from the map the gestures that write
/// them: a drag from a counter, from the horse's head beside an army, or from the ring at an arrow's end.
class RouteLayer : public QWidget
{
    Q_OBJECT
public:
    RouteLayer(OrdersDraft &draft, MapView &map);

    /// Of the ring at the end of this one of arrows().
    QPointF pixelOfEnd(const OrderArrow &arrow) const;
    const std::vector<OrderArrow> &arrows() const { return m_arrows; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool takesGestures() const;
    std::optional<Pen> penAt(QPointF pixel) const;
    bool press(const QMouseEvent &event);
    bool release(const QMouseEvent &event);
    bool takeKey(const QKeyEvent &event);
    void takeUp(const Pen &pen);
    void pointAt(LocationId place, QPointF pixel);
    void redraw();
    void putDown();
    void paintGrips(QPainter &painter) const;

    OrdersDraft &m_draft;
    MapView &m_map;
    std::vector<OrderArrow> m_arrows; ///< With the one that is being drawn.
    std::optional<QPointF> m_pressed;
    QPointF m_pointer;
    LocationId m_target;
    QStringList m_card;
    bool m_allowed = false;
};

} // namespace scoutmaster
