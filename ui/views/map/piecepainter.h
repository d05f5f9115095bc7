// What play puts on the map: marches, flags, names and counters.
#pragma once

#include "core/campaign/board/board.h"
#include "ui/views/map/mapsheet.h"

class QPainter;

namespace scoutmaster {

struct Piece {
    QString art;
    QString plate;
    QColor colour;
    LocationId location;
    QPointF at; ///< In map units.
    ForceId force;
    HostId host{};
    double opacity = 1;
    double scale = 1; ///< Those that share a location are drawn smaller, to stay inside it.
};

struct Flag {
    Owner owner = Owner::Neutral;
    int balance = 0;
    double scale = 1;
};

/// All that moves on the map, at one instant.
struct Scene {
    std::vector<Piece> pieces;
    std::vector<Flag> flags; ///< By centre.
    std::vector<March> tracks{};
};

/// "Jun"
QString shortMonth(const Scenario &scenario, int month);
/// In drawing order. Those in one location are fanned out.
std::vector<Piece> piecesOf(const Board &board);
Scene sceneOf(const Board &board);
/// In pixels. Counters stay large enough to grab when the map is small.
double counterSize(const Camera &camera);

/// One for each piece: beneath it, unless it would cover less on another side.
QList<QRectF> platesOf(const std::vector<Piece> &pieces, const Camera &camera);
void paintPiece(QPainter &painter, const Piece &piece, QPointF centre, double size);
/// Owners differ by shape as well as colour.
void paintFlag(QPainter &painter, QPointF foot, double unit, Owner owner, int balance);
void paintTrack(QPainter &painter, const Map &map, const Camera &camera, const std::vector<LocationId> &path,
                const QColor &colour, Qt::PenStyle style);
void paintPieces(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera,
                 const QRectF &exposed, Scene scene);
void paintPieces(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera,
                 const QRectF &exposed);

} // namespace scoutmaster
