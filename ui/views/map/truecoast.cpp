#include "ui/views/map/truecoast.h"

#include <QPainter>
#include <map>
#include <numbers>
#include <set>

namespace scoutmaster {

TrueCoast::TrueCoast(const MapSheet &sheet)
{
    constexpr double mostPixels = 3000;
    const QRectF hexes = QRectF({}, toQt(sheet.map().locations.back().position)).adjusted(-2, -2, 2, 2);
    const double fineness = std::min(20.0, mostPixels / std::max(hexes.width(), hexes.height()));
    m_toPixels = QTransform::fromScale(fineness, fineness).translate(-hexes.left(), -hexes.top());
    m_wet = QImage((hexes.size() * fineness).toSize(), QImage::Format_Alpha8);
    m_wet.fill(0);
    QPainter(&m_wet).fillPath(m_toPixels.map(sheet.waters), Qt::black);
}

void TrueCoast::agreeWithHexes(MapSheet &sheet) const
{
    const Map &map = sheet.map();
    for (LocationId place(0); map.contains(place); ++place.value) {
        const QPointF middle = toQt(map[place].position);
        const bool ferry = std::ranges::count(map[place].links, true, &Link::road) > 0 && map[place].name.empty();
        if (map.passable(place) ? wetAbout(middle, 0.45) == 7 && !ferry : wetAbout(middle, 0.2) == 0)
            sheet.waters.addEllipse(middle, 0.45, 0.45);
        else if (map.passable(place) && isWet(middle))
            sheet.afloat.insert(place.value);
    }
}

bool TrueCoast::parts(const QLineF &way) const
{
    int wet = 0;
    for (int step = 1; step < 20; ++step)
        wet += isWet(way.pointAt(step / 20.0)) ? 1 : 0;
    return wet > 1;
}

void TrueCoast::leadToTheShore(const MapSheet &sheet, std::vector<QLineF> &rivers,
                               const std::vector<QLineF> &straits) const
{
    const auto keyOf = [](QPointF corner) {
        return std::pair(qRound(2 * corner.x()), qRound(12 * corner.y() / std::numbers::sqrt3));
    };
    std::map<std::pair<int, int>, int> meetings;
    for (const QLineF &side : rivers)
        for (const QPointF end : {side.p1(), side.p2()})
            ++meetings[keyOf(end)];
    std::set<std::pair<int, int>> straitEnds;
    for (const QLineF &side : straits)
        straitEnds.insert({keyOf(side.p1()), keyOf(side.p2())});

    for (const QLineF &side : std::vector(rivers)) {
        for (const QLineF &last : {side, QLineF(side.p2(), side.p1())}) {
            const QPointF end = last.p2();
            const bool atWater = sheet.isWaterAt(last.pointAt(2)) || straitEnds.contains(keyOf(end));
            if (!atWater || meetings[keyOf(end)] > 1 || wetAbout(end, 0.05) == 7)
                continue;
            if (const std::optional<QLineF> onward = wayToWater(last))
                rivers.push_back(*onward);
        }
    }
}

std::optional<QLineF> TrueCoast::wayToWater(const QLineF &last) const
{
    for (int reach = 2; reach <= 13; ++reach)
        for (const int turn : {0, 25, -25, 50, -50, 75, -75, 100, -100})
            if (const QLineF way = QLineF::fromPolar(reach / 10.0, last.angle() + turn).translated(last.p2());
                isWet(way.p2()))
                return way;
    return std::nullopt;
}

bool TrueCoast::isWet(QPointF point) const
{
    const QPoint pixel = m_toPixels.map(point).toPoint();
    return m_wet.valid(pixel) && m_wet.constScanLine(pixel.y())[pixel.x()] != 0;
}

int TrueCoast::wetAbout(QPointF point, double radius) const
{
    int wet = isWet(point) ? 1 : 0;
    for (int angle = 0; angle < 360; angle += 60)
        wet += isWet(point + QLineF::fromPolar(radius, angle).p2()) ? 1 : 0;
    return wet;
}

} // namespace scoutmaster
