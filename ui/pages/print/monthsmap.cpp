#include "ui/pages/print/monthsmap.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/piecepainter.h"

namespace scoutmaster {
namespace {

/// In map units. Any closer, and a reader could not tell what part of the country it is.
constexpr double narrowestView = 12;
/// Any wider, and names are hard to read. Only the player's own armies can make it so.
constexpr double widestView = 17;

struct MonthsGround {
    QRectF needed; ///< The player's armies, their marches and their battles.
    QRectF wanted; ///< With his scouts, and what he knows of the enemy.
};

MonthsGround groundOfTheMonth(const Board &board)
{
    MonthsGround ground;
    const auto take = [&](LocationId place, bool needed) {
        const QRectF spot = squareAbout(toQt(board.map()[place].position), 1.7);
        ground.wanted |= spot;
        if (needed)
            ground.needed |= spot;
    };
    for (const March &march : board.marches)
        for (const LocationId place : march.path)
            take(place, march.mover == Mover::Army);
    for (const PastBattle &battle : board.battles)
        if (battle.month == board.month)
            take(battle.place, true);
    for (const Force &force : board.forces)
        take(force.location, force.isArmy());
    for (const Host &host : board.hosts)
        if (!host.destroyed)
            take(host.hiding ? host.hiding->lastSeen : host.location, false);
    for (const Stack &stack : board.stacks)
        if (stack.trailOf)
            take(stack.location, false);
    return ground;
}

QRectF viewOfTheMonth(const Board &board, const QRectF &land, QSizeF room)
{
    const MonthsGround ground = groundOfTheMonth(board);
    const QRectF wanted = ground.wanted.isEmpty() ? land : ground.wanted & land;
    const QRectF needed = ground.needed & land;
    const auto widthFor = [&](const QRectF &part) {
        return room.scaled(part.size(), Qt::KeepAspectRatioByExpanding).width();
    };
    const double closest = std::clamp(widthFor(wanted), narrowestView, widestView);
    const double width = std::min(land.width(), needed.isEmpty() ? closest : std::max(closest, widthFor(needed)));
    QRectF view(0, 0, width, std::min(land.height(), std::max(needed.height(), width * room.height() / room.width())));
    view.moveCenter(wanted.center());
    if (!needed.isEmpty())
        view.moveTo(std::min(needed.left(), std::max(view.left(), needed.right() - view.width())),
                    std::min(needed.top(), std::max(view.top(), needed.bottom() - view.height())));
    view.moveCenter(keptWithin(land, view.center(), view.size()));
    return view;
}

} // namespace

Figure monthsMapFigure(const Board &board, QSize room)
{
    const MapSheet sheet(board.scenario);
    const QRectF view = viewOfTheMonth(board, sheet.land, room);
    const QRect whole({}, view.size().scaled(room, Qt::KeepAspectRatio).toSize());
    return Figure::painted(whole.size(), [board, sheet, view, whole](QPainter &painter) {
        const Camera camera = Camera::fitting(view, whole);
        painter.fillRect(whole, ink::paper);
        paintLand(painter, sheet, camera, whole);
        painter.fillRect(whole, QColor(255, 255, 255, 80));
        paintPieces(painter, board, sheet, camera, whole);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::black, whole.width() / 250.0));
        painter.drawRect(whole);
    });
}

} // namespace scoutmaster
