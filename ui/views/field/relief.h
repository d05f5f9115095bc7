// From squares to natural shapes.
#pragma once

#include <QPolygonF>
#include <algorithm>
#include <vector>

namespace scoutmaster {

/// From -1 to 1, and always the same for the same numbers.
double jitter(int one, int other);
/// From -1 to 1. It rises and falls smoothly over the ground, about once in this many squares.
double swell(QPointF at, double wavelength, int seed = 0);

/// How far inside some boxes of squares each point lies, with the corners worn off and the sides made uneven. Within
/// the field, the middle of a square is above 0 exactly if one of the boxes holds it.
class Relief
{
public:
    /// `reach` is how far beyond the boxes it is wanted. `gaps` are cut out of them.
    Relief(const QList<QRectF> &boxes, const QRectF &field, double reach, const QList<QRectF> &gaps = {});

    const QRectF &box() const { return m_box; }
    double at(QPointF point) const;
    double highest() const { return std::ranges::max(m_depth); }
    /// Uphill, and as long as the slope is steep.
    QPointF slopeAt(QPointF point) const;
    /// Closed rings. Fill them by the odd-even rule.
    QList<QPolygonF> contours(double level) const;

private:
    QPointF pointOf(int sample) const;
    std::vector<float> distancesFrom(const std::vector<bool> &inside, bool wanted) const;
    void soften();

    QRectF m_box;
    int m_across;
    int m_down;
    std::vector<float> m_depth;
};

} // namespace scoutmaster
