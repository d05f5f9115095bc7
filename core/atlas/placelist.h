// The gazetteer, and the lists in the same form that tools/atlas makes. docs/atlas.md explains the columns.
#pragma once

#include "core/atlas/globe.h"

#include <vector>

namespace scoutmaster {

/// Those from River on are only for the tool, which makes streams of the rivers.
enum class PlaceKind {
    Town,
    Village,
    Region,
    Land,
    Party,
    Forest,
    Woodland,
    Fen,
    Hills,
    Range,
    Sea,
    Lake,
    Stream,
    River,
    Lakeland,
    Reservoir,
    Polder
};
constexpr auto wordsOf(PlaceKind)
{
    return words("kind", "town", "village", "region", "land", "party", "forest", "woodland", "fen", "hills", "range",
                 "sea", "lake", "stream", "river", "lakeland", "reservoir", "polder");
}

enum class TownSize { Village, Small, Middling, Large, Great };
constexpr auto wordsOf(TownSize)
{
    return words("size", "village", "small", "middling", "large", "great");
}

enum class TownFeature { Walled, Fortress, Port, Seat };
constexpr auto wordsOf(TownFeature)
{
    return words("feature", "walled", "fortress", "port", "seat");
}

struct AtlasPlace {
    Spot spot() const { return course.front(); }
    bool is(TownFeature feature) const { return features[static_cast<std::size_t>(feature)]; }
    bool standsIn(int year) const { return year >= from && (until == 0 || year < until); }
    /// Of a region.
    MapFrame frame() const { return {spot(), static_cast<double>(acrossKm), static_cast<double>(downKm)}; }

    PlaceKind kind = PlaceKind::Town;
    std::string name;
    std::vector<std::string> also; ///< Its other names, a land's families, or a party's towns.
    std::string today;
    std::vector<Spot> course; ///< Its own position first.
    TownSize size = TownSize::Village;
    std::array<bool, allOf<TownFeature>().size()> features{};
    int from = 0; ///< For a land, the year of its war.
    int until = 0;
    int acrossKm = 0; ///< For a stream, the length of the longest river that flows through it.
    int downKm = 0;
};

/// Throws InputError.
std::vector<AtlasPlace> readPlaceList(std::string_view csv);
/// With a point or a comma.
std::optional<double> degreesIn(std::string_view text);

} // namespace scoutmaster
