#include "ui/views/map/scalebar.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"

#include <QLocale>
#include <QPainter>

namespace scoutmaster {

namespace {

constexpr double longestBar = 4;

} // namespace

QRectF roomForScaleBar(const Map &map, const QRectF &frame)
{
    const QSizeF size(longestBar + 0.5, 0.7);
    std::vector<QRectF> corners;
    for (const double y : {frame.bottom() - size.height(), frame.top()})
        for (const double x : {frame.left(), std::max(frame.left(), frame.right() - size.width())})
            corners.emplace_back(QPointF(x, y), size);
    return std::ranges::min(corners, {}, [&](const QRectF &corner) {
        // A name stands under its place, and spreads to either side.
        const QRectF about = corner.adjusted(-0.6, -0.7, 0.6, 0.4);
        const auto isNear = [&](Point point) { return about.contains(point.x, point.y); };
        return std::ranges::count_if(
                   map.locations, [&](const Location &place) { return !place.name.empty() && isNear(place.position); })
               + std::ranges::count_if(map.labels, isNear, &MapLabel::position);
    });
}

void paintScaleBar(QPainter &painter, double kmAUnit, const QRectF &room, double unit)
{
    constexpr double kmAMile = 1.609;
    const double decade = std::pow(10, std::floor(std::log10(longestBar * kmAUnit)));
    const double digit = std::floor(longestBar * kmAUnit / decade);
    const int parts = digit >= 5 ? 5 : static_cast<int>(digit);
    const double km = parts * decade;
    const QRectF bar(room.bottomLeft() + QPointF(0.25, -0.26) * unit, QSizeF(km / kmAUnit, 0.1) * unit);

    painter.setPen(QPen(ink::dark, std::max(0.8, 0.02 * unit), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    const int cells = parts <= 2 ? 4 : parts;
    for (int cell = 0; cell < cells; ++cell) {
        painter.setBrush(cell % 2 == 0 ? ink::dark : ink::cream);
        painter.drawRect(QRectF(bar.left() + bar.width() * cell / cells, bar.top(), bar.width() / cells, bar.height()));
    }
    const auto figure = [](double length) { return QLocale().toString(length, 'g', length < 100 ? 2 : 4); };
    const QString caption =
        Text::tr("%1 km, or %2 miles").arg(figure(km), figure(km < 16 ? km / kmAMile : std::round(km / kmAMile)));
    const QFont font = periodFont(std::clamp(11.0, 0.22 * unit, 0.34 * unit), false, true);
    const QSizeF size = letteringSize(caption, font);
    drawLettering(painter, {bar.left() + std::max(bar.width(), size.width()) / 2, bar.top() - 0.2 * unit}, caption,
                  font, ink::dark);
}

} // namespace scoutmaster
