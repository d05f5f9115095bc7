#include "core/country/lettering.h"

#include <algorithm>

namespace scoutmaster {
namespace {

class Letterer
{
public:
    explicit Letterer(const CountryPlan &plan) : m_plan(plan)
    {
        for (const CentreSite &site : plan.centres)
            m_taken.push_back(spotOf(site.location) + Square{0, 25});
    }

    void nameRiver(const std::string &text)
    {
        if (m_plan.rivers.empty())
            return;
        for (const auto &[one, other] : m_plan.rivers.front()) {
            const Square west = std::min(spotOf(one), spotOf(other));
            const int row = m_plan.grid().hexOf(one).row;
            if (spotOf(one).y == spotOf(other).y && row > 0 && row < m_plan.grid().rows - 1
                && !m_plan.map.link(one, other)->road && isClear(west, 120, 130)) {
                add(text, west + Square{15, 0}, -90);
                return;
            }
        }
    }

    /// The free hex of this terrain that has most of its kind about it, if it has enough.
    LocationId heartOf(Terrain terrain) const
    {
        const auto isAlike = [&](LocationId place) {
            const Terrain found = m_plan.map[place].terrain;
            return found == terrain || (terrain == Terrain::Hills && found == Terrain::Mountains);
        };
        LocationId best;
        int most = 1;
        for (LocationId id(0); m_plan.map.contains(id); ++id.value) {
            const int column = m_plan.grid().hexOf(id).column;
            if (!isAlike(id) || column == 0 || column == m_plan.grid().columns - 1
                || !isClear(spotOf(id) + belowSymbol, 230, 75))
                continue;
            const auto alike = static_cast<int>(std::ranges::count_if(m_plan.map[id].links, isAlike, &Link::to));
            if (alike > most) {
                most = alike;
                best = id;
            }
        }
        return best;
    }

    void nameRegion(const std::string &text, LocationId heart)
    {
        add(text, spotOf(heart) + belowSymbol, 0);
        // A second name of the same kind belongs to another wood.
        for (const Link &link : m_plan.map[heart].links)
            m_taken.push_back(spotOf(link.to) + belowSymbol);
    }

    std::vector<MapLabel> labels;

private:
    static constexpr Square belowSymbol{0, 25};

    /// In hundredths of a hex.
    Square spotOf(LocationId place) const
    {
        const Hex hex = m_plan.grid().hexOf(place);
        const bool pushed = (hex.row % 2 == 1) == (m_plan.grid().layout == HexLayout::OddRows);
        return {100 * hex.column + (pushed ? 50 : 0), 866 * hex.row / 10};
    }

    bool isClear(Square spot, int across, int down) const
    {
        return std::ranges::none_of(m_taken, [&](Square taken) {
            return std::abs(taken.x - spot.x) < across && std::abs(taken.y - spot.y) < down;
        });
    }

    void add(const std::string &text, Square spot, int angle)
    {
        labels.push_back({text, {spot.x / 100.0, spot.y / 100.0}, angle});
        m_taken.push_back(spot);
    }

    const CountryPlan &m_plan;
    std::vector<Square> m_taken;
};

} // namespace

std::vector<MapLabel> letteringFor(const CountryPlan &plan, Namer &namer, const std::string &river)
{
    Letterer letterer(plan);
    letterer.nameRiver(namer.worded(Phrase("The {river}").text, {{"river", river}}));
    for (const Terrain terrain : {Terrain::Water, Terrain::Hills, Terrain::Forest, Terrain::Marsh, Terrain::Forest})
        if (const LocationId heart = letterer.heartOf(terrain))
            letterer.nameRegion(terrain == Terrain::Water && plan.hasSea ? namer.sea() : namer.region(terrain), heart);
    return letterer.labels;
}

} // namespace scoutmaster
