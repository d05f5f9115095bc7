#include "ui/views/map/landpainter.h"

#include "core/base/text.h"
#include "core/storage/periodfile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/mapkey.h"
#include "ui/views/map/scalebar.h"
#include "ui/views/map/scenerypainter.h"

#include <QPainterPath>
#include <QPixmapCache>

namespace scoutmaster {
namespace {

// Pixels across a hex below which each kind of detail is left out.
constexpr double tilesFrom = 14;
constexpr double symbolsFrom = 20;
constexpr double numbersFrom = 38;

/// In ems. A label may span a region, and so has more room than a name.
constexpr double longestLabel = 22;

class LandPainter
{
public:
    LandPainter(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &exposed)
        : m_painter(painter),
          m_sheet(sheet),
          m_map(sheet.map()),
          m_camera(camera),
          m_scale(camera.scale),
          // A box's name reaches further than anything in a hex.
          m_area(camera.toMap(exposed) + QMarginsF(1, 1, 1, 1) * (m_map.grid ? 1.5 : 3))
    {
        if (m_scale >= tilesFrom || !m_map.grid)
            m_places = sheet.locationsIn(m_area);
        for (const CentreSite &site : sheet.scenario->centres)
            m_centres.insert(site.location.value);
    }

    void paint()
    {
        m_painter.fillRect(m_camera.toScreen(m_sheet.paper), ink::paper);
        m_painter.save();
        m_painter.setClipRect(m_camera.toScreen(m_sheet.land), Qt::IntersectClip);
        if (m_sheet.backdrop)
            m_sheet.backdrop->paint(m_painter, *m_map.picture, m_camera);
        if (m_map.grid && m_sheet.backdrop)
            paintHexesOverPicture();
        else if (m_map.grid)
            paintHexes();
        else
            paintBoxes();
        m_painter.restore();
        if (drawsVectors(m_painter))
            coverOverspill();
        paintLabels();
        paintCentres();
        paintFrame();
        if (m_map.kmAUnit > 0 && m_scale >= tilesFrom)
            paintScaleBar(m_painter, m_map.kmAUnit, m_camera.toScreen(m_sheet.scaleBar), m_scale);
        if (m_map.picture && !m_sheet.backdrop)
            drawPlate(m_painter,
                      m_camera.toScreen(QPointF(m_sheet.land.center().x(), m_sheet.land.top())) + QPointF(0, 14),
                      Text::tr("The map's own picture is missing"), 12, ink::enemy);
        if (m_sheet.margin.width() > 0 && m_area.intersects(m_sheet.margin))
            paintMapKey(m_painter, *m_sheet.scenario, m_camera.toScreen(m_sheet.margin));
    }

private:
    QPointF centreOf(LocationId place) const { return m_camera.toScreen(m_map[place].position); }

    QPolygonF outlineOf(LocationId place) const
    {
        QPolygonF outline = m_sheet.outline(place);
        for (QPointF &corner : outline)
            corner = m_camera.toScreen(corner);
        return outline;
    }

    /// In place of the clip, which an SVG file loses.
    void coverOverspill()
    {
        QPainterPath surround;
        surround.addRect(m_camera.toScreen(m_sheet.paper | m_area));
        surround.addRect(m_camera.toScreen(m_sheet.land));
        m_painter.fillPath(surround, ink::paper);
    }

    void paintHexes()
    {
        if (m_scale < tilesFrom) {
            const QPointF inset = m_map.grid->pointed() ? QPointF(0.16, 0.23) : QPointF(0.23, 0.16);
            m_painter.drawImage(m_camera.toScreen(m_sheet.land.adjusted(inset.x(), inset.y(), -inset.x(), -inset.y())),
                                m_sheet.overview);
        } else {
            paintWashes();
            if (!m_sheet.hasTrueCoast())
                paintWater();
        }
        paintRivers();
        if (m_scale >= tilesFrom)
            paintScenery(m_painter, m_sheet, m_camera, m_area);
        paintSymbols();
        paintRoads();
        paintNumbers();
        paintLesserPlaces();
    }

    void paintHexesOverPicture()
    {
        if (m_scale < tilesFrom)
            return;
        if (m_sheet.tracing) {
            m_painter.setOpacity(0.6);
            paintWashes();
            paintWater();
            m_painter.setOpacity(1);
            paintRivers();
            paintSymbols();
            paintRoads();
        }
        const QPixmap outline =
            washTile(Terrain::Open, m_sheet.tracing ? faded(ink::enemy, 190) : faded(ink::dark, 70));
        const QPointF half = QRectF({}, outline.deviceIndependentSize()).center();
        for (const LocationId place : m_places)
            m_painter.drawPixmap(centreOf(place) - half, outline);
        paintNumbers();
    }

    void paintBoxes()
    {
        if (!m_sheet.backdrop)
            paintScenery(m_painter, m_sheet, m_camera, m_area);
        if (!m_sheet.backdrop || m_sheet.tracing)
            paintRivers();
        QPainterPath tracks;
        for (const LocationId place : m_places) {
            for (const Link &link : m_map[place].links) {
                if (link.to > place && !link.road) {
                    tracks.moveTo(centreOf(place));
                    tracks.lineTo(centreOf(link.to));
                }
            }
        }
        if (m_sheet.backdrop)
            m_painter.strokePath(tracks, QPen(faded(ink::cream, 200), 2.4 * trackPen(m_scale).widthF()));
        m_painter.strokePath(tracks, trackPen(m_scale));
        paintRoads();
        for (const QPointF ford : m_sheet.fords)
            paintFord(m_painter, m_camera.toScreen(ford), m_scale);
        for (const LocationId place : m_places) {
            const QPolygonF outline = outlineOf(place);
            m_painter.setPen(QPen(ink::dark, m_scale * 0.085));
            m_painter.setBrush(washOf(m_map[place].terrain).lighter(106));
            m_painter.drawPolygon(outline);
            m_painter.setPen(QPen(m_centres.contains(place.value) ? ink::gold : ink::cream, m_scale * 0.045));
            m_painter.drawPolygon(outline);
            for (const Link &link : m_map[place].links)
                if (link.to > place && link.cost > 0)
                    drawPlate(m_painter, (centreOf(place) + centreOf(link.to)) / 2, number(link.cost), m_scale * 0.2,
                              ink::faint);
        }
        paintSymbols();
        paintLesserPlaces();
    }

    void paintLesserPlaces()
    {
        if (m_scale < (m_map.grid ? symbolsFrom : tilesFrom))
            return;
        const QFont font = periodFont(std::clamp(12.0, 0.24 * m_scale, 0.34 * m_scale));
        const QRectF frame = m_camera.toScreen(m_sheet.land);
        for (const LocationId place : m_places) {
            const QPointF at = toQt(m_map[place].position);
            if (m_map[place].name.empty() || m_centres.contains(place.value) || !m_area.contains(at))
                continue;
            if (m_map.grid)
                drawArt(m_painter, "centres/village", squareAbout(centreOf(place), 0.66 * m_scale));
            const QString name = shortName(qs(m_map[place].name));
            const QPointF middle = m_map.grid ? at + QPointF(0, nameDrop(m_map)) : m_sheet.names[place.index()];
            drawLettering(m_painter, keptWithin(frame, m_camera.toScreen(middle), letteringSize(name, font)), name,
                          font, ink::dark);
        }
    }

    /// A blot of watercolour that runs into its neighbours, under the hex's outline.
    QPixmap washTile(Terrain terrain, const QColor &outline = faded(ink::faint, 42)) const
    {
        const double density = m_painter.device()->devicePixelRatioF();
        const QString key = QString("wash/%1/%2/%3/%4/%5")
                                .arg(outline.rgba())
                                .arg(static_cast<int>(terrain))
                                .arg(m_scale)
                                .arg(density)
                                .arg(m_map.grid->pointed());
        QPixmap tile;
        if (QPixmapCache::find(key, &tile))
            return tile;
        const int side = 2 * qCeil(0.75 * m_scale * density);
        tile = QPixmap(side, side);
        tile.fill(Qt::transparent);
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(side / 2.0, side / 2.0);
        painter.scale(m_scale * density, m_scale * density);
        if (terrain != Terrain::Open && terrain != Terrain::Water) {
            QRadialGradient blot({0, 0}, 0.74);
            blot.setStops({{0.55, washOf(terrain)}, {1, faded(washOf(terrain), 0)}});
            painter.fillRect(QRectF(-1, -1, 2, 2), blot);
        }
        painter.setPen(QPen(outline, std::max(0.012, 0.9 / m_scale)));
        painter.drawPolygon(m_sheet.outline(LocationId(0)).translated(-toQt(m_map.locations.front().position)));
        painter.end();
        tile.setDevicePixelRatio(density);
        QPixmapCache::insert(key, tile);
        return tile;
    }

    void paintWashes()
    {
        std::array<QPixmap, allOf<Terrain>().size()> tiles;
        for (const Terrain terrain : allOf<Terrain>())
            tiles[static_cast<std::size_t>(terrain)] = washTile(terrain);
        const QPointF half = QRectF({}, tiles.front().deviceIndependentSize()).center();
        for (const LocationId place : m_places)
            m_painter.drawPixmap(centreOf(place) - half, tiles[static_cast<std::size_t>(m_map[place].terrain)]);
    }

    void paintWater()
    {
        m_painter.setPen(QPen(ink::water, 1));
        m_painter.setBrush(ink::water);
        for (const LocationId place : m_places)
            if (!m_map.passable(place))
                m_painter.drawPolygon(outlineOf(place));
        const QPolygonF first = outlineOf(LocationId(0));
        for (const QPointF centre : m_sheet.offing)
            if (m_area.contains(centre))
                m_painter.drawPolygon(first.translated(m_camera.toScreen(centre) - centreOf(LocationId(0))));
        // The coast cuts each corner, and the sliver that it cuts off changes sides.
        for (const Curve &curve : m_sheet.coasts) {
            if (!m_area.contains(curve.control))
                continue;
            QPainterPath sliver = pathOf(curve);
            sliver.lineTo(m_camera.toScreen(curve.control));
            sliver.closeSubpath();
            const QColor colour = m_sheet.isWaterAt((curve.from + curve.to) / 2) ? ink::paper : ink::water;
            m_painter.setPen(QPen(colour, 1.6));
            m_painter.setBrush(colour);
            if (curve.to != curve.control)
                m_painter.drawPath(sliver);
        }
        stroke(m_sheet.coasts, faded(ink::bank, 45), 0.13);
        stroke(m_sheet.coasts, ink::bank, 0.028, Qt::RoundCap);
    }

    QPainterPath pathOf(const Curve &curve) const
    {
        QPainterPath path(m_camera.toScreen(curve.from));
        path.quadTo(m_camera.toScreen(curve.control), m_camera.toScreen(curve.to));
        return path;
    }

    void stroke(const std::vector<Curve> &curves, const QColor &colour, double width, Qt::PenCapStyle cap = Qt::FlatCap)
    {
        const QPen pen(colour, std::max(1.0, width * m_scale), Qt::SolidLine, cap);
        for (const Curve &curve : curves)
            if (m_area.contains(curve.control) || !m_map.grid)
                m_painter.strokePath(pathOf(curve), pen);
    }

    void paintRivers()
    {
        stroke(m_sheet.rivers, ink::bank, 0.13, Qt::RoundCap);
        if (m_scale >= symbolsFrom)
            stroke(m_sheet.rivers, ink::water, 0.085, Qt::RoundCap);
    }

    void paintRoads()
    {
        const double bold = m_map.grid ? 1 : boxRoadBoldness;
        stroke(m_sheet.roads, roadEdge, 0.085 * bold, Qt::RoundCap);
        if (m_scale < symbolsFrom)
            return;
        for (const QLineF &road : m_sheet.bridges) {
            const QLineF unit = road.unitVector();
            const QPointF half = QPointF(unit.dx(), unit.dy()) * 0.13;
            m_painter.setPen(QPen(ink::dark, 0.15 * bold * m_scale, Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(m_camera.toScreen(road.center() - half), m_camera.toScreen(road.center() + half));
        }
        stroke(m_sheet.roads, roadBed, 0.05 * bold, Qt::RoundCap);
    }

    /// Their woods and hills are drawn pale, so that it can be read.
    QSet<int> hexesUnderLettering() const
    {
        QSet<int> hexes;
        const auto cover = [&](const QLineF &line) {
            const int paces = 1 + static_cast<int>(3 * line.length());
            for (int pace = 0; pace <= paces && m_map.grid; ++pace)
                hexes.insert(m_sheet.locationAt(line.pointAt(1.0 * pace / paces)).value);
        };
        for (const MapLabel &label : m_map.labels) {
            const double letters = std::min(2 * longestLabel, 1.0 * charactersIn(label.text));
            const QPointF half = QLineF::fromPolar(letters * (label.large ? 0.15 : 0.06), -label.angle).p2();
            cover({toQt(label.position) - half, toQt(label.position) + half});
        }
        if (m_map.kmAUnit > 0)
            cover({m_sheet.land.bottomLeft() + QPointF(0.5, -0.5), m_sheet.land.bottomLeft() + QPointF(3.5, -0.5)});
        return hexes;
    }

    void paintSymbols()
    {
        if (m_scale < symbolsFrom)
            return;
        const double density = m_painter.device()->devicePixelRatioF();
        const int pixels = qRound(m_scale * density * (m_map.grid ? 1 : 0.66));
        const QSet<int> lettered = hexesUnderLettering();
        std::array<std::array<QPixmap, 3>, allOf<Terrain>().size()> symbols;
        for (const LocationId place : m_places) {
            const Terrain terrain = m_map[place].terrain;
            const unsigned variant = scatter(place.value) % 3;
            const bool leftBare = m_sheet.backdrop && m_map.grid && terrain == Terrain::Open;
            const bool hasVillage = m_map.grid && !m_map[place].name.empty();
            const bool underWater =
                m_sheet.hasTrueCoast() && (terrain == Terrain::Water || m_sheet.afloat.contains(place.value));
            if (m_centres.contains(place.value) || leftBare || hasVillage || underWater)
                continue;
            const auto art = [&] {
                return !m_map.grid && terrain == Terrain::Open ? "centres/village" : terrainArt(terrain, variant);
            };
            const QRectF box = squareAbout(centreOf(place), pixels / density);
            m_painter.setOpacity(lettered.contains(place.value) ? 0.4 : 1);
            if (drawsVectors(m_painter)) {
                drawArt(m_painter, art(), box);
                continue;
            }
            QPixmap &symbol = symbols[static_cast<std::size_t>(terrain)][variant];
            if (symbol.isNull()) {
                symbol = artPixmap(art(), {pixels, pixels});
                symbol.setDevicePixelRatio(density);
            }
            m_painter.drawPixmap(box.topLeft(), symbol);
        }
        m_painter.setOpacity(1);
    }

    void paintNumbers()
    {
        if (m_sheet.numbered)
            paintHexNumbers(m_painter, m_sheet, m_camera, m_places);
    }

    void paintLabels()
    {
        if (m_scale < symbolsFrom)
            return;
        const QRectF frame = m_camera.toScreen(m_sheet.land);
        for (const MapLabel &label : m_map.labels) {
            const double size = label.large ? 0.36 : m_map.grid ? 0.27 : 0.3;
            QFont font = periodFont(std::clamp(11.5, size * m_scale, 0.36 * m_scale), false, true);
            font.setLetterSpacing(QFont::PercentageSpacing, label.large ? 135 : 108);
            const QTransform turn = QTransform().rotate(label.angle);
            // The longest line at this angle that the frame has room for.
            const double room =
                1 / std::max(std::abs(turn.m11()) / frame.width(), std::abs(turn.m12()) / frame.height());
            const QString whole = shortName(qs(label.text), longestLabel);
            const QString text = QFontMetricsF(font).elidedText(label.large ? whole.toUpper() : whole, Qt::ElideRight,
                                                                room - 2 * font.pixelSize());
            m_painter.save();
            m_painter.translate(keptWithin(frame, m_camera.toScreen(label.position),
                                           turn.mapRect(QRectF({}, letteringSize(text, font))).size()));
            m_painter.rotate(label.angle);
            drawLettering(m_painter, {}, text, font, ink::dark.lighter(125));
            m_painter.restore();
        }
    }

    void paintCentres()
    {
        for (const CentreSite &site : m_sheet.scenario->centres)
            if (m_area.contains(toQt(m_map[site.location].position)))
                drawArt(m_painter,
                        site.kind == CentreKind::Fortress && !periodOf(*m_sheet.scenario).gunpowder
                            ? "centres/castle"
                            : "centres/" + qs(nameOf(site.kind)),
                        squareAbout(centreOf(site.location), std::max(12.0, m_scale * 1.08)));
    }

    void paintFrame()
    {
        const double unit = m_sheet.margin.height() / 11 * m_scale;
        const QRectF inner = m_camera.toScreen(m_sheet.land);
        const double band = 0.05 * unit;
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(ink::dark, 2.6 * band, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        m_painter.drawRect(inner.adjusted(-band, -band, band, band));
        // The graduated border of a period map.
        QPen graduated(ink::cream, 1.5 * band, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        m_painter.setPen(graduated);
        m_painter.drawRect(inner.adjusted(-band, -band, band, band));
        graduated.setColor(ink::gold);
        graduated.setDashPattern({7, 7});
        m_painter.setPen(graduated);
        m_painter.drawRect(inner.adjusted(-band, -band, band, band));
    }

    QPainter &m_painter;
    const MapSheet &m_sheet;
    const Map &m_map;
    Camera m_camera;
    double m_scale;
    QRectF m_area;
    std::vector<LocationId> m_places;
    QSet<int> m_centres;
};

} // namespace

void paintHexNumbers(QPainter &painter, const MapSheet &sheet, const Camera &camera,
                     const std::vector<LocationId> &places)
{
    const Map &map = sheet.map();
    if (camera.scale < numbersFrom || !map.grid)
        return;
    painter.setFont(plainFont(std::max(8.0, camera.scale * 0.13)));
    painter.setPen(faded(sheet.backdrop ? ink::dark : ink::faint, 215));
    for (const LocationId place : places)
        painter.drawText(
            squareAbout(camera.toScreen(map[place].position) - QPointF(0, 0.37 * camera.scale), camera.scale),
            Qt::AlignCenter, qs(map.grid->label(map.grid->hexOf(place))));
}

void paintLand(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &exposed)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    LandPainter(painter, sheet, camera, exposed).paint();
    painter.restore();
}

} // namespace scoutmaster
