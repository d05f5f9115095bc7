#include "core/country/plan.h"

#include <algorithm>

namespace scoutmaster {
namespace {

struct Extent {
    int columns;
    int rows; ///< Even, so that a mirror from north to south changes the layout.
    int coastRows;
    int campColumn;
    int townSteps; ///< From the camp to the enemy's town and city.
    int citySteps;
};
constexpr std::array<Extent, 3> extents{{{13, 10, 2, 4, 7, 7}, {16, 12, 3, 5, 8, 9}, {22, 16, 4, 8, 9, 10}}};

class SitePlanner
{
public:
    SitePlanner(CountryPlan &plan, const Extent &extent) : m_plan(plan), m_extent(extent)
    {
        const int middle = (extent.rows - extent.coastRows) / 2;
        m_camp = {extent.campColumn, plan.between(middle, middle + 1)};
        m_steps = stepsFrom(plan.map, {plan.grid().idOf(m_camp)});
        m_flank = plan.between(0, 1) == 0 ? -1 : 1;
    }

    void place(CountrySize size)
    {
        const int rear = size == CountrySize::Small ? 3 : 4;
        m_taken.push_back(m_plan.grid().idOf(m_camp));
        const LocationId capital = add(site(rear, -rear, 0), CentreKind::Capital, 1000, Owner::Player);
        const LocationId camp = add(m_taken.front(), CentreKind::Town, 250, Owner::Player);
        const LocationId fortress = add(site(3, 0, -3), CentreKind::Fortress, 600, Owner::Player);
        const LocationId city = add(site(3, -1, 3), CentreKind::City, 500, Owner::Player);
        const LocationId town = add(site(rear + 1, -3, -4), CentreKind::Town, 250, Owner::Player);
        connect({capital, camp});
        connect({capital, town, fortress, camp, city, capital});
        if (size == CountrySize::Large) {
            const LocationId upper = add(site(7, -7, -3), CentreKind::Town, 250, Owner::Player);
            const LocationId lower = add(site(7, -5, 4), CentreKind::Town, 250, Owner::Player);
            connect({town, upper});
            connect({upper, capital, lower});
        }

        const LocationId near = add(site(3, 3, -1), CentreKind::Town, 250, Owner::Neutral);
        const LocationId far = add(site(4, 3, 4), CentreKind::Town, 250, Owner::Neutral);
        const LocationId outpost = add(site(m_extent.townSteps, 7, -4), CentreKind::Town, 300, Owner::Enemy);
        const LocationId seat = add(site(m_extent.citySteps, 9, 1), CentreKind::City, 600, Owner::Enemy);
        connect({camp, near, seat, outpost, fortress});
        connect({city, far, seat});
        connect({near, far});
        LocationId gate = outpost;
        if (size == CountrySize::Large) {
            gate = add(site(13, 11, -4), CentreKind::Town, 300, Owner::Enemy);
            connect({outpost, gate});
        }

        m_plan.entries = {site(0, m_extent.columns, -3, 0), site(0, m_extent.columns, 3, 0)};
        connect({gate, m_plan.entries.front()});
        connect({seat, m_plan.entries.back()});
        m_plan.markers = {site(4, 4, -1, 1), site(6, 5, -3, 1), site(6, 5, 3, 1)};
    }

private:
    /// The hex so many steps from the camp that is nearest to a spot east of it and toward one flank, and that has
    /// `room` steps to the places already chosen. With no steps given, it is on the east edge.
    LocationId site(int steps, int east, int aside, int room = 3)
    {
        const HexGrid &grid = m_plan.grid();
        const Hex wanted{m_camp.column + east, m_camp.row + aside * m_flank + m_plan.between(-1, 1)};
        const std::vector<int> clear = stepsFrom(m_plan.map, m_taken);
        LocationId best;
        int least = unreachable;
        for (LocationId id(0); m_plan.map.contains(id); ++id.value) {
            const Hex hex = grid.hexOf(id);
            const bool onEdge = hex.column == grid.columns - 1;
            if (clear[id.index()] == 0 || hex.row == 0 || hex.row >= grid.rows - m_plan.coastRows || hex.column == 0
                || onEdge != (steps == 0))
                continue;
            const int fault = (steps == 0 ? 0 : 100 * std::abs(m_steps[id.index()] - steps))
                              + 6 * std::max(0, room - clear[id.index()])
                              + (room > 1 && clear[id.index()] == 1 ? 200 : 0)
                              + 2 * std::abs(hex.column - wanted.column) + 2 * std::abs(hex.row - wanted.row);
            if (fault < least) {
                least = fault;
                best = id;
            }
        }
        return m_taken.emplace_back(best);
    }

    LocationId add(LocationId place, CentreKind kind, int garrison, Owner owner)
    {
        m_plan.centres.push_back({{}, place, kind, garrison, owner});
        return place;
    }

    void connect(const std::vector<LocationId> &places)
    {
        for (std::size_t i = 1; i < places.size(); ++i)
            m_plan.roads.emplace_back(places[i - 1], places[i]);
    }

    CountryPlan &m_plan;
    Extent m_extent;
    Hex m_camp;
    std::vector<int> m_steps;
    int m_flank = 1;
    std::vector<LocationId> m_taken;
};

} // namespace

std::vector<LocationId> CountryPlan::places() const
{
    std::vector<LocationId> all = markers;
    all.insert(all.end(), entries.begin(), entries.end());
    for (const CentreSite &site : centres)
        all.push_back(site.location);
    return all;
}

CountryPlan plannedCountry(CountrySize size, Generator dice)
{
    const Extent &extent = extents[static_cast<std::size_t>(size)];
    CountryPlan plan;
    plan.dice = dice;
    plan.map = Map::ofHexes({.columns = extent.columns, .rows = extent.rows});
    plan.coastRows = extent.coastRows;
    SitePlanner(plan, extent).place(size);
    return plan;
}

CountryPlan turned(CountryPlan plan)
{
    const bool across = plan.between(0, 1) == 1;
    const bool down = plan.between(0, 1) == 1;
    HexGrid grid = plan.grid();
    grid.layout = across == down ? HexLayout::OddRows : HexLayout::EvenRows;
    const auto mirrored = [&](LocationId id) {
        const Hex hex = grid.hexOf(id);
        return grid.idOf(
            {across ? grid.columns - 1 - hex.column : hex.column, down ? grid.rows - 1 - hex.row : hex.row});
    };
    const Map before = std::exchange(plan.map, Map::ofHexes(grid));
    for (LocationId id(0); before.contains(id); ++id.value) {
        plan.terrain(mirrored(id)) = before[id].terrain;
        for (const Link &link : before[id].links)
            plan.map.join(mirrored(id), {mirrored(link.to), link.road, link.river});
    }
    for (CentreSite &site : plan.centres)
        site.location = mirrored(site.location);
    for (std::vector<LocationId> *places : {&plan.markers, &plan.entries})
        std::ranges::transform(*places, places->begin(), mirrored);
    const auto mirrorPairs = [&](std::vector<std::pair<LocationId, LocationId>> &pairs) {
        for (auto &pair : pairs)
            pair = {mirrored(pair.first), mirrored(pair.second)};
    };
    mirrorPairs(plan.roads);
    std::ranges::for_each(plan.rivers, mirrorPairs);
    return plan;
}

} // namespace scoutmaster
