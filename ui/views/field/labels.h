// Names on the field, each whole and clear of every other.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>
#include <vector>

class QPainter;

namespace scoutmaster {

/// All measures are in pixels.
struct FieldLabel {
    QString name;
    QString caption; ///< What has just befallen it.
    QFont font;
    QColor colour;
    QRectF owner;
    double headroom = 0; ///< The top of its owner, where there are only pikes and heads.
    bool below = true;   ///< The side of its owner on which it would rather be.
    bool grave = false;  ///< Its caption is to stand out from the rest.

    // Once it is placed.
    QStringList lines{};
    QRectF box{};
    bool tied = false; ///< To its owner by a thread, since it has strayed or might be taken for another's.
};

/// Each goes where it is near its owner and hides least of the troops, clear of the `names` that are there. One for
/// which the frame has no room is left out.
std::vector<FieldLabel> placeLabels(std::vector<FieldLabel> labels, const QList<QRectF> &troops, QList<QRectF> names,
                                    const QRectF &frame);
void paintLabels(QPainter &painter, const std::vector<FieldLabel> &placed);

} // namespace scoutmaster
