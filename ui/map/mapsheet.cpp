#include "ui/map/mapsheet.h"

#include "ui/parts/theme.h"

#include <map>

namespace scoutmaster {
namespace {

constexpr double boxRadius = 0.52;

/// Rounds off each joint of two lines. Ends and forks stay sharp.
std::vector<Curve> smoothed(const std::vector<QLineF> &lines)
{
    struct Joint {
        QPointF at;
        std::vector<QPointF> middles;
    };
    std::map<std::pair<int, int>, Joint> joints;
    for (const QLineF &line : lines) {
        for (const QPointF end : {line.p1(), line.p2()}) {
            Joint &joint = joints[{qRound(end.x() * 16), qRound(end.y() * 16 * std::numbers::sqrt3)}];
            joint.at = end;
            joint.middles.push_back(line.center());
        }
    }
    std::vector<Curve> curves;
    for (const auto &[key, joint] : joints) {
        if (joint.middles.size() == 2)
            curves.push_back({joint.middles[0], joint.at, joint.middles[1]});
        else
            for (const QPointF middle : joint.middles)
                curves.push_back({middle, joint.at, joint.at});
    }
    return curves;
}

/// Across the middle of a line, as long as a hex's side.
QLineF crossing(const QLineF &line)
{
    const QLineF normal = line.normalVector().unitVector();
    const QPointF half = QPointF(normal.dx(), normal.dy()) * std::numbers::inv_sqrt3 / 2;
    return {line.center() - half, line.center() + half};
}

QImage overviewOf(const Map &map)
{
    const HexGrid &grid = *map.grid;
    QImage image(grid.pointed() ? QSize(2 * grid.columns + 1, grid.rows) : QSize(grid.columns, 2 * grid.rows + 1),
                 QImage::Format_RGB32);
    image.fill(ink::paper);
    for (int i = 0; i < countOf(map.locations); ++i) {
        const Location &location = map.locations[i];
        const Hex hex = grid.hexOf(LocationId(i));
        const QRgb colour =
            (location.terrain == Terrain::Open ? ink::paper : washOf(location.terrain).darker(108)).rgb();
        for (const int half : {0, 1})
            image.setPixel(grid.pointed() ? QPoint(qRound(2 * location.position.x) + half, hex.row)
                                          : QPoint(hex.column, qRound(2 * location.position.y) + half),
                           colour);
    }
    return image;
}

} // namespace

MapSheet::MapSheet(std::shared_ptr<const Scenario> drawn) : scenario(std::move(drawn))
{
    std::vector<QLineF> roadLines;
    std::vector<QLineF> riverLines;
    std::vector<QLineF> coastLines;
    QPolygonF places;
    for (int i = 0; i < countOf(map().locations); ++i) {
        const Location &location = map().locations[i];
        places << toQt(location.position);
        for (const Link &link : location.links) {
            if (link.to.value < i)
                continue;
            const QLineF line(toQt(location.position), toQt(map()[link.to].position));
            if (link.road)
                roadLines.push_back(line);
            if (link.river)
                riverLines.push_back(crossing(line));
            if (link.road && link.river)
                bridges.push_back(line);
            if (map().grid && map().passable(LocationId(i)) != map().passable(link.to))
                coastLines.push_back(crossing(line));
        }
    }
    roads = smoothed(roadLines);
    rivers = smoothed(riverLines);
    coasts = smoothed(coastLines);
    if (map().grid)
        overview = overviewOf(map());

    const double border = map().grid ? 0.66 : 1.1;
    land = places.boundingRect().adjusted(-border, -border, border, border);
    const double unit = std::max(land.height(), land.width() / 2) / 11;
    margin = QRectF(land.right() + 0.3 * unit, land.top(), 3.3 * unit, 11 * unit);
    paper = land.united(margin).adjusted(-0.25 * unit, -0.25 * unit, 0.15 * unit, 0.25 * unit);
}

LocationId MapSheet::locationAt(QPointF point) const
{
    if (map().grid)
        return land.contains(point) ? map().grid->idOf(map().grid->hexAt({point.x(), point.y()})) : LocationId();
    for (int i = 0; i < countOf(map().locations); ++i)
        if (QLineF(point, toQt(map().locations[i].position)).length() <= boxRadius * 1.2)
            return LocationId(i);
    return {};
}

QPolygonF MapSheet::outline(LocationId place) const
{
    QPolygonF corners;
    if (map().grid) {
        for (const Point corner : map().grid->corners())
            corners << toQt(corner);
    } else {
        constexpr double cut = 0.36;
        corners = QPolygonF({{-cut, -boxRadius},
                             {cut, -boxRadius},
                             {boxRadius, -cut},
                             {boxRadius, cut},
                             {cut, boxRadius},
                             {-cut, boxRadius},
                             {-boxRadius, cut},
                             {-boxRadius, -cut}});
    }
    return corners.translated(toQt(map()[place].position));
}

std::vector<LocationId> MapSheet::locationsIn(const QRectF &area) const
{
    std::vector<LocationId> places;
    if (!map().grid) {
        for (int i = 0; i < countOf(map().locations); ++i)
            places.emplace_back(i);
        return places;
    }
    const HexGrid &grid = *map().grid;
    const QRectF shown = area.intersected(land);
    const Hex first = grid.hexAt({shown.left(), shown.top()});
    const Hex last = grid.hexAt({shown.right(), shown.bottom()});
    for (int row = first.row - 1; row <= last.row + 1; ++row)
        for (int column = first.column - 1; column <= last.column + 1; ++column)
            if (const LocationId id = grid.idOf({column, row}))
                places.push_back(id);
    return places;
}

QColor washOf(Terrain terrain)
{
    constexpr std::array<QRgb, 7> washes{0xefe3c4, 0xe3dfac, 0xcbd39c, 0xe3cf9a, 0xcbd9bd, 0xd3c2a3, 0xbcd3d2};
    return washes[static_cast<std::size_t>(terrain)];
}

} // namespace scoutmaster
