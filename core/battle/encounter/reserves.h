// Where an encounter's troops come from: two rosters, or the dice of Kerriman's Valley.
#pragma once

#include "core/battle/encounter/encounter.h"

namespace scoutmaster {

class Reserves
{
public:
    virtual ~Reserves() = default;

    /// At a move's end. Returns the units that have risen from hiding.
    virtual std::vector<int> arrive(const EncounterPlay &play) const = 0;
    virtual void addTokens(Encounter &) const {}
    virtual void onToken(const EncounterPlay &, const Token &) const {}
    virtual bool mayCallUp(const Encounter &encounter) const = 0;
    virtual void callUp(const EncounterPlay &play, int road) const = 0;
    /// Up to this many of the enemy's regiments.
    virtual Regiments takeFromHiding(const EncounterPlay &play, int count) const = 0;
    /// None if nobody has counted them.
    virtual std::optional<int> menHidden(const Encounter &encounter) const = 0;
    /// Those that no die has brought yet, but that count toward its breaking point.
    virtual int basesUnrolled(const Battle &, Side) const { return 0; }
};

const Reserves &listedReserves();
const Reserves &dicedReserves();

inline const Reserves &reservesOf(const Encounter &encounter)
{
    return encounter.dicesForces() ? dicedReserves() : listedReserves();
}

} // namespace scoutmaster
