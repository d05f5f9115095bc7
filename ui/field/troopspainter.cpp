#include "ui/field/troopspainter.h"

#include "ui/field/fieldpainter.h"
#include "ui/parts/art.h"
#include "ui/parts/theme.h"
#include "ui/text/wording.h"

#include <QPixmapCache>
#include <set>

namespace scoutmaster {
namespace {

// Patterns are drawn in a square from -1 to 1, facing up.
const QRectF blockBox(-0.9, -0.72, 1.8, 1.56);

void drawDots(QPainter &painter, const QColor &colour, std::initializer_list<double> ranks,
              std::initializer_list<double> files)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const double y : ranks)
        for (const double x : files)
            painter.drawEllipse(QPointF(x, y), 0.16, 0.16);
}

void drawGun(QPainter &painter, const QColor &colour)
{
    painter.setPen(QPen(ink::dark, 0.26, Qt::SolidLine, Qt::RoundCap));
    for (const double x : {-0.55, 0.55})
        painter.drawLine(QPointF(x, -0.15), QPointF(x, 0.6));
    painter.setPen(QPen(ink::dark, 0.14));
    painter.drawLine(QPointF(-0.55, 0.22), QPointF(0.55, 0.22));
    painter.setBrush(colour);
    painter.setPen(QPen(ink::dark, 0.08));
    painter.drawPolygon(QPolygonF({{-0.16, -0.95}, {0.16, -0.95}, {0.27, 0.8}, {-0.27, 0.8}}));
}

void drawPattern(QPainter &painter, TroopType type, const QColor &colour, bool linearTactics)
{
    using enum TroopType;
    if (type == Guns) {
        drawGun(painter, colour);
        return;
    }
    const QRectF box = type == Skirmishers || type == LightHorse ? blockBox.adjusted(0, 0, 0, -0.55) : blockBox;
    const bool solid =
        (linearTactics && type == Shot) || type == Pikes || type == Swordsmen || type == Horde || type == Elephants;
    painter.fillRect(box, solid ? colour
                                : QColor::fromRgbF(0.72F + 0.28F * colour.redF(), 0.7F + 0.28F * colour.greenF(),
                                                   0.68F + 0.3F * colour.blueF()));
    const QPen stroke(solid ? ink::cream : colour, 0.15, Qt::SolidLine, Qt::RoundCap);
    painter.setPen(stroke);
    painter.setBrush(Qt::NoBrush);
    switch (type) {
    case Pikes:
        for (const double x : {-0.54, -0.18, 0.18, 0.54}) {
            painter.setPen(QPen(ink::cream, 0.1));
            painter.drawLine(QPointF(x, -0.6), QPointF(x, 0.6));
            painter.setPen(QPen(ink::dark, 0.11));
            painter.drawLine(QPointF(x, -1), QPointF(x, -0.7));
        }
        break;
    case Shot:
        // Cross-belts, or a block of musketeers.
        if (linearTactics)
            painter.drawLines({QLineF(-0.6, -0.4, 0.6, 0.6), QLineF(0.6, -0.4, -0.6, 0.6)});
        else
            drawDots(painter, colour, {-0.22, 0.36}, {-0.5, 0, 0.5});
        break;
    case Skirmishers: drawDots(painter, colour, {-0.15}, {-0.45, 0.45}); break;
    case Horde: drawDots(painter, ink::cream, {-0.22, 0.36}, {-0.35, 0.35}); break;
    case Swordsmen: painter.drawLines({QLineF(0, -0.45, 0, 0.6), QLineF(-0.35, 0.25, 0.35, 0.25)}); break;
    case Bows: painter.drawChord(QRectF(-0.55, -0.35, 1.1, 1.4), 0, 180 * 16); break;
    case Elephants: painter.drawEllipse(QPointF(0, 0.08), 0.42, 0.42); break;
    case WarWagons:
        drawDots(painter, colour, {0.5}, {-0.5, 0.5});
        painter.fillRect(QRectF(-0.65, -0.4, 1.3, 0.65), colour);
        break;
    case Baggage: painter.drawLines({QLineF(-0.5, -0.35, 0.5, 0.5), QLineF(0.5, -0.35, -0.5, 0.5)}); break;
    default:
        // Horse have always been drawn parted from corner to corner.
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({box.bottomLeft(), box.topRight(), box.bottomRight()}));
        if (type == Dragoons)
            drawDots(painter, colour, {-0.28}, {-0.55, -0.1});
        else if (type == Camelry || type == Horse)
            drawDots(painter, ink::cream, {0.42}, {type == Horse ? 0.5 : 0.1, 0.5});
        painter.setPen(QPen(ink::dark, 0.11));
        if (type == Lancers)
            painter.drawLines({QLineF(-0.4, -1, -0.4, 0), QLineF(0.4, -1, 0.4, -0.5)});
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour.darker(150), 0.09));
    painter.drawRect(box);
    painter.setPen(QPen(ink::dark, 0.24, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(box.topLeft(), box.topRight());
}

QPixmap basePixmap(const Battle &battle, const Base &base, int pixels)
{
    const QString key =
        QString::asprintf("base/%d/%d/%d/%d/%d/%d", battle.linearTactics ? 1 : 0, static_cast<int>(base.troops.type),
                          static_cast<int>(base.side), static_cast<int>(base.facing), base.lost, pixels);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(pixels / 2.0, pixels / 2.0);
    painter.scale(pixels / 2.0, pixels / 2.0);
    painter.rotate(45 * static_cast<int>(base.facing));
    drawPattern(painter, base.troops.type, colourOf(battle, base.side), battle.linearTactics);
    painter.setPen(QPen(ink::dark, 0.08));
    painter.setBrush(QColor(0xffd23c));
    for (int notch = 0; notch < std::min(base.lost, 3); ++notch) {
        const double x = 0.62 * (notch - (std::min(base.lost, 3) - 1) / 2.0);
        painter.drawPolygon(QPolygonF({{x - 0.36, 0.95}, {x, 0.05}, {x + 0.36, 0.95}}));
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// Behind the base, so as not to hide its opponent.
void paintCommander(QPainter &painter, const Battle &battle, const Base &with, const Camera &camera)
{
    const double size = 0.85 * camera.scale;
    const QPointF foot =
        camera.toScreen(middleOf(with.at) + QPointF(-0.3, with.facing == Facing::North ? 1.15 : -0.25));
    const QPointF top = foot - QPointF(0, 1.05 * size);
    painter.setPen(QPen(ink::dark, std::max(1.0, 0.07 * size)));
    painter.drawLine(foot, top);
    painter.setPen(QPen(ink::gold.lighter(135), std::max(1.4, 0.1 * size)));
    painter.setBrush(colourOf(battle, with.side));
    painter.drawPolygon(QPolygonF({top, top + QPointF(0.9, 0) * size, top + QPointF(0.65, 0.3) * size,
                                   top + QPointF(0.9, 0.6) * size, top + QPointF(0, 0.6) * size}));
}

} // namespace

QColor colourOf(const Battle &battle, Side side)
{
    return (side == Side::Own) != battle.linearTactics ? ink::own : ink::enemy;
}

void paintBase(QPainter &painter, const Battle &battle, const Base &base, QPointF centre, double size)
{
    const double density = std::abs(painter.deviceTransform().m11());
    const QPixmap pixmap = basePixmap(battle, base, std::max(1, qRound(size * density)));
    painter.drawPixmap(squareAbout(centre, pixmap.width() / density), pixmap, pixmap.rect());
}

void paintBattlefield(QPainter &painter, const Battle &battle, const Camera &camera)
{
    paintFieldPaper(painter, camera, battle.size);
    if (battle.roads)
        paintFieldRoads(painter, camera, battle.size);
    paintItems(painter, camera, battle.items);
}

void paintTroops(QPainter &painter, const Battle &battle, const Camera &camera, bool fallen)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = camera.scale;
    for (const Base &base : battle.bases) {
        if (!base.routed || !fallen)
            continue;
        const QRectF box = squareAbout(camera.toScreen(middleOf(base.at)), 0.36 * size);
        painter.setPen(QPen(faded(colourOf(battle, base.side), 120), std::max(1.0, 0.07 * size)));
        painter.drawLines({QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
    }
    for (const Base &base : battle.bases)
        if (!base.routed)
            paintBase(painter, battle, base, camera.toScreen(middleOf(base.at)), size);
    painter.setPen(QPen(ink::dark, std::max(0.6, 0.03 * size)));
    painter.setBrush(Qt::white);
    for (const Base &base : battle.bases)
        if (const Base *enemy = base.routed ? nullptr : battle.enemyAhead(base))
            painter.drawEllipse(camera.toScreen((middleOf(base.at) + middleOf(enemy->at)) / 2), 0.14 * size,
                                0.14 * size);
    for (const Corps &corps : battle.corps)
        if (corps.commander)
            paintCommander(painter, battle, battle[corps.commander], camera);
}

void paintTroopsKey(QPainter &painter, const Battle &battle, const QRectF &box, double size, int columns)
{
    std::set<TroopType> types;
    for (const Base &base : battle.bases)
        types.insert(base.troops.type);
    const int rows = (countOf(types) + columns) / columns;
    const QSizeF cell(box.width() / columns, std::min(1.3 * size, box.height() / rows));
    int shown = 0;
    const auto explain = [&](TroopType type, int lost, const QString &text) {
        const int row = shown / columns;
        const QRectF place(box.topLeft() + QPointF(shown % columns * cell.width(), row * cell.height()), cell);
        ++shown;
        Base sample;
        sample.troops.type = type;
        sample.lost = lost;
        const double side = cell.height() / 1.3;
        paintBase(painter, battle, sample, QPointF(place.left() + side / 2, place.center().y()), side);
        painter.setFont(fittedFont(periodFont(0.8 * side), text, cell.width() - 1.35 * side));
        painter.setPen(ink::dark);
        painter.drawText(place.adjusted(1.25 * side, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    for (const TroopType type : types)
        explain(type, 0, term(type));
    explain(types.empty() ? TroopType::Shot : *types.begin(), 2, Text::tr("disordered"));
}

Figure battleFigure(const Battle &battle, int width)
{
    const QRectF sheet(-0.6, -0.6, battle.size.x + 1.2, battle.size.y + 3.9);
    const QRect whole({}, sheet.size().scaled(width, width, Qt::KeepAspectRatio).toSize());
    const Camera camera = Camera::fitting(sheet, whole);
    return Figure::painted(whole.size(), [battle, whole, camera](QPainter &painter) {
        painter.fillRect(whole, ink::cream);
        paintBattlefield(painter, battle, camera);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        for (const Base &base : battle.bases) {
            painter.setPen(QPen(faded(colourOf(battle, base.side), 110), 0.05 * camera.scale, Qt::DotLine));
            if (battle.bound > 0 && !battle.isEncounter() && !base.captured)
                painter.drawRect(squareAbout(camera.toScreen(middleOf(base.deployedAt)), 0.8 * camera.scale));
        }
        paintTroops(painter, battle, camera, true);
        paintTroopsKey(painter, battle, camera.toScreen(QRectF(0, battle.size.y + 0.5, battle.size.x, 2.6)),
                       camera.scale, 7);
    });
}

} // namespace scoutmaster
