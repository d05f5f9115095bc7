#pragma once

#include "core/base/tables/rules.h"
#include "core/base/types.h"

#include <string>
#include <vector>

namespace scoutmaster {

/// The rules' classes, whose properties are in tables. Foot is a regiment of pikes and shot together; the others are
/// the kinds of base.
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

/// The rows of the formations table.
enum class Formation { Battalion, Brigade, Tercio, Keil, Stand, Deep, Shallow, Battery, Limbered };

constexpr auto wordsOf(Formation)
{
    return words("formation", "battalion", "swedish-brigade", "tercio", "keil", "stand", "deep", "shallow", "battery",
                 "limbered");
}

/// The columns of the traits table.
enum class TroopTrait {
    Light, ///< Turns quickly and passes through friends.
    Evades,
    MountedFoot, ///< Moves and scouts as horse, and is ridden down by them.
    CloseOrder,  ///< Is hampered by bad going as horse are.
    OpenOrder,   ///< Stands in one rank, moves freely in bad going, and is destroyed by contact with others.
    Artillery,   ///< Aims, stands in one rank, never charges, and can be captured.
    Baggage,     ///< Keeps to the rear.
    Musketeers,
    Furious,
    FuriousVFoot,
    FollowsUp,
    FastFollowUp,
};
constexpr auto wordsOf(TroopTrait)
{
    return words("trait", "light", "evades", "mounted_foot", "close_order", "open_order", "artillery", "baggage",
                 "musketeers", "furious", "furious_v_foot", "follows_up", "fast_follow_up");
}

/// A regiment of foot goes by its shot, here and below.
bool has(const Rules &rules, TroopType type, TroopTrait trait);
/// The word for its drawing.
std::string_view symbolOf(const Rules &rules, TroopType type);
TroopClass classOf(const Rules &rules, TroopType type);
/// Horse and dragoons: those who scout and skirmish.
bool rides(const Rules &rules, TroopType type);
int menInBase(const Rules &rules, TroopType type);
/// To the nearest, and at least one.
int basesFor(const Rules &rules, TroopType type, int men);

/// The usual one first.
std::vector<Formation> formationsFor(const Rules &rules, TroopType type);
std::string troopsText(const Troops &troops);

} // namespace scoutmaster
