#include "ui/views/map/mapsheet.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/boxnames.h"
#include "ui/views/map/scalebar.h"
#include "ui/views/map/truecoast.h"

#include <map>

namespace scoutmaster {
namespace {

constexpr double boxRadius = 0.36;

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

/// Bends each long stretch a little, always in the same way, and then rounds the corners, as a pen would.
QPolygonF handDrawn(const std::vector<Point> &course, bool closed)
{
    QPolygonF points;
    for (int i = 0; i < countOf(course); ++i) {
        const QLineF stretch(toQt(course[i]), toQt(course[(i + 1) % countOf(course)]));
        points << stretch.p1();
        const double bend = (scatter(i, countOf(course)) % 21 / 10.0 - 1) * 0.13 / std::max(1.0, stretch.length());
        if ((closed || i + 1 < countOf(course)) && stretch.length() > 0.25)
            points << stretch.center() + QPointF(stretch.dy(), -stretch.dx()) * bend;
    }
    for (int pass = 0; pass < 2; ++pass) {
        QPolygonF rounder;
        for (int i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
            const QLineF side(points[i], points[(i + 1) % points.size()]);
            rounder << side.pointAt(0.25) << side.pointAt(0.75);
        }
        if (!closed) {
            rounder.first() = points.first();
            rounder.last() = points.last();
        }
        points = rounder;
    }
    return points;
}

QPolygonF spacedOut(const QPolygonF &line, double least)
{
    QPolygonF points{line.first()};
    for (const QPointF point : line)
        if (QLineF(points.last(), point).length() >= least)
            points << point;
    return points;
}

/// Where a stream cuts a line between its boxes.
std::optional<QPointF> streamAcross(const std::vector<QPolygonF> &streams, const QLineF &line)
{
    const double inset = std::min(0.5, 0.8 * boxRadius / line.length());
    const QLineF between(line.pointAt(inset), line.pointAt(1 - inset));
    QPointF point;
    for (const QPolygonF &stream : streams)
        for (int i = 1; i < stream.size(); ++i)
            if (between.intersects({stream[i - 1], stream[i]}, &point) == QLineF::BoundedIntersection)
                return point;
    return std::nullopt;
}

/// A line that crosses a river where the scenery has none gets a short reach of its own.
void addBoxLine(MapSheet &sheet, const QLineF &line, const Link &link)
{
    if (link.road)
        sheet.roads.push_back({line.p1(), line.center(), line.p2()});
    if (!link.river || line.isNull())
        return;
    const std::optional<QPointF> found = streamAcross(sheet.streams, line);
    const QPointF at = found.value_or(line.center());
    if (!found) {
        for (const QPointF end : {crossing(line).p1(), crossing(line).p2()}) {
            const QPointF reach = end - at;
            sheet.rivers.push_back({at, at + reach + QPointF(reach.y(), -reach.x()) * 0.45, at + reach * 1.7});
        }
    }
    if (link.road)
        sheet.bridges.push_back(line.translated(at - line.center()));
    else
        sheet.fords.push_back(at);
}

/// Carries the sea and its shores through the ring of hexes round the grid.
void addSeaBeyondGrid(MapSheet &sheet, std::vector<QLineF> &coastLines)
{
    const HexGrid &grid = *sheet.map().grid;
    for (int row = -1; row <= grid.rows; ++row) {
        for (int column = -1; column <= grid.columns; ++column) {
            if (grid.idOf({column, row}))
                continue;
            const QPointF centre = toQt(grid.centre({column, row}));
            const bool wet = sheet.isWaterAt(centre);
            if (wet)
                sheet.offing.push_back(centre);
            for (const Hex neighbour : grid.neighbours({column, row}))
                if (const QPointF other = toQt(grid.centre(neighbour));
                    sheet.isWaterAt(other) != wet && (wet || grid.idOf(neighbour)))
                    coastLines.push_back(crossing({centre, other}));
        }
    }
}

/// A river that reaches the edge of the grid runs on to the frame.
void addRiversBeyondGrid(const HexGrid &grid, std::vector<QLineF> &riverLines)
{
    for (const QLineF &side : std::vector(riverLines))
        for (const QLineF onward : {QLineF(side.p1(), side.pointAt(-1)), QLineF(side.p2(), side.pointAt(2))})
            if (!grid.idOf(grid.hexAt({onward.x2(), onward.y2()})))
                riverLines.push_back(onward);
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
    for (const std::vector<Point> &stream : map().scenery.streams)
        streams.push_back(handDrawn(stream, false));
    for (const std::vector<Point> &shore : map().scenery.waters) {
        const QPolygonF outline = handDrawn(shore, true);
        waters.addPolygon(outline);
        waters.closeSubpath();
        roughWaters.addPolygon(spacedOut(outline, 0.17));
        roughWaters.closeSubpath();
    }
    std::optional<TrueCoast> coast;
    if (hasTrueCoast())
        coast.emplace(*this).agreeWithHexes(*this);
    std::vector<QLineF> straitLines;
    QPolygonF places;
    for (int i = 0; i < countOf(map().locations); ++i) {
        const Location &location = map().locations[i];
        places << toQt(location.position);
        for (const Link &link : location.links) {
            if (link.to.value < i)
                continue;
            const QLineF line(toQt(location.position), toQt(map()[link.to].position));
            if (!map().grid) {
                addBoxLine(*this, line, link);
                continue;
            }
            if (link.road)
                roadLines.push_back(line);
            const bool strait = link.river && coast && coast->parts(line);
            if (link.river)
                (strait ? straitLines : riverLines).push_back(crossing(line));
            if (link.road && link.river && !strait)
                bridges.push_back(line);
            if (!coast && map().passable(LocationId(i)) != map().passable(link.to))
                coastLines.push_back(crossing(line));
        }
    }
    if (map().grid) {
        if (coast)
            coast->leadToTheShore(*this, riverLines, straitLines);
        else
            addSeaBeyondGrid(*this, coastLines);
        addRiversBeyondGrid(*map().grid, riverLines);
        roads = smoothed(roadLines);
        rivers = smoothed(riverLines);
        coasts = smoothed(coastLines);
        overview = overviewOf(map());
    } else {
        names = placeBoxNames(*scenario);
    }
    if (map().picture)
        backdrop = Backdrop::of(map().picture->file);

    const double border = map().grid ? 0.66 : 1.1;
    QRectF inside = places.boundingRect().adjusted(-border, -border, border, border);
    for (const Point point : map().scenery.frame)
        inside |= QRectF(inside.center(), toQt(point));
    if (backdrop && !map().grid)
        frame(backdrop->bounds(*map().picture) | (places.isEmpty() ? QRectF() : inside.adjusted(0.3, 0.3, -0.3, -0.3)));
    else
        frame(inside);
}

void MapSheet::frame(const QRectF &inside, bool withKey)
{
    land = inside;
    if (map().kmAUnit > 0)
        scaleBar = roomForScaleBar(map(), land);
    const double unit = std::max(land.height(), land.width() / 2) / 11;
    margin = withKey ? QRectF(land.right() + 0.3 * unit, land.top(), 3.3 * unit, 11 * unit)
                     : QRectF(land.right() + 0.1 * unit, land.top(), 0, 11 * unit);
    paper = land.united(margin).adjusted(-0.25 * unit, -0.25 * unit, 0.15 * unit, 0.25 * unit);
}

LocationId MapSheet::locationAt(QPointF point) const
{
    if (map().grid)
        return land.contains(point) ? map().grid->idOf(map().grid->hexAt({point.x(), point.y()})) : LocationId();
    for (int i = 0; i < countOf(map().locations); ++i)
        if (QLineF(point, toQt(map().locations[i].position)).length() <= boxRadius * 1.5)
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
        constexpr int sides = 48;
        for (int i = 0; i < sides; ++i)
            corners << QLineF::fromPolar(boxRadius, 360.0 * i / sides).p2();
    }
    return corners.translated(toQt(map()[place].position));
}

bool MapSheet::isWaterAt(QPointF point) const
{
    const HexGrid &grid = *map().grid;
    const Hex hex = grid.hexAt({point.x(), point.y()});
    return !map().passable(
        grid.idOf({std::clamp(hex.column, 0, grid.columns - 1), std::clamp(hex.row, 0, grid.rows - 1)}));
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

double nameDrop(const Map &map)
{
    return map.grid ? 0.43 : boxRadius + 0.2;
}

QColor washOf(Terrain terrain)
{
    constexpr std::array<QRgb, 7> washes{0xefe3c4, 0xe3dfac, 0xcbd39c, 0xe3cf9a, 0xcbd9bd, 0xd3c2a3, 0xbcd3d2};
    return washes[static_cast<std::size_t>(terrain)];
}

} // namespace scoutmaster
