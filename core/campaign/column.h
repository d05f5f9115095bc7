// What the player's forces and the enemy's hosts have in common. A rule for both sides takes a Column.
#pragma once

#include "core/base/arithmetic.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// An army, a party of scouts, a host, or nobody. It lasts as long as a pointer to the same would.
struct Column {
    Column() = default;
    Column(const Force *own) : force(own) {}
    Column(const Host *enemy) : host(enemy) {}

    explicit operator bool() const { return force || host; }
    Side side() const { return force ? Side::Own : Side::Enemy; }
    bool isScouts() const { return force && !force->isArmy(); }
    const General &general() const { return force ? force->general : host->general; }
    LocationId location() const { return force ? force->location : host->location; }
    /// A host counts as its estimate.
    int men() const { return force ? force->men() : host ? host->estimate() : 0; }

    /// A host's are proportions.
    const Regiments &regiments() const { return force ? force->regiments : host->regiments; }
    bool isWintering() const { return force ? force->wintering : host->wintering; }

    const Force *force = nullptr;
    const Host *host = nullptr;
};

/// That side's army in the field there.
Column armyAt(const Board &board, Side side, LocationId place);
/// Every army and host on the map, the player's first.
std::vector<Column> armiesOn(const Board &board);
/// That side's nearest army in the field, if one is within so many steps.
Column nearestArmy(const Board &board, Side side, LocationId place, int reach = unreachable);
/// So many of these, with the fewest steps to their places. They keep their order.
std::vector<const Force *> nearestOf(std::vector<const Force *> forces, const std::vector<int> &steps, int most);
/// Where it comes onto the map.
std::vector<LocationId> entriesOf(const Board &board, Side side);
/// Its centres and its entries.
std::vector<LocationId> homesOf(const Board &board, Side side);

/// One step on the map, drawn as part of the month's marches.
void stepTo(Board &board, Column column, LocationId place);
/// A host's loss comes off its datum and the estimate alike.
void loseShare(Board &board, Umpire &umpire, Column column, int tenThousandths, Fate fate);
/// The men that this would cost it.
int shareOf(Column column, int tenThousandths);
void surrender(Board &board, Umpire &umpire, Column column);

} // namespace scoutmaster
