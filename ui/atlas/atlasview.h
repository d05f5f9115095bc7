#pragma once

#include "core/atlas/atlas.h"
#include "ui/views/map/canvas.h"

namespace scoutmaster {

/// The whole atlas, over which a frame is dragged. The wheel zooms, and the other buttons pan.
class AtlasView : public Canvas
{
    Q_OBJECT
public:
    explicit AtlasView(const Atlas &atlas);

    void showFrame(const MapFrame &frame);
    QPointF pixelOf(Spot spot) const { return camera().toScreen(paperPoint(spot, leafOf(spot))); }

signals:
    void framed(const scoutmaster::MapFrame &frame);
    void clicked(scoutmaster::Spot spot);

protected:
    void paintGround(QPainter &painter) const override;
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// A sheet of the atlas, and where it lies on the paper.
    struct Leaf {
        AtlasSheet sheet;
        QRectF paper;
    };

    const Leaf &leafOf(Spot spot) const;
    const Leaf &leafAt(QPointF pixel) const;
    static QPointF paperPoint(Spot spot, const Leaf &leaf);
    Spot spotAt(QPointF pixel, const Leaf &leaf) const;
    void paintRelief(QPainter &painter, const Leaf &leaf, const QRect &pixels) const;
    void paintStreams(QPainter &painter) const;
    void paintTowns(QPainter &painter) const;

    const Atlas &m_atlas;
    std::vector<Leaf> m_leaves;
    std::vector<const AtlasPlace *> m_towns; ///< The greatest first.
    std::optional<MapFrame> m_frame;
    std::optional<QPointF> m_pressed;
    QPointF m_mouse;
};

} // namespace scoutmaster
