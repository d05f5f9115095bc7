// What the battle view says about a base, and about a move before it is made.
#pragma once

#include "core/battle/movement.h"

#include "core/battle/forming.h"
#include <QStringList>
#include <map>

namespace scoutmaster {

struct Encounter;
struct Strain;

/// "In good heart", "Wavering"
QString armyState(const Strain &strain);
/// The figures behind those words, for both armies.
QString strainTip(const Battle &battle, const Encounter *encounter);
QString corpsName(const Corps &corps);
/// "Battalion, 5 wide and 2 deep"
QString arrayName(const Battle &battle, int unit, const Array &array);
/// Its gains and its price.
QString formationHint(const Battle &battle, Formation formation);
/// Of the melees in which this regiment's front is: the chance that one, taken at random, is won, drawn and lost by it.
std::array<double, 3> meleeChances(const Battle &battle, int unit);
QStringList describeBase(const Battle &battle, const Base &base);

struct MovePreview {
    Battle after;      ///< With the move made, and nobody evading.
    QStringList lines; ///< Its cost, and the exact odds of the melees and volleys that would follow.
};

MovePreview previewMove(const Battle &battle, const std::vector<BaseId> &group, const Move &move);
/// Likewise for an order that gives these units a goal.
MovePreview previewGoal(const Battle &battle, const std::vector<int> &units, const Option &order);
/// A word or two for each unit to which something worth showing has just happened.
std::map<int, QString> captionsOf(const Battle &battle);
/// Why a base has no move at all.
QString whyItCannotMove(const Battle &battle, const Base &base);

} // namespace scoutmaster
