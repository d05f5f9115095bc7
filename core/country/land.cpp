#include "core/country/plan.h"

#include <algorithm>

namespace scoutmaster {
namespace {

/// A number for each hex, like those of its neighbours.
std::vector<int> rollingField(CountryPlan &plan, int smoothings)
{
    std::vector<int> field(plan.map.locations.size());
    for (int &value : field)
        value = plan.between(0, 1000);
    for (int pass = 0; pass < smoothings; ++pass) {
        const std::vector<int> rough = field;
        for (std::size_t i = 0; i < field.size(); ++i) {
            const std::vector<Link> &links = plan.map.locations[i].links;
            for (const Link &link : links)
                field[i] += rough[link.to.index()];
            field[i] /= countOf(links) + 1;
        }
    }
    return field;
}

/// Gives the terrain to the open hexes that score highest, so that every seed has the same share of it. Those that
/// score nothing are left alone.
template <class Score>
void cover(CountryPlan &plan, Terrain terrain, int percent, Score score)
{
    std::vector<std::pair<int, LocationId>> ranked;
    for (LocationId id(0); plan.map.contains(id); ++id.value)
        if (const int points = score(id.index()); points > 0 && plan.terrain(id) == Terrain::Open)
            ranked.emplace_back(-points, id);
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), plan.map.locations.size() * percent / 100));
    for (const auto &[points, id] : ranked)
        plan.terrain(id) = terrain;
}

void floodCoast(CountryPlan &plan)
{
    const HexGrid &grid = plan.grid();
    const int deepest = plan.between(0, grid.columns - 1);
    for (const int way : {-1, 1}) {
        int depth = plan.coastRows;
        for (int column = deepest; column >= 0 && column < grid.columns; column += way) {
            for (int row = grid.rows - depth; row < grid.rows; ++row)
                plan.terrain(grid.idOf({column, row})) = Terrain::Water;
            const int die = plan.between(1, 6);
            if (std::abs(column - deepest) >= 2 && depth > 0)
                depth = std::min(plan.coastRows, depth + (die <= 2 ? -1 : die == 6 ? 1 : 0));
        }
    }
}

/// Lakes keep clear of every place that matters, so that they change no distance between near neighbours.
void floodLake(CountryPlan &plan, int hexes)
{
    const std::vector<int> clear = stepsFrom(plan.map, plan.places());
    std::vector<LocationId> shore;
    for (LocationId id(0); plan.map.contains(id); ++id.value)
        if (clear[id.index()] >= 3 && plan.map.passable(id) && plan.map[id].links.size() == 6)
            shore.push_back(id);
    for (int flooded = 0; flooded < hexes && !shore.empty(); ++flooded) {
        const LocationId place = shore[plan.between(0, countOf(shore) - 1)];
        plan.terrain(place) = Terrain::Water;
        if (flooded == 0)
            shore.clear();
        std::erase(shore, place);
        for (const Link &link : plan.map[place].links)
            if (clear[link.to.index()] >= 2 && plan.map.passable(link.to))
                shore.push_back(link.to);
    }
}

/// Follows hex sides south to the first water or the edge, keeping to a line that wanders about the east side of
/// the source.
void runRiver(CountryPlan &plan, Hex source)
{
    const HexGrid &grid = plan.grid();
    const auto halfHexes = [](Hex hex) { return 2 * hex.column + hex.row % 2; };
    const int middle = halfHexes(source) + 1;
    std::vector<int> line(static_cast<std::size_t>(grid.rows) + 1, middle);
    for (int row = source.row + 1; row <= grid.rows; ++row)
        line[row] = std::clamp(line[row - 1] + plan.between(-2, 2), middle - 2, middle + 2);

    std::vector<std::pair<LocationId, LocationId>> course;
    Hex west = source;
    // The way from the west bank to the east, as a position among the neighbours, which go clockwise from the east.
    std::size_t way = 0;
    while (true) {
        const std::array<Hex, 6> around = grid.neighbours(west);
        const LocationId one = grid.idOf(west);
        const LocationId other = grid.idOf(around[way]);
        if (!one || !other || !plan.map.passable(one) || !plan.map.passable(other))
            break;
        plan.map.join(one, {other, false, true});
        course.emplace_back(one, other);
        const Hex ahead = around[(way + 1) % 6];
        const bool westOfLine = halfHexes(ahead) < line[ahead.row];
        west = westOfLine ? ahead : west;
        way = (way + (westOfLine ? 5 : 1)) % 6;
    }
    if (!course.empty())
        plan.rivers.push_back(std::move(course));
}

void addWater(CountryPlan &plan)
{
    const HexGrid &grid = plan.grid();
    plan.hasSea = plan.between(1, 4) > 1;
    if (plan.hasSea)
        floodCoast(plan);
    for (int lakes = plan.hasSea ? grid.rows / 16 : 2; lakes > 0; --lakes)
        floodLake(plan, plan.between(grid.rows / 3, grid.rows / 2));
    const std::vector<int> steps = stepsFrom(plan.map, {plan.centres.front().location});
    for (LocationId id(0); plan.map.contains(id); ++id.value)
        if (steps[id.index()] == unreachable)
            plan.terrain(id) = Terrain::Water;

    const int camp = grid.hexOf(plan.centres[CountryPlan::camp].location).column;
    runRiver(plan, {camp + 2, 0});
    runRiver(plan, {camp - 3, plan.between(2, grid.rows / 2 - 1)});
    if (camp + 9 < grid.columns)
        runRiver(plan, {camp + 7, plan.between(grid.rows / 4, grid.rows / 2)});
}

void addTerrain(CountryPlan &plan)
{
    std::vector<LocationId> towns;
    towns.reserve(plan.centres.size());
    for (const CentreSite &site : plan.centres)
        towns.push_back(site.location);
    const std::vector<int> fromTown = stepsFrom(plan.map, towns);
    std::vector<int> height = rollingField(plan, 2);
    std::vector<int> wetness(height.size());
    for (LocationId id(0); plan.map.contains(id); ++id.value) {
        for (const Link &link : plan.map[id].links)
            wetness[id.index()] += link.river || !plan.map.passable(link.to) ? 1 : 0;
        height[id.index()] += 500 - 200 * plan.grid().hexOf(id).row / plan.grid().rows - 25 * wetness[id.index()];
    }
    const std::vector<int> trees = rollingField(plan, 2);
    const std::vector<int> hedges = rollingField(plan, 0);
    const auto beyond = [&](int steps, std::size_t i, int score) { return fromTown[i] > steps ? score : 0; };
    cover(plan, Terrain::Mountains, 5, [&](std::size_t i) { return beyond(1, i, height[i]); });
    cover(plan, Terrain::Hills, 12, [&](std::size_t i) { return beyond(0, i, height[i]); });
    cover(plan, Terrain::Marsh, 4, [&](std::size_t i) { return beyond(0, i, wetness[i] > 0 ? 2000 - height[i] : 0); });
    cover(plan, Terrain::Forest, 15,
          [&](std::size_t i) { return beyond(0, i, trees[i] + (fromTown[i] > 1 ? 40 : 0)); });
    cover(plan, Terrain::Enclosed, 11,
          [&](std::size_t i) { return beyond(0, i, hedges[i] + (fromTown[i] == 1 ? 500 : 0)); });
}

/// By the fewest steps, so that distances are alike in every country, and among those ways by the easiest.
void layRoad(CountryPlan &plan, LocationId from, LocationId to)
{
    const std::vector<int> steps = stepsFrom(plan.map, {to});
    while (from != to) {
        Link best;
        int least = unreachable;
        for (const Link &link : plan.map[from].links) {
            if (steps[link.to.index()] >= steps[from.index()])
                continue;
            const int toil =
                link.road ? 0 : plan.between(1, 3) + static_cast<int>(plan.terrain(link.to)) + (link.river ? 3 : 0);
            if (toil < least) {
                least = toil;
                best = link;
            }
        }
        plan.map.join(from, {best.to, true, best.river});
        from = best.to;
    }
}

} // namespace

void shapeLand(CountryPlan &plan)
{
    addWater(plan);
    addTerrain(plan);
    for (const auto &[from, to] : plan.roads)
        layRoad(plan, from, to);
}

} // namespace scoutmaster
