// The troop tables, laid out for the thousands of look-ups in a battle.
#pragma once

#include "core/army/troops.h"

namespace scoutmaster {

struct Profile {
    TroopClass troopClass = TroopClass::Foot;
    int protection = 0;
    int cohesion = 3;
    std::array<int, 3> factor{}; ///< Against each class.
    int move = 2;
    int turn = 2; ///< What a quarter or half turn costs.
    int range = 0;
    int targetProtection = 0; ///< Negative for the target's own.
    bool light = false;
    bool movesAsHorse = false;
};

class Profiles
{
public:
    /// The rules must outlive it.
    explicit Profiles(const Rules &rules);

    const Rules &rules() const { return *m_rules; }
    const Profile &operator[](const Troops &troops) const
    {
        return m_profiles[static_cast<std::size_t>(troops.type)][static_cast<std::size_t>(troops.grade)];
    }

private:
    const Rules *m_rules;
    std::array<std::array<Profile, allOf<Grade>().size()>, allOf<TroopType>().size()> m_profiles;
};

constexpr bool isHeavyGuns(const Troops &troops)
{
    return troops.type == TroopType::Guns && (troops.grade == Grade::Ordinary || troops.grade == Grade::Superior);
}

constexpr bool mayEvade(TroopType type)
{
    return type == TroopType::Skirmishers || type == TroopType::LightHorse || type == TroopType::Dragoons;
}

/// What elite and mediocre troops add to this natural die.
constexpr int qualityShift(Quality quality, int die)
{
    return quality == Quality::Elite && die <= 3 ? 1 : quality == Quality::Mediocre && die >= 4 ? -1 : 0;
}

} // namespace scoutmaster
