// Drawing on paper: the SVG art, lettering and cards.
#pragma once

#include <QPainter>

namespace scoutmaster {

/// Draws resources/art/NAME.svg from a pixmap that is shared by every use at this size.
void drawArt(QPainter &painter, const QString &name, const QRectF &box);
/// Reads the picture plugins and the map's drawings. It is for another thread, while the first window is being built.
void readArtAhead();
/// Into an SVG file, art goes as it is drawn, and clips are lost.
bool drawsVectors(const QPainter &painter);
QPixmap artPixmap(const QString &name, QSize pixels);

inline QRectF squareAbout(QPointF centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// The font, made smaller if this text would be wider than that, but by a quarter at most.
QFont fittedFont(QFont font, const QString &text, double width);
/// A name no longer than a map or a key has room for. It is cut at the same letter whatever its size.
QString shortName(const QString &name, double ems = 12);
/// Cut so that it fits the box when it is wrapped.
QString cutToFit(const QString &text, const QFont &font, QSizeF box);
/// The nearest centre at which something of this size lies inside.
QPointF keptWithin(const QRectF &frame, QPointF centre, QSizeF size);
QSizeF letteringSize(const QString &text, const QFont &font);
/// Centred text with a halo of paper, so that it reads over anything.
void drawLettering(QPainter &painter, QPointF centre, const QString &text, const QFont &font, const QColor &colour);
/// Centred text on a small rounded plate.
void drawPlate(QPainter &painter, QPointF centre, const QString &text, double pixels, const QColor &border);
QSizeF plateSize(const QString &text, double pixels);
/// A note beside a point, kept inside `within`. The first line is its heading.
void drawCard(QPainter &painter, QPointF beside, const QStringList &lines, const QRectF &within, const QColor &border);
void drawArrowHead(QPainter &painter, QPointF from, QPointF tip, double length, const QColor &colour);

/// The same for the same numbers every time, for scattering trees without touching any dice.
constexpr unsigned scatter(int one, int other = 0)
{
    const unsigned mixed =
        (static_cast<unsigned>(one) * 73856093U ^ static_cast<unsigned>(other) * 19349663U) * 2654435761U;
    return mixed >> 12;
}

} // namespace scoutmaster
