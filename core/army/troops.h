#pragma once

#include "core/base/types.h"
#include "core/tables/rules.h"

#include <string>

namespace scoutmaster {

/// Foot is a regiment of pikes and shot together; the others are the kinds of base.
enum class TroopType {
    Lancers,
    Pistols,
    Horse,
    LightHorse,
    Camelry,
    Dragoons,
    Pikes,
    Shot,
    Swordsmen,
    Bows,
    Skirmishers,
    Horde,
    Guns,
    WarWagons,
    Elephants,
    Baggage,
    Foot,
};
constexpr auto wordsOf(TroopType)
{
    return words("type", "lancers", "pistols", "horse", "light-horse", "camelry", "dragoons", "pikes", "shot",
                 "swordsmen", "bows", "skirmishers", "horde", "guns", "war-wagons", "elephants", "baggage", "foot");
}

enum class TroopClass { Mounted, Foot, Train };
constexpr auto wordsOf(TroopClass)
{
    return words("class", "mounted", "foot", "train");
}

enum class Grade { Ordinary, Superior, Inferior, Fast };
constexpr auto wordsOf(Grade)
{
    return words("grade", "ordinary", "superior", "inferior", "fast");
}

enum class Quality { Normal, Elite, Mediocre };
constexpr auto wordsOf(Quality)
{
    return words("quality", "normal", "elite", "mediocre");
}

struct Troops {
    TroopType type = TroopType::Foot;
    Grade grade = Grade::Ordinary;
    Quality quality = Quality::Normal;

    bool operator==(const Troops &) const = default;
};

TroopClass classOf(const Rules &rules, TroopType type);
/// Horse and dragoons: those who scout and skirmish.
bool rides(const Rules &rules, TroopType type);
int menInBase(const Rules &rules, TroopType type);
/// To the nearest, and at least one.
int basesFor(const Rules &rules, TroopType type, int men);

/// Reads `type[:grade][:quality]`, or throws InputError.
Troops readTroops(std::string_view text, int line = 0);
std::string troopsText(const Troops &troops);

} // namespace scoutmaster
