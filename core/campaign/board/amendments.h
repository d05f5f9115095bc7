// Where a chapter may change a rule that is not its own. Each stands here as it is without any chapter.
#pragma once

#include "core/army/regiment.h"
#include "core/base/umpire/umpire.h"

namespace scoutmaster {

struct Board;
struct Column;
struct Host;
struct Step;

struct Amendments {
    // Markers.
    int (*markersDue)(const Board &board, int usual) = [](const Board &, int usual) { return usual; };
    std::vector<LocationId> (*placesForMarker)(const Board &board) = nullptr; ///< In place of the usual ones.

    // Hosts.
    /// In place of putting the next one straight onto the map.
    void (*sendForHost)(Board &board) = nullptr;
    /// In place of a march in the open.
    void (*marchHost)(const Step &step, Host &host) = nullptr;
    /// After the player has won a skirmish clearly.
    void (*questionPrisoners)(const Board &board, Umpire &umpire, Host &host) = [](const Board &, Umpire &, Host &) {};
    /// That a place has when a siege opens.
    int (*victualsLaidIn)(const Board &board, const Column &besiegers, int usual) = [](const Board &, const Column &,
                                                                                       int usual) { return usual; };

    // Armies.
    bool (*isFed)(const Board &board, const Column &army) = [](const Board &, const Column &) { return true; };
    /// Whether it takes drafts at the month's end, in place of recovering.
    bool (*takesDrafts)(const Board &board, const Column &host) = [](const Board &, const Column &) { return false; };
    /// Whether it lives off a hostile country, in the way that its general chooses.
    bool (*livesOffTheCountry)(const Column &army) = [](const Column &) { return false; };

    // Battles.
    /// Takes out of those who come to a battle any who must stay behind.
    void (*keepBack)(Board &board, Umpire &umpire, const Column &army,
                     Regiments &regiments) = [](Board &, Umpire &, const Column &, Regiments &) {};
    TableEntry reportsAfterBattle{TableId::Recovery, "battle_reports"};
    TableEntry beatenHostMendsAt{TableId::Objectives, "beaten_percent"};
    std::optional<Verb> orderInContact; ///< That may be given in place of a manoeuvre.

    // Rules that are either so or not.
    bool markersSpread = true;      ///< From stacks and hosts, as well as from the enemy's own places.
    bool markersSeekArmies = false; ///< As well as centres.
    bool risingsAreRaiders = false;
    bool hisMindIsSealed = false;
    bool hostsJudgeOddsWell = false;
    bool defeatCostsAPoint = true;
    bool goodWillWinsHisCentres = true;
    bool conquestWinsGoodWill = true;     ///< The player's.
    bool recruitsNeedGoodWill = false;    ///< At the player's centres.
    bool armiesBringTheirEntries = false; ///< Where the player's armies began counts as his way in.
};

} // namespace scoutmaster
