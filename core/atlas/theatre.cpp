#include "core/atlas/theatre.h"

#include "core/atlas/engraving.h"
#include "core/atlas/parties.h"
#include "core/atlas/roads.h"
#include "core/atlas/waters.h"
#include "core/base/text.h"
#include "core/country/names.h"

#include <algorithm>
#include <map>
#include <set>

namespace scoutmaster {
namespace {

/// Villages may make up the rest.
constexpr int fewestPeriodTowns = 4;
constexpr double leastLandShare = 0.02;
constexpr double widestShape = 2.2;
constexpr double tallestShape = 1.4;
constexpr int mostWidenings = 7;
constexpr int fewestLesserPlaces = 5;
constexpr int mostLesserPlaces = 26;
constexpr int lesserMarkets = 5;

/// Those that reach into a region's frame, but are neither a part of it nor the whole of which it is a part.
std::vector<MapFrame> neighboursOf(const Atlas &atlas, const Whereabouts &where)
{
    std::vector<MapFrame> frames;
    if (where.place && where.place->kind == PlaceKind::Region)
        for (const AtlasPlace &other : atlas.places)
            if (other.kind == PlaceKind::Region && where.frame.outwardness(other.spot()) > 0.9
                && other.frame().outwardness(where.frame.middle) > 0.9)
                frames.push_back(other.frame());
    return frames;
}

int worthOf(const AtlasPlace &town, const Whereabouts &where, const std::vector<MapFrame> &neighbours)
{
    if (&town == where.place)
        return 10'000;
    if (town.kind == PlaceKind::Village)
        return 1;
    constexpr std::array<int, 5> bySize{10, 30, 60, 100, 140};
    constexpr std::array<int, 4> byFeature{15, 25, 10, 30};
    int worth = bySize[static_cast<std::size_t>(town.size)];
    for (const TownFeature feature : allOf<TownFeature>())
        worth += town.is(feature) ? byFeature[static_cast<std::size_t>(feature)] : 0;
    const double outward = where.frame.outwardness(town.spot());
    const bool foreign = std::ranges::any_of(neighbours, [&](const MapFrame &other) {
        return other.outwardness(town.spot()) < std::min(0.9, outward - 0.25);
    });
    return foreign ? 2 + worth / 4 : static_cast<int>(worth * std::clamp(1.7 - 0.7 * outward, 0.4, 1.0));
}

/// Of a shape that a window can show, and wholly on its sheet if it can be.
MapFrame fitted(const Atlas &atlas, MapFrame frame)
{
    const auto sheet =
        std::ranges::find_if(atlas.water.sheets(), [&](const AtlasSheet &each) { return each.holds(frame.middle); });
    if (sheet == atlas.water.sheets().end())
        throw InputError(
            Phrase("That lies outside the atlas, which has Europe with the shores of the Mediterranean, and "
                   "eastern North America. Latitude comes first, and west of Greenwich is negative."));
    frame.acrossKm = std::max(frame.acrossKm, frame.downKm / tallestShape);
    frame.downKm = std::max(frame.downKm, frame.acrossKm / widestShape);
    if (frame.acrossKm < frameWidths.least || frame.acrossKm > frameWidths.most)
        throw InputError(Phrase("A frame must be from {least} to {most} km across."),
                         {{"least", frameWidths.least}, {"most", frameWidths.most}});
    const auto shift = [](double low, double high, int least, int most) {
        return std::max(0.0, least - low) - std::max(0.0, high - most);
    };
    frame.middle.latitude +=
        shift(frame.toward(0, -1).latitude, frame.toward(0, 1).latitude, sheet->south, sheet->north);
    frame.middle.longitude +=
        shift(frame.toward(-1, 0).longitude, frame.toward(1, 0).longitude, sheet->west, sheet->east);
    return frame;
}

double landShareOf(const Atlas &atlas, const MapFrame &frame)
{
    const std::vector<std::uint8_t> cells = atlas.water.sample(frame.toward(-1, 1), frame.toward(1, -1), 60, 60);
    return static_cast<double>(std::ranges::count(cells, 0)) / countOf(cells);
}

Phrase wildPhrase(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Forest: return Phrase("{name} Wood");
    case Terrain::Hills: return Phrase("{name} Hills");
    case Terrain::Mountains: return Phrase("{name} Heights");
    case Terrain::Marsh: return Phrase("{name} Fen");
    default: return Phrase("{name} Plain");
    }
}

/// The locations of the landmass whose towns are worth most.
std::vector<LocationId> mainlandOf(const MapLayout &layout, const TownWorth &worth)
{
    const std::vector<LocationId> masses = landmassesOf(layout.map);
    std::map<LocationId, int> worths;
    for (std::size_t i = 0; i < masses.size(); ++i)
        if (layout.towns[i])
            worths[masses[i]] += worth(*layout.towns[i]);
    std::vector<LocationId> places;
    if (worths.empty())
        return places;
    const LocationId main = std::ranges::max_element(worths, {}, [](const auto &mass) { return mass.second; })->first;
    for (LocationId place(0); layout.map.contains(place); ++place.value)
        if (masses[place.index()] == main)
            places.push_back(place);
    return places;
}

/// The worthiest, but each counts for less near one that has been chosen, so that they cover the country.
std::vector<LocationId> chooseCentres(const MapLayout &layout, const std::vector<LocationId> &mainland,
                                      const TownWorth &worth)
{
    const Map &map = layout.map;
    const auto towns = static_cast<int>(
        std::ranges::count_if(mainland, [&](LocationId place) { return layout.towns[place.index()] != nullptr; }));
    // In thinly settled country, some are left to be lesser places.
    const int wanted =
        std::clamp(towns / 2, theatreCentres.least,
                   map.grid ? std::clamp(countOf(mainland) / 16, 10, 14) : std::clamp(countOf(mainland) / 4, 9, 12));
    std::vector<LocationId> centres;
    Polyline points;
    std::set<std::string> names;
    const auto claim = [&](LocationId place) {
        const AtlasPlace *town = layout.towns[place.index()];
        const double room = std::min(1.0, apartFrom(points, map[place].position) / 3.2);
        if (!town || room < (map.grid ? 0.5 : 0.3) || names.contains(keyword(town->name)))
            return 0.0;
        return (1 + worth(*town)) * room * room * (layout.survey.shows(map[place].position, 1) ? 1 : 0.3);
    };
    while (!mainland.empty() && countOf(centres) < wanted) {
        const LocationId best = std::ranges::max(mainland, {}, claim);
        if (claim(best) == 0
            || (countOf(centres) >= theatreCentres.least && layout.towns[best.index()]->kind == PlaceKind::Village))
            break;
        centres.push_back(best);
        points.push_back(map[best].position);
        names.insert(keyword(layout.towns[best.index()]->name));
    }
    std::ranges::stable_sort(centres, std::greater(),
                             [&](LocationId place) { return worth(*layout.towns[place.index()]); });
    return centres;
}

void nameHexes(MapLayout &layout, const std::vector<LocationId> &centres, const TownWorth &worth)
{
    Map &map = layout.map;
    std::vector<LocationId> places;
    for (LocationId place(0); map.contains(place); ++place.value)
        if (layout.towns[place.index()] && layout.survey.shows(map[place].position, 0.7))
            places.push_back(place);
    std::ranges::stable_sort(places, std::greater(),
                             [&](LocationId place) { return worth(*layout.towns[place.index()]); });
    places.insert(places.begin(), centres.begin(), centres.end());
    Polyline points;
    std::set<std::string> names;
    // A local would miss a town of any size. Where the towns huddle along a river, a few small ones may stand next to
    // another too.
    for (const auto &[room, most] : {std::pair{1.5, mostLesserPlaces}, {0.9, fewestLesserPlaces}}) {
        for (const LocationId place : places) {
            const AtlasPlace &town = *layout.towns[place.index()];
            // Names are wide, so those in one row need more room.
            const bool isNotable = town.kind == PlaceKind::Town && town.size >= TownSize::Middling;
            const auto isCrowdedBy = [&, least = town.kind == PlaceKind::Village ? 2 * room
                                                 : isNotable                     ? 0.9
                                                                                 : room](Point other) {
                const Point gap = other - map[place].position;
                return apart(gap, {}) < least || (gap.y == 0 && std::abs(gap.x) < (isNotable ? 1.5 : 2.5));
            };
            if ((points.size() >= centres.size() && std::ranges::any_of(points, isCrowdedBy))
                || countOf(points) >= countOf(centres) + most || !names.insert(keyword(town.name)).second)
                continue;
            map.locations[place.index()].name = town.name;
            points.push_back(map[place].position);
        }
    }
}

/// The centres, and the chief of the towns that lie apart from them.
std::vector<LocationId> marketsOf(const MapLayout &layout, std::vector<LocationId> markets, const TownWorth &worth)
{
    const Map &map = layout.map;
    for (int added = 0; added < lesserMarkets; ++added) {
        const std::vector<int> steps = stepsFrom(map, markets);
        LocationId best;
        int most = 0;
        for (LocationId place(0); map.contains(place); ++place.value) {
            const AtlasPlace *town = layout.towns[place.index()];
            const int away = steps[place.index()];
            if (town && !map[place].name.empty() && away > 1 && away != unreachable && away * worth(*town) > most) {
                most = away * worth(*town);
                best = place;
            }
        }
        if (best)
            markets.push_back(best);
    }
    return markets;
}

/// Takes away the boxes that no army could reach, and renumbers the centres.
void keepOnly(MapLayout &layout, const std::vector<LocationId> &mainland, std::vector<LocationId> &centres)
{
    const auto renumber = [&](LocationId &place) {
        place = LocationId(static_cast<int>(std::ranges::find(mainland, place) - mainland.begin()));
    };
    const std::vector<Location> boxes = std::exchange(layout.map.locations, {});
    const std::vector<const AtlasPlace *> towns = std::exchange(layout.towns, {});
    for (const LocationId place : mainland) {
        layout.towns.push_back(towns[place.index()]);
        for (Link &link : layout.map.locations.emplace_back(boxes[place.index()]).links)
            renumber(link.to);
    }
    std::ranges::for_each(centres, renumber);
}

/// Where every town has bastions, a campaign would be all sieges. So a third at most are cities, and a third
/// fortresses.
std::vector<TheatreCentre> ranked(const MapLayout &layout, const std::vector<LocationId> &places)
{
    std::vector<TheatreCentre> centres;
    for (const LocationId place : places) {
        const AtlasPlace &town = *layout.towns[place.index()];
        const auto hasRoomFor = [&](CentreKind kind) {
            return std::ranges::count(centres, kind, &TheatreCentre::kind) < (countOf(places) + 1) / 3;
        };
        const bool fortress = town.is(TownFeature::Fortress) && hasRoomFor(CentreKind::Fortress);
        const bool city = (town.size >= TownSize::Large || (town.size == TownSize::Middling && !fortress))
                          && hasRoomFor(CentreKind::City);
        centres.push_back({&town, place, city ? CentreKind::City : fortress ? CentreKind::Fortress : CentreKind::Town});
    }
    return centres;
}

/// None if it has too few towns.
std::optional<Theatre> drawTheatre(const Atlas &atlas, const TheatreChoice &choice, const Translator &translator)
{
    const double landShare = landShareOf(atlas, choice.where.frame);
    if (landShare < leastLandShare)
        throw InputError(Phrase("That is all sea. Choose a place on land."));
    const std::vector<MapFrame> neighbours = neighboursOf(atlas, choice.where);
    std::map<const AtlasPlace *, int> worths;
    const TownWorth worth = [&](const AtlasPlace &town) {
        int &known = worths[&town];
        return known > 0 ? known : known = worthOf(town, choice.where, neighbours);
    };
    const WildName wildName = [&](Terrain terrain, const std::string &town) {
        return worded(translator, Message(wildPhrase(terrain).text, {{"name", town}}));
    };
    const LayoutOrder order{atlas, choice.where.frame, landShare, choice.year, choice.seed, worth, wildName};
    MapLayout layout = choice.boxes ? boxLayout(order) : hexLayout(order);
    const std::vector<LocationId> mainland = mainlandOf(layout, worth);
    std::vector<LocationId> centres = chooseCentres(layout, mainland, worth);
    const auto ofThePeriod = std::ranges::count(centres, PlaceKind::Town,
                                                [&](LocationId place) { return layout.towns[place.index()]->kind; });
    // A campaign needs open country between its centres too.
    if (countOf(centres) < theatreCentres.least || ofThePeriod < fewestPeriodTowns
        || mainland.size() < 2 * centres.size())
        return std::nullopt;

    if (choice.boxes)
        keepOnly(layout, mainland, centres);
    else
        nameHexes(layout, centres, worth);
    // A town lies in the valley, however high the hills about it.
    for (LocationId place(0); layout.map.contains(place); ++place.value) {
        Location &location = layout.map.locations[place.index()];
        if (std::ranges::count(centres, place) > 0)
            location.terrain = Terrain::Open;
        else if (location.terrain == Terrain::Mountains && !location.name.empty() && layout.towns[place.index()])
            location.terrain = Terrain::Hills;
    }
    layRoads(layout, marketsOf(layout, centres, worth));
    layout.map.scenery.waters = shoresOf(layout.survey);
    layout.map.kmAUnit = std::round(10 * layout.survey.projection.kmAUnit()) / 10;
    engrave(layout);

    Theatre theatre{choice, {}, layout.map, ranked(layout, centres), {}};
    theatre.history = warOfHistory(atlas, theatre);
    const AtlasPlace *asked = choice.where.place;
    theatre.name = asked && asked->kind > PlaceKind::Village
                       ? std::string(choice.where.name.empty() ? asked->name : choice.where.name)
                       : worded(translator, Message(Phrase("About {town}").text,
                                                    {{"town", (asked ? asked : theatre.centres.front().town)->name}}));
    for (const Sighted &river : layout.rivers)
        if (const std::string &name = river.place->name; !name.empty() && std::ranges::count(theatre.rivers, name) == 0)
            theatre.rivers.push_back(name);
    return theatre;
}

} // namespace

Theatre theatreOf(const Atlas &atlas, const TheatreChoice &choice, const Translator &translator)
{
    TheatreChoice tried = choice;
    for (int widenings = 0; widenings <= (choice.where.mayWiden ? mostWidenings : 0); ++widenings) {
        tried.where.frame = fitted(atlas, tried.where.frame);
        if (std::optional<Theatre> theatre = drawTheatre(atlas, tried, translator))
            return std::move(*theatre);
        tried.where =
            withWidth(tried.where, std::min(frameWidths.most, static_cast<int>(1.25 * tried.where.frame.acrossKm)));
    }
    throw InputError(
        Phrase("In {year} there are too few towns there that an army could march between. A campaign needs "
               "{least}. Take a wider frame, a later year or another place."),
        {{"year", std::to_string(choice.year)}, {"least", theatreCentres.least}});
}

int yearProposed(const Atlas &atlas, const Whereabouts &where, const Scenario &inPeriod)
{
    const AtlasPlace *land = atlas.landAt(where.frame.middle);
    int year = land ? land->from : Calendar().year;
    if (where.place && !where.place->standsIn(year))
        year = year < where.place->from ? where.place->from : where.place->until - 1;
    const bool standard = inPeriod.periodName.empty() && inPeriod.texts.ownPeriod.empty();
    return standard ? year : std::clamp(year, inPeriod.period->years.least, inPeriod.period->years.most);
}

} // namespace scoutmaster
