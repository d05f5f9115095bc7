#include "ui/views/field/relief.h"

#include "ui/common/art/art.h"

#include <QtMath>
#include <map>

namespace scoutmaster {
namespace {

/// Odd, so that one lies on the middle of each square.
constexpr int samplesInSquare = 3;
/// Less than half a square, so that no outline passes the middle of one.
constexpr double mostAstray = 0.46;

} // namespace

double jitter(int one, int other)
{
    return static_cast<double>(scatter(static_cast<int>(scatter(one, other)), one + other) % 201) / 100 - 1;
}

double swell(QPointF at, double wavelength, int seed)
{
    at = at / wavelength + QPointF(0.37, 0.61) * seed;
    const int x = qFloor(at.x());
    const int y = qFloor(at.y());
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const double across = eased(at.x() - x);
    const auto along = [&](int row) {
        const double left = jitter(x + 131 * seed, row);
        return left + (jitter(x + 1 + 131 * seed, row) - left) * across;
    };
    const double upper = along(y);
    return upper + (along(y + 1) - upper) * eased(at.y() - y);
}

Relief::Relief(const QList<QRectF> &boxes, const QRectF &field, double reach, const QList<QRectF> &gaps)
{
    for (const QRectF &box : boxes)
        m_box |= box;
    reach = std::ceil(reach);
    m_box.adjust(-reach, -reach, reach, reach);
    m_across = qRound(m_box.width()) * samplesInSquare;
    m_down = qRound(m_box.height()) * samplesInSquare;
    std::vector<bool> inside(static_cast<std::size_t>(m_across) * m_down);
    const int count = m_across * m_down;
    for (int i = 0; i < count; ++i) {
        const auto holds = [at = pointOf(i)](const QRectF &box) { return box.contains(at); };
        inside[i] = std::ranges::any_of(boxes, holds) && std::ranges::none_of(gaps, holds);
    }
    std::vector<float> exact = distancesFrom(inside, false);
    const std::vector<float> outward = distancesFrom(inside, true);
    for (int i = 0; i < count; ++i)
        exact[i] = (inside[i] ? exact[i] - 0.5F : 0.5F - outward[i]) / samplesInSquare;
    m_depth = exact;
    soften();
    for (int i = 0; i < count; ++i) {
        const QPointF point = pointOf(i);
        // Only the outline, and only on the field, need keep to the squares.
        const double beyond = QLineF(point, keptWithin(field, point, {})).length();
        const double freedom = std::min(0.4 + 0.55 * std::abs(m_depth[i]) + 0.4 * beyond, 1.5);
        const double uneven = m_depth[i] + 0.12 + freedom * (0.8 * swell(point, 4.3, 1) + 0.35 * swell(point, 1.9, 2));
        const double astray = mostAstray + beyond + 0.9 * std::max(0.0, std::abs(exact[i]) - 0.5);
        const bool rim = i < m_across || i >= count - m_across || (i + 1) % m_across < 2;
        m_depth[i] = static_cast<float>(rim ? -reach : std::clamp(uneven, exact[i] - astray, exact[i] + astray));
    }
}

double Relief::at(QPointF point) const
{
    const QPointF place = (point - m_box.topLeft()) * samplesInSquare - QPointF(0.5, 0.5);
    const double x = std::clamp(place.x(), 0.0, m_across - 1.001);
    const double y = std::clamp(place.y(), 0.0, m_down - 1.001);
    const int first = static_cast<int>(y) * m_across + static_cast<int>(x);
    const auto along = [&](int left) {
        return m_depth[left] + (m_depth[left + 1] - m_depth[left]) * (x - std::floor(x));
    };
    return along(first) + (along(first + m_across) - along(first)) * (y - std::floor(y));
}

QPointF Relief::slopeAt(QPointF point) const
{
    return {at(point + QPointF(0.5, 0)) - at(point - QPointF(0.5, 0)),
            at(point + QPointF(0, 0.5)) - at(point - QPointF(0, 0.5))};
}

QList<QPolygonF> Relief::contours(double level) const
{
    // Marching squares. A crossing is the two samples that it lies between, the higher first.
    using Crossing = std::pair<int, int>;
    std::map<Crossing, Crossing> next;
    for (int first = 0; first + m_across + 1 < m_across * m_down; ++first) {
        const std::array corners{first, first + 1, first + m_across + 1, first + m_across};
        const auto corner = [&](int turn) { return corners[turn % 4]; };
        const auto isAbove = [&](int turn) { return m_depth[corner(turn)] > level; };
        for (int out = 0; out < 4; ++out) {
            if (!isAbove(out) || isAbove(out + 1))
                continue;
            int in = out + 1;
            while (!isAbove(in + 1))
                ++in;
            next[{corner(out), corner(out + 1)}] = {corner(in + 1), corner(in)};
        }
    }
    QList<QPolygonF> rings;
    while (!next.empty()) {
        QPolygonF ring;
        for (auto step = next.begin(); step != next.end();) {
            const auto [high, low] = step->first;
            ring << QLineF(pointOf(high), pointOf(low))
                        .pointAt((m_depth[high] - level) / (m_depth[high] - m_depth[low]));
            const Crossing onward = step->second;
            next.erase(step);
            step = next.find(onward);
        }
        rings << (ring << QPointF(ring.front()));
    }
    return rings;
}

QPointF Relief::pointOf(int sample) const
{
    const int row = sample / m_across;
    return m_box.topLeft() + QPointF(sample % m_across + 0.5, row + 0.5) / samplesInSquare;
}

/// In samples, to the nearest that is as wanted.
std::vector<float> Relief::distancesFrom(const std::vector<bool> &inside, bool wanted) const
{
    const int count = m_across * m_down;
    std::vector<float> distance(count);
    for (int i = 0; i < count; ++i)
        distance[i] = inside[i] == wanted ? 0 : 1000;
    for (const int way : {1, -1}) {
        for (int done = m_across + 1; done < count; ++done) {
            const int i = way > 0 ? done : count - 1 - done;
            const int above = i - way * m_across;
            distance[i] = std::min({distance[i], distance[i - way] + 1, distance[above] + 1,
                                    distance[above - 1] + 1.41F, distance[above + 1] + 1.41F});
        }
    }
    return distance;
}

void Relief::soften()
{
    const int count = m_across * m_down;
    for (const int step : {1, m_across, 1, m_across, 1, m_across}) {
        const std::vector<float> sharp = m_depth;
        for (int i = 2 * step; i < count - 2 * step; ++i)
            m_depth[i] = (sharp[i - 2 * step] + sharp[i - step] + sharp[i] + sharp[i + step] + sharp[i + 2 * step]) / 5;
    }
}

} // namespace scoutmaster
