#pragma once

#include "core/base/tables/table.h"

namespace scoutmaster {

enum class TableId {
    Terrain,
    Marching,
    Screen,
    Search,
    NewHost,
    Objectives,
    Control,
    Centres,
    Assault,
    Recovery,
    Resolve,
    EnemyCommitment,
    Aggression,
    ClashDice,
    SkirmishOutcome,
    WinnerLosses,
    LoserLosses,
    BlownHorse,
    ReportedStrength,
    Manoeuvres,
    EnemyChoice,
    Temper,
    Furnishing,
    NewGround,
    Meeting,
    Accuracy,
    Outflanking,
    FlankArrival,
    Arrival,
    Troops,
    Moves,
    Ranges,
    TroopTraits,
    Symbols,
    Command,
    Commanders,
    Evade,
    Shooting,
    ShootingLosses,
    Support,
    Circumstances,
    MeleeLosses,
    FollowUp,
    Plans,
    BattleEnd,
    Exploration,
    Events,
    Actions,
    Encounter,
    Valley,
    BritishBrigade,
    BritishRegiment,
    BritishSpecial,
    AmericanBrigade,
    AmericanRegiment,
    AmericanUnit,
    SecondHeadquarters,
    Weather,
    WeatherEffects,
    Supply,
    Forage,
    Wastage,
    Sickness,
    Muster,
    FallingOn,
    Aftermath,
    Garrisons,
    Formations,
    Bodies,
    Morale,
    Nerve,
    Pursuit,
    Landscape,
    Strongholds,
    Siege,
    Battery,
    Blockade,
    Summons,
    Governor,
    Storm,
    Sally,
    Invasion,
    Living,
    Winter,
    CorpsOrders,
    OfficerTraits,
    Officers,
    Fortune,
    Service,
};

constexpr auto wordsOf(TableId)
{
    return words("table", "terrain", "marching", "screen", "search", "new_host", "objectives", "control", "centres",
                 "assault", "recovery", "resolve", "enemy_commitment", "aggression", "clash_dice", "skirmish_outcome",
                 "winner_losses", "loser_losses", "blown_horse", "reported_strength", "manoeuvres", "enemy_choice",
                 "temper", "furnishing", "new_ground", "meeting", "accuracy", "outflanking", "flank_arrival", "arrival",
                 "troops", "moves", "ranges", "traits", "symbols", "command", "commanders", "evade", "shooting",
                 "shooting_losses", "support", "circumstances", "melee_losses", "follow_up", "plans", "battle_end",
                 "exploration", "events", "actions", "encounter", "valley", "british_brigade", "british_regiment",
                 "british_special", "american_brigade", "american_regiment", "american_unit", "second_headquarters",
                 "weather", "weather_effects", "supply", "forage", "wastage", "sickness", "muster", "falling_on",
                 "aftermath", "garrisons", "formations", "bodies", "morale", "nerve", "pursuit", "lie", "strongholds",
                 "siege", "battery", "blockade", "summons", "governor", "storm", "sally", "invasion", "living",
                 "winter", "corps_orders", "bents", "officers", "fortune", "service");
}

/// The tables in force. Shared and never changed while a game uses them.
struct Rules {
    const Table &operator[](TableId id) const { return tables[static_cast<std::size_t>(id)]; }
    /// An entry of a one-column table.
    int value(TableId id, std::string_view name) const { return (*this)[id].row(name).cells.front(); }
    /// Adds a one-column table's entry to a roll, under the entry's name.
    void modify(Modifiers &modifiers, TableId id, std::string_view name, int times = 1) const
    {
        if (times != 0)
            modifiers.add(name, times * value(id, name));
    }

    std::array<Table, wordsFor<TableId>.names.size()> tables;
};

} // namespace scoutmaster
