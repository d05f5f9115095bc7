#pragma once

// An officer's traits. Each is one named modifier in one roll.

#include "core/base/dice/roll.h"
#include "core/base/tables/rules.h"

namespace scoutmaster {

/// Of two that stand together, up to Dilatory, nobody has both.
enum class Bent {
    Rash,
    Cool,
    Beloved,
    Timid,
    Careful,
    Negligent,
    Stubborn,
    Venal,
    Lucky,
    Reckless,
    Punctual,
    Dilatory,
    Watchful,
    Engineer,
    Persuasive
};
constexpr auto wordsOf(Bent)
{
    return words("bent", "rash", "cool", "beloved", "timid", "careful", "negligent", "stubborn", "venal", "lucky",
                 "reckless", "punctual", "dilatory", "watchful", "engineer", "persuasive");
}

/// A set that costs nothing to copy.
class Bents
{
public:
    bool has(Bent bent) const { return (m_bits >> static_cast<unsigned>(bent) & 1U) != 0; }
    bool empty() const { return m_bits == 0; }
    void add(Bent bent) { m_bits |= 1U << static_cast<unsigned>(bent); }
    /// Whether it has neither this nor its opposite.
    bool admits(Bent bent) const
    {
        const auto isWary = [](Bent each) { return each == Bent::Cool || each == Bent::Timid; };
        const auto isWild = [](Bent each) { return each == Bent::Rash || each == Bent::Reckless; };
        for (const Bent other : list())
            if ((isWary(bent) && (isWary(other) || isWild(other))) || (isWild(bent) && isWary(other)))
                return false;
        return !has(bent) && (bent > Bent::Dilatory || !has(static_cast<Bent>(static_cast<unsigned>(bent) ^ 1U)));
    }
    std::vector<Bent> list() const
    {
        std::vector<Bent> all;
        for (const Bent bent : allOf<Bent>())
            if (has(bent))
                all.push_back(bent);
        return all;
    }
    /// The modifiers of whichever of these it has.
    Modifiers modifiers(const Rules &rules, std::initializer_list<Bent> that, Modifiers others = {}) const
    {
        for (const Bent bent : that)
            if (has(bent))
                rules.modify(others, TableId::Bents, nameOf(bent));
        return others;
    }

private:
    unsigned m_bits = 0;
};

} // namespace scoutmaster
