#include "ui/views/field/tableau.h"

#include "ui/common/art/art.h"

namespace scoutmaster {

Tableau Tableau::of(const Battle &battle)
{
    Tableau tableau;
    for (const Base &base : battle.bases) {
        const bool fights = !base.routed && battle.inMelee(base);
        const int firedIn = battle.units[base.unit].firedIn;
        const Square ahead = base.at + stepOf(base.facing);
        const bool fired = !base.routed && !fights && firedIn > 0 && firedIn >= battle.bound - 1
                           && battle.factors(base).range > 0 && !battle.baseAt(ahead);
        tableau.bases.push_back({base, {}, fights ? Doing::Fighting : fired ? Doing::Shooting : Doing::Nothing});
        if (fired && burnsPowder(battle, base))
            tableau.smoke.push_back({(middleOf(base.at) + middleOf(ahead)) / 2, base.facing});
    }
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (const Unit &body = battle.units[unit]; body.bearing != Bearing::Formed && body.baseCount > 0)
            tableau.crowds.push_back({unit, body.bearing, middleOf(body.crowd)});
    return tableau;
}

const Base *Tableau::enemyAhead(const Base &base) const
{
    const auto enemy = std::ranges::find_if(bases, [&, ahead = base.at + stepOf(base.facing)](const PlacedBase &other) {
        return other.base.at == ahead && other.base.side != base.side && !other.base.routed && !other.isMoving();
    });
    return base.routed || isDiagonal(base.facing) || enemy == bases.end() ? nullptr : &enemy->base;
}

QRectF groundOf(std::span<const PlacedBase> bases)
{
    QRectF box;
    for (const PlacedBase &placed : bases)
        if (!placed.base.routed)
            box |= squareAbout(placed.middle(), 1);
    return box;
}

const PlacedBase &nearestTo(std::span<const PlacedBase> bases, QPointF point)
{
    return *std::ranges::min_element(bases, {}, [&](const PlacedBase &placed) {
        return std::pair(placed.base.routed, QLineF(placed.middle(), point).length());
    });
}

bool isFighting(std::span<const PlacedBase> bases)
{
    return std::ranges::count(bases, Doing::Fighting, &PlacedBase::doing) > 0;
}

bool burnsPowder(const Battle &battle, const Base &base)
{
    return symbolOf(battle.rules(), TroopType::Guns) == nameOf(TroopType::Guns)
           && symbolOf(battle.rules(), base.troops.type) != nameOf(TroopType::Bows);
}

} // namespace scoutmaster
