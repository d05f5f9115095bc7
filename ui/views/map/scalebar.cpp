#include "ui/views/map/scalebar.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"

#include <QLocale>
#include <QPainter>

namespace scoutmaster {

void paintScaleBar(QPainter &painter, double kmAUnit, const QRectF &frame, double unit)
{
    constexpr double longest = 4;
    constexpr double kmAMile = 1.609;
    const double decade = std::pow(10, std::floor(std::log10(longest * kmAUnit)));
    const double digit = std::floor(longest * kmAUnit / decade);
    const int parts = digit >= 5 ? 5 : static_cast<int>(digit);
    const double km = parts * decade;
    const QRectF bar(frame.bottomLeft() + QPointF(0.25, -0.26) * unit, QSizeF(km / kmAUnit, 0.1) * unit);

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
