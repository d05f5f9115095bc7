#pragma once

// An officer's traits. Each is one named modifier in one roll.

#include "core/base/dice/roll.h"
#include "core/base/tables/rules.h"

namespace scoutmaster {

/// Of two that stand together, up to Dilatory, nobody has both.
enum class OfficerTrait {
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
constexpr auto wordsOf(OfficerTrait)
{
    return words("bent", "rash", "cool", "beloved", "timid", "careful", "negligent", "stubborn", "venal", "lucky",
                 "reckless", "punctual", "dilatory", "watchful", "engineer", "persuasive");
}

/// A set that costs nothing to copy.
class OfficerTraits
{
public:
    bool has(OfficerTrait trait) const { return (m_bits >> static_cast<unsigned>(trait) & 1U) != 0; }
    bool empty() const { return m_bits == 0; }
    bool operator==(const OfficerTraits &) const = default;
    void add(OfficerTrait trait) { m_bits |= 1U << static_cast<unsigned>(trait); }
    /// Whether it has neither this nor its opposite.
    bool admits(OfficerTrait trait) const
    {
        const auto isWary = [](OfficerTrait each) { return each == OfficerTrait::Cool || each == OfficerTrait::Timid; };
        const auto isWild = [](OfficerTrait each) {
            return each == OfficerTrait::Rash || each == OfficerTrait::Reckless;
        };
        for (const OfficerTrait other : list())
            if ((isWary(trait) && (isWary(other) || isWild(other))) || (isWild(trait) && isWary(other)))
                return false;
        return !has(trait)
               && (trait > OfficerTrait::Dilatory
                   || !has(static_cast<OfficerTrait>(static_cast<unsigned>(trait) ^ 1U)));
    }
    std::vector<OfficerTrait> list() const
    {
        std::vector<OfficerTrait> all;
        for (const OfficerTrait trait : allOf<OfficerTrait>())
            if (has(trait))
                all.push_back(trait);
        return all;
    }
    /// The modifiers of whichever of these it has.
    Modifiers modifiers(const Rules &rules, std::initializer_list<OfficerTrait> that, Modifiers others = {}) const
    {
        for (const OfficerTrait trait : that)
            if (has(trait))
                rules.modify(others, TableId::OfficerTraits, nameOf(trait));
        return others;
    }

private:
    unsigned m_bits = 0;
};

} // namespace scoutmaster
