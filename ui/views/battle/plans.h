// A battle as an engraved plan, for the page and for posting.
#pragma once

#include "core/battle/battle.h"
#include "ui/common/art/figure.h"

#include <map>

namespace scoutmaster {

enum class PlanStyle {
    Keyed,       ///< Letters and a key. Once there has been fighting, former places and arrows too.
    KeyedBeside, ///< The same, with the key at the side, which makes it low enough to share a page.
    Named,       ///< Names on the field, and a key to the kinds of troops.
    Bare
};

/// The whole field.
Figure battleFigure(const Battle &battle, int width, PlanStyle style = PlanStyle::Keyed);
/// One of its moments, with the places and marches since an earlier one.
Figure momentFigure(const Battle &battle, int moment, int since, int width);

/// By unit: capitals for the player's, and small letters for the enemy's. Troops who have not been seen have none.
std::map<int, QString> keyLetters(const Battle &battle);

} // namespace scoutmaster
