// A coast that is drawn from the scenery, over hexes that only come near it.
#pragma once

#include "ui/views/map/mapsheet.h"

namespace scoutmaster {

class TrueCoast
{
public:
    explicit TrueCoast(const MapSheet &sheet);

    /// Gives a pool to a hex of water that the scenery leaves dry, and an islet to one of land that it drowns, so that
    /// what is painted in the editor shows.
    void agreeWithHexes(MapSheet &sheet) const;
    /// Whether there is water on the way from one hex to the next. A river there needs no drawing.
    bool parts(const QLineF &way) const;
    /// A river that ends at a hex of water, or at a strait, runs on until it meets the shore.
    void leadToTheShore(const MapSheet &sheet, std::vector<QLineF> &rivers, const std::vector<QLineF> &straits) const;

private:
    /// The shortest from the end of a stretch, and straight on if there is a choice.
    std::optional<QLineF> wayToWater(const QLineF &last) const;
    bool isWet(QPointF point) const;
    /// How many of seven points about this one are wet.
    int wetAbout(QPointF point, double radius) const;

    QImage m_wet;
    QTransform m_toPixels;
};

} // namespace scoutmaster
