// What the battle view says about a base, and about a move before it is made.
#pragma once

#include "core/battle/movement.h"

#include <QStringList>

namespace scoutmaster {

QString corpsName(const Corps &corps);
QString regimentOfBase(const Battle &battle, const Base &base);
QStringList describeBase(const Battle &battle, const Base &base);

struct MovePreview {
    Battle after;      ///< With the move made, and nobody evading.
    QStringList lines; ///< Its cost, and the exact odds of the melees and volleys that would follow.
};

MovePreview previewMove(const Battle &battle, const std::vector<BaseId> &group, const Move &move);
/// Why a base has no move at all.
QString whyItCannotMove(const Battle &battle, const Base &base);

} // namespace scoutmaster
