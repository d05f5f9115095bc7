// The map of a real place, with its centres, before anybody holds them.
#pragma once

#include "core/atlas/finding.h"
#include "core/campaign/drafting/scale.h"
#include "core/country/country.h"

namespace scoutmaster {

constexpr Bounds theatreCentres{8, 16};

struct TheatreChoice {
    Whereabouts where;
    int year = 1630; ///< A town that had not been founded is left out.
    bool boxes = false;
    std::uint64_t seed = 0;
};

struct TheatreCentre {
    const AtlasPlace *town;
    LocationId location;
    CentreKind kind; ///< Never a capital, which depends on the sides.
};

/// Empty unless the gazetteer knows of a war there in that year.
struct WarOfHistory {
    std::vector<Owner> holders; ///< Of each centre.
    PerSide<std::string> parties;
};

/// It points into its atlas.
struct Theatre {
    TheatreChoice choice; ///< With the frame as it was drawn.
    std::string name;
    Map map;
    std::vector<TheatreCentre> centres; ///< The chief one first. Each can be reached from the others.
    std::vector<std::string> rivers;
    WarOfHistory history{};
};

/// Throws InputError if the frame is outside the atlas, all sea, or has too few towns.
Theatre theatreOf(const Atlas &atlas, const TheatreChoice &choice, const Translator &translator = {});
/// That of the local war, or the nearest that allows for the town that was asked for, and for any period but the
/// standard one.
int yearProposed(const Atlas &atlas, const Whereabouts &where, const Scenario &inPeriod);

} // namespace scoutmaster
