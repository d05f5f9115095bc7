#include "ui/common/art/art.h"

#include "ui/common/art/theme.h"

#include <QDir>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmapCache>
#include <QRawFont>
#include <QSvgRenderer>
#include <QTextLayout>
#include <QWidget>
#include <QtMath>
#include <cmath>

namespace scoutmaster {

namespace {

/// In pixels of the device. Above this, a halo takes too many stamps.
constexpr double largestStamped = 32;

/// Stamping cached glyphs round about makes a halo many times sooner than stroking their outlines.
void stampLettering(QPainter &painter, QPointF start, const QString &text, const QFont &font, const QColor &colour,
                    double density)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    const auto stamp = [&](QPainter &onto, QPointF corner) {
        for (const QGlyphRun &run : runs)
            onto.drawGlyphRun(corner, run);
    };
    const auto stampHalo = [&](QPainter &onto, QPointF corner) {
        const double reach = font.pixelSize() * density / 8 + 0.3;
        onto.setPen(faded(ink::cream, 110));
        for (int y = -qFloor(reach); y <= reach; ++y)
            for (int x = -qFloor(reach); x <= reach; ++x)
                if (std::hypot(x, y) <= reach)
                    stamp(onto, corner + QPointF(x, y) / density);
    };
    const QPointF corner = start - QPointF(0, line.ascent());
    const QPen before = painter.pen();
    // What is painted straight on a widget is painted again in every frame, so its halo is kept.
    if (dynamic_cast<const QWidget *>(painter.device()) && painter.transform().isIdentity()) {
        const QPointF border(font.pixelSize(), font.pixelSize());
        const QString key = font.key() + QString::number(density) + '/' + text;
        QPixmap halo;
        if (!QPixmapCache::find(key, &halo)) {
            halo = QPixmap(
                (QSizeF(line.naturalTextWidth() + 2 * border.x(), line.height() + 2 * border.y()) * density).toSize());
            halo.setDevicePixelRatio(density);
            halo.fill(Qt::transparent);
            QPainter onHalo(&halo);
            stampHalo(onHalo, border);
            onHalo.end();
            QPixmapCache::insert(key, halo);
        }
        painter.drawPixmap(corner - border, halo);
    } else {
        stampHalo(painter, corner);
    }
    painter.setPen(colour);
    stamp(painter, corner);
    painter.setPen(before);
}

/// About the middle of its baseline. Qt shifts an outline by whatever part of a pixel it last drew a glyph of that face
/// at. At the size of the face's own grid that is not rounded, so centring takes it out exactly.
QPainterPath letteringOutline(const QString &text, const QFont &font)
{
    QFont grid = font;
    grid.setPixelSize(std::max(1, qRound(QRawFont::fromFont(font).unitsPerEm())));
    QPainterPath path;
    path.addText(0, 0, grid, text);
    path.translate(-path.controlPointRect().center().x(), 0);
    const double scale = static_cast<double>(font.pixelSize()) / grid.pixelSize();
    return QTransform::fromScale(scale, scale).map(path);
}

/// Wrapping cannot help a word that is wider than its line.
QString withWordsCut(const QString &text, const QFont &font, double width)
{
    QStringList lines = text.split('\n');
    for (QString &line : lines) {
        QStringList words = line.split(' ');
        for (QString &word : words)
            word = QFontMetricsF(font).elidedText(word, Qt::ElideRight, width);
        line = words.join(' ');
    }
    return lines.join('\n');
}

QSvgRenderer *newRenderer(const QString &name)
{
    auto *renderer = new QSvgRenderer(":/art/" + name + ".svg");
    renderer->setObjectName(name);
    return renderer;
}

QSvgRenderer &rendererOf(const QString &name)
{
    auto *renderer = qGuiApp->findChild<QSvgRenderer *>(name, Qt::FindDirectChildrenOnly);
    if (!renderer) {
        renderer = newRenderer(name);
        renderer->setParent(qGuiApp);
    }
    return *renderer;
}

} // namespace

void readArtAhead()
{
    QImageReader::supportedImageFormats();
    for (const QString folder : {"terrain/", "ornaments/", "centres/", "counters/"}) {
        for (const QFileInfo &file : QDir(":/art/" + folder).entryInfoList()) {
            QSvgRenderer *renderer = newRenderer(folder + file.baseName());
            renderer->moveToThread(qGuiApp->thread());
            QMetaObject::invokeMethod(qGuiApp, [renderer] { renderer->setParent(qGuiApp); });
        }
    }
}

QPixmap artPixmap(const QString &name, QSize pixels)
{
    const QString key = name + '/' + QString::number(pixels.width()) + 'x' + QString::number(pixels.height());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap) || pixels.isEmpty())
        return pixmap;
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    rendererOf(name).render(&painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

bool drawsVectors(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

void drawArt(QPainter &painter, const QString &name, const QRectF &box)
{
    if (drawsVectors(painter)) {
        rendererOf(name).render(&painter, box);
        return;
    }
    const double density = std::abs(painter.deviceTransform().m11());
    const QPixmap pixmap = artPixmap(name, (box.size() * density).toSize());
    // On whole device pixels, so that it is copied and not resampled.
    const QPointF corner = QPointF((box.topLeft() * density).toPoint()) / density;
    painter.drawPixmap(QRectF(corner, QSizeF(pixmap.size()) / density), pixmap, pixmap.rect());
}

QFont fittedFont(QFont font, const QString &text, double width)
{
    const double share = std::clamp(width / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text)), 0.75, 1.0);
    font.setPixelSize(std::max(1, qFloor(font.pixelSize() * share)));
    return font;
}

QString shortName(const QString &name, double ems)
{
    constexpr int measuredAt = 40;
    // No letter is wider than an em, so most names need no measuring.
    if (name.size() <= ems)
        return name;
    return QFontMetricsF(periodFont(measuredAt)).elidedText(name, Qt::ElideRight, ems * measuredAt);
}

QString cutToFit(const QString &text, const QFont &font, QSizeF box)
{
    const QFontMetricsF metrics(font);
    QString cut = text;
    for (int length = qFloor(metrics.horizontalAdvance(text)); length > 0; length -= qCeil(metrics.height())) {
        const QSizeF size = metrics.boundingRect(QRectF({}, box), Qt::TextWordWrap, cut).size();
        if (size.width() <= box.width() && size.height() <= std::max(box.height(), metrics.height() + 1))
            break;
        cut = metrics.elidedText(text, Qt::ElideRight, length);
    }
    return cut;
}

QPointF keptWithin(const QRectF &frame, QPointF centre, QSizeF size)
{
    const QSizeF play = (frame.size() - size).expandedTo({0, 0}) / 2;
    const QPointF middle = frame.center();
    return {std::clamp(centre.x(), middle.x() - play.width(), middle.x() + play.width()),
            std::clamp(centre.y(), middle.y() - play.height(), middle.y() + play.height())};
}

QSizeF letteringSize(const QString &text, const QFont &font)
{
    return QSizeF(QFontMetricsF(font).horizontalAdvance(text) + font.pixelSize() / 4.0, font.pixelSize());
}

void drawLettering(QPainter &painter, QPointF centre, const QString &text, const QFont &font, const QColor &colour)
{
    const QFontMetricsF metrics(font);
    const QPointF start = centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2);
    const double density = std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    if (!drawsVectors(painter) && font.pixelSize() * density <= largestStamped) {
        stampLettering(painter, start, text, font, colour, density);
        return;
    }
    const QPainterPath path = letteringOutline(text, font).translated(centre.x(), start.y());
    painter.strokePath(
        path, QPen(faded(ink::cream, 215), font.pixelSize() / 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, colour);
}

QSizeF plateSize(const QString &text, double pixels)
{
    return {std::max(QFontMetricsF(plainFont(pixels, true)).horizontalAdvance(text) + pixels * 0.55, pixels * 1.3),
            pixels * 1.3};
}

void drawPlate(QPainter &painter, QPointF centre, const QString &text, double pixels, const QColor &border)
{
    QRectF plate({}, plateSize(text, pixels));
    plate.moveCenter(centre);
    painter.setPen(QPen(border, std::max(1.0, pixels / 11)));
    painter.setBrush(ink::cream);
    painter.drawRoundedRect(plate, pixels / 4, pixels / 4);
    painter.setFont(plainFont(pixels, true));
    painter.setPen(border.darker(130));
    painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawCard(QPainter &painter, QPointF beside, const QStringList &lines, const QRectF &within, const QColor &border)
{
    constexpr double padding = 8;
    constexpr double offset = 30;
    const QFont plain = QGuiApplication::font();
    QFont bold = plain;
    bold.setBold(true);
    const QRectF room(0, 0, std::min(430.0, within.width() - 4 * padding), within.height());
    const QString first = withWordsCut(lines.front(), bold, room.width());
    const QString rest = withWordsCut(lines.mid(1).join('\n'), plain, room.width());
    const QRectF heading = QFontMetricsF(bold).boundingRect(room, Qt::TextWordWrap, first);
    const QRectF body = rest.isEmpty() ? QRectF() : QFontMetricsF(plain).boundingRect(room, Qt::TextWordWrap, rest);
    QRectF card(beside + QPointF(offset, offset), QSizeF(std::max(heading.width(), body.width()) + 2 * padding + 2,
                                                         heading.height() + body.height() + 2 * padding));
    if (card.bottom() > within.bottom())
        card.moveBottom(beside.y() - offset);
    card.moveRight(std::min(card.right(), within.right() - padding));
    card.moveTop(std::max(card.top(), within.top() + padding));

    painter.setPen(QPen(border, 1.5));
    painter.setBrush(faded(ink::cream, 245));
    painter.drawRoundedRect(card, 5, 5);
    const QRectF inside = card.adjusted(padding, padding, -padding, 0);
    painter.setFont(bold);
    painter.setPen(border);
    painter.drawText(inside, Qt::TextWordWrap, first);
    painter.setFont(plain);
    painter.setPen(ink::dark);
    painter.drawText(inside.translated(0, heading.height()), Qt::TextWordWrap, rest);
}

void drawArrowHead(QPainter &painter, QPointF from, QPointF tip, double length, const QColor &colour)
{
    const QLineF shaft = QLineF(tip, from).unitVector();
    const QPointF back(shaft.dx() * length, shaft.dy() * length);
    const QPointF side(-back.y() * 0.45, back.x() * 0.45);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + back + side, tip + back * 0.75, tip + back - side}));
}

} // namespace scoutmaster
