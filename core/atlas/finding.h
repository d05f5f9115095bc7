// From what a player types to a frame on the atlas.
#pragma once

#include "core/atlas/atlas.h"
#include "core/base/inputerror.h"
#include "core/base/tables/table.h"

namespace scoutmaster {

constexpr Bounds frameWidths{40, 1500};

struct Whereabouts {
    MapFrame frame;
    const AtlasPlace *place = nullptr; ///< If it was asked for by name.
    bool mayWiden = false;             ///< Until it has towns enough.
    std::string_view name{};           ///< Of its several, the one that was asked for.
};

/// A name fits several places, or none.
class UnclearPlace : public InputError
{
public:
    UnclearPlace(Phrase phrase, std::string_view typed, std::vector<std::string> choices);

    /// What might be typed in its place.
    const std::vector<std::string> &choices() const { return m_choices; }

private:
    std::vector<std::string> m_choices;
};

/// A name, with a region or a position after a comma if need be, or a latitude and a longitude. Case, accents and
/// punctuation do not matter. Throws InputError.
Whereabouts findPlace(const Atlas &atlas, std::string_view typed);
/// With the same middle and shape.
Whereabouts withWidth(Whereabouts where, int acrossKm);
/// A frame of the usual size.
Whereabouts aboutSpot(Spot spot);

} // namespace scoutmaster
