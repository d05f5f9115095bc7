#include "ui/views/map/scenerypainter.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {
namespace {

/// Pixels to the unit below which woods, hills and waves are left out.
constexpr double landmarksFrom = 16;

void paintBlot(QPainter &painter, Terrain terrain, QPointF centre, double radius)
{
    if (terrain == Terrain::Open || terrain == Terrain::Water)
        return;
    QRadialGradient blot(centre, radius);
    blot.setStops({{0.3, faded(washOf(terrain), 210)}, {1, faded(washOf(terrain), 0)}});
    painter.fillRect(squareAbout(centre, 2 * radius), blot);
}

/// Each widens from its source to its mouth. One that comes from beyond the frame is broad already.
void paintStreams(QPainter &painter, const MapSheet &sheet, const QRectF &area)
{
    for (const auto &[colour, bank] : {std::pair{ink::bank, 0.04}, {ink::water, 0.0}}) {
        for (const QPolygonF &stream : sheet.streams) {
            for (int i = 1; i < stream.size(); ++i) {
                if (!area.intersects(QRectF(stream[i - 1], stream[i]).normalized().adjusted(-1, -1, 1, 1)))
                    continue;
                const double source = sheet.land.contains(stream.front()) ? 0.005 : 0.05;
                const double width = std::lerp(source, 0.08, i / static_cast<double>(stream.size()));
                painter.setPen(QPen(colour, width + bank, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(stream[i - 1], stream[i]);
            }
        }
    }
}

/// The half of a broad line along the shore that lies on the water.
void shadeShore(QPainter &painter, const MapSheet &sheet, double width)
{
    const QPen pen(faded(ink::bank, 26), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    painter.save();
    if (drawsVectors(painter)) {
        // An SVG file loses clips, so the shape is cut instead. That is slower, and too coarse in the map's own units.
        constexpr double fineness = 50;
        const QPainterPath enlarged = QTransform::fromScale(fineness, fineness).map(sheet.roughWaters);
        QPainterPathStroker stroker(pen);
        stroker.setWidth(width * fineness);
        painter.scale(1 / fineness, 1 / fineness);
        painter.fillPath(stroker.createStroke(enlarged) & enlarged, pen.color());
    } else {
        painter.setClipPath(sheet.waters, Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.strokePath(sheet.roughWaters, pen);
    }
    painter.restore();
}

/// The colourist's band along the land, and the engraver's shading along the water.
void paintWaters(QPainter &painter, const MapSheet &sheet)
{
    const auto pen = [](const QColor &colour, double width) {
        return QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    };
    painter.strokePath(sheet.roughWaters, pen(faded(ink::gold, 60), 0.26));
    painter.fillPath(sheet.waters, ink::water);
    for (const double width : {0.62, 0.36, 0.16})
        shadeShore(painter, sheet, width);
    painter.strokePath(sheet.waters, pen(ink::bank.darker(130), 0.032));
}

void paintWaves(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &area)
{
    if (sheet.waters.isEmpty())
        return;
    constexpr double spacing = 1.25;
    const QRectF shown = area.intersected(sheet.land);
    painter.setOpacity(0.6);
    for (int row = qFloor(shown.top() / spacing); row * spacing < shown.bottom(); ++row) {
        for (int column = qFloor(shown.left() / spacing); column * spacing < shown.right(); ++column) {
            const QPointF at = QPointF(column + (row % 2 == 0 ? 0 : 0.5), row) * spacing;
            if (sheet.waters.contains(squareAbout(at, 1)))
                drawArt(painter, terrainArt(Terrain::Water, scatter(column, row)),
                        squareAbout(camera.toScreen(at), camera.scale));
        }
    }
    painter.setOpacity(1);
}

} // namespace

QString terrainArt(Terrain terrain, unsigned variant)
{
    return QString("terrain/%1-%2").arg(qs(nameOf(terrain))).arg(variant % 3 + 1);
}

void paintScenery(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &area)
{
    const std::vector<Landmark> &landmarks = sheet.map().scenery.landmarks;
    painter.save();
    painter.translate(camera.origin);
    painter.scale(camera.scale, camera.scale);
    for (const Location &box : sheet.map().locations)
        if (!sheet.map().grid && area.contains(toQt(box.position)))
            paintBlot(painter, box.terrain, toQt(box.position), 1);
    for (const Landmark &landmark : landmarks)
        if (area.contains(toQt(landmark.position)))
            paintBlot(painter, landmark.terrain, toQt(landmark.position), 0.7);
    paintStreams(painter, sheet, area);
    paintWaters(painter, sheet);
    painter.restore();
    if (camera.scale < landmarksFrom)
        return;
    paintWaves(painter, sheet, camera, area);
    for (int i = 0; i < countOf(landmarks); ++i) {
        const auto &[terrain, position] = landmarks[i];
        if (!area.contains(toQt(position)))
            continue;
        if (terrain == Terrain::Water) {
            drawArt(painter, "ornaments/ship", squareAbout(camera.toScreen(position), 1.6 * camera.scale));
        } else {
            // Paler than the boxes, which are what counts.
            painter.setOpacity(0.6);
            drawArt(painter, terrainArt(terrain, scatter(i)),
                    squareAbout(camera.toScreen(position), 0.72 * camera.scale));
            painter.setOpacity(1);
        }
    }
}

void paintFord(QPainter &painter, QPointF centre, double unit)
{
    painter.setPen(QPen(ink::cream, 0.025 * unit));
    painter.setBrush(ink::bank);
    painter.drawEllipse(centre, 0.09 * unit, 0.09 * unit);
}

QPen trackPen(double unit)
{
    QPen pen(ink::dark.lighter(130), std::max(1.0, 0.045 * unit), Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern({1.6, 2.2});
    return pen;
}

} // namespace scoutmaster
