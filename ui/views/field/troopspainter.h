// Regiments in their ranks, with their colours and their names.
#pragma once

#include "core/battle/ending.h"
#include "ui/views/field/labels.h"
#include "ui/views/field/tableau.h"
#include "ui/views/map/camera.h"

#include <map>

namespace scoutmaster {

/// In squares.
QRectF boxOf(const Footprint &footprint);
/// Where the fighting troops and the fugitives are, with room round them.
QRectF sceneOf(const Battle &battle);
/// Its regiment's name, or what it is if it has none.
QString nameOfUnit(const Battle &battle, int unit);

struct TroopsStyle {
    bool names = true;
    std::map<int, QString> letters{};  ///< By unit. If there are any, they take the place of the names.
    std::map<int, QString> captions{}; ///< By unit.
    int opened = -1;                   ///< The regiment whose single bases show.
    double opensFrom = 1e9;            ///< All do from this many pixels to the square.
    double letterSize = 0;             ///< In pixels; 0 to suit the camera.
    QList<QRectF> lettered{};          ///< Pixels that have other words on them already.
};

/// All that is on the field, so far as it lies within these pixels.
void paintTroops(QPainter &painter, const Battle &battle, const Tableau &tableau, const Camera &camera,
                 const QRectF &pixels, const TroopsStyle &look = {});
/// The names as paintTroops places them. Troops on the move have none.
std::vector<FieldLabel> labelsOf(const Battle &battle, const Tableau &tableau, const Camera &camera,
                                 const QRectF &pixels, const TroopsStyle &look = {});
/// A key to the types on this field, in rows from the corner. With no `columns`, it is all in one row.
void paintTroopsKey(QPainter &painter, const Battle &battle, const QRectF &box, double size, int columns);
/// A bar that drains as the army nears its breaking point.
void paintGauge(QPainter &painter, const QRectF &box, const Strain &strain, Side side);

} // namespace scoutmaster
