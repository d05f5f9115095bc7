#pragma once

#include "core/army/regiment.h"
#include "core/campaign/board/knowledge.h"

namespace scoutmaster {

/// What a besieger may do with a week.
enum class SiegeWork { Blockade, Batter, Summon, OfferTerms, Storm, Raise };
constexpr auto wordsOf(SiegeWork)
{
    return words("siege_work", "blockade", "batter", "summon", "offer_terms", "storm", "raise");
}

enum class Defence { HoldOut, Sally, Yield };
constexpr auto wordsOf(Defence)
{
    return words("defence", "hold_out", "sally", "yield");
}

enum class SiegeEnd { Raised, Surrendered, OnTerms, Starved, Stormed, Declared };
constexpr auto wordsOf(SiegeEnd)
{
    return words("siege_end", "raised", "surrendered", "on_terms", "starved", "stormed", "declared");
}

struct Siege {
    bool tookThePlace() const { return end && end != SiegeEnd::Raised; }

    CentreId centre;
    Side besieger = Side::Own;
    int began = 0;
    int month = 0; ///< The latest in which it stood.
    std::optional<SiegeEnd> end{};

    bool byWeeks = true; ///< If not, it is only this count.
    int monthsPressed = 0;

    std::vector<SiegeWork> weeks{};
    int weeksThisTurn = 0;
    int weeksLeft = 0;
    int damage = 0; ///< To the walls.
    int victuals = 0;
    int refusals = 0;
    std::optional<Temper> temper{};     ///< The governor's, once his answer has shown it.
    std::optional<Estimate> garrison{}; ///< What the player knows of one that he besieges.
    int inTheLines = 0;                 ///< Besiegers who stay out of a battle with the relief.
    PerSide<int> lost{};
    /// The player has said to go on until something happens: with the last week's work or, as governor, holding out.
    bool carriesOn = false;
};

} // namespace scoutmaster
