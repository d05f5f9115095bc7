// The lie of the land: what a field takes from its place on the map.
#pragma once

#include "core/base/tables/rules.h"
#include "core/base/umpire/umpire.h"
#include "core/contact/ground.h"
#include "core/map/map.h"

namespace scoutmaster {

/// A new field must be one that a player can lay on his table: so many pieces in all, and so many of them items.
constexpr int mostScenery = 15;
constexpr int mostNewItems = 8;

/// What the map says about the place where a field is.
struct Setting {
    Terrain terrain = Terrain::Open;
    std::vector<Terrain> around{};
    bool road = false;
    bool river = false;
    std::optional<Side> centre{}; ///< The side at whose back a centre stands.
};

Setting settingAt(const Map &map, LocationId place);
/// Dices for a new lie of the land.
void layOutLand(const Rules &rules, Umpire &umpire, Ground &ground, const Setting &setting);
/// Makes the player's whole row of sectors this, or gives him works all along his front.
void giveOwnRow(Ground &ground, ItemKind kind);

} // namespace scoutmaster
