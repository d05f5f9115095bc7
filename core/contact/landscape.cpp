#include "core/contact/landscape.h"
#include "core/base/tables/rules.h"
#include "core/contact/saidlist.h"
#include <algorithm>

namespace scoutmaster {

namespace {

class Surveyor
{
public:
    /// He keeps room for so many pieces that the map itself shows.
    Surveyor(Umpire &umpire, Ground &ground, int kept) : m_umpire(umpire), m_ground(ground), m_kept(kept) {}

    bool chance(int inSix) { return inSix >= 6 || (inSix > 0 && any(6) < inSix); }

    /// Along the front of either army, or between them.
    void addAcross(ItemKind kind, Bounds lengths, int depth)
    {
        constexpr std::array rows{6, 9, 14, 20, 23};
        const int length = lengths.least + any(lengths.most - lengths.least + 1);
        const int x = any(fieldSize.x - length + 1);
        const int row = rows[any(countOf(rows))];
        addIfRoom(kind, {x, std::clamp(row - depth / 2, 0, fieldSize.y - depth)}, {length, depth});
    }

    /// Each block has a sector of its own and a lane round it. The very middle is the common.
    void addCloses(int count)
    {
        constexpr auto all = allOf<Sector>();
        std::vector<Sector> sectors(all.begin(), all.end());
        std::erase(sectors, Sector::MiddleCentre);
        for (; count > 0 && !sectors.empty(); --count) {
            const auto sector = sectors.begin() + any(countOf(sectors));
            const int width = 9 + any(4);
            const Square size{width, 5 + any(3)};
            addIfRoom(ItemKind::Enclosures, clearestPlace(*sector, size), size);
            sectors.erase(sector);
        }
    }

    /// A road crosses it by a bridge, and there is always a ford.
    void addRiver()
    {
        const int where = any(4);
        if (where == 0) {
            add(ItemKind::River, {0, fieldSize.y / 2}, {fieldSize.x, 1});
            add(ItemKind::Ford, {2 + any(fieldSize.x - 16), fieldSize.y / 2}, {12, 1});
            return;
        }
        const int x = where % 2 == 0 ? 1 : fieldSize.x - 2;
        add(ItemKind::River, {x, 0}, {1, fieldSize.y});
        add(ItemKind::Ford, {x, 5 + any(fieldSize.y - 13)}, {1, 3});
    }

    void addOnFlank(ItemKind kind)
    {
        const Square size{kind == ItemKind::Hill ? 6 : 3, 12};
        const int x = any(2) == 0 ? 0 : fieldSize.x - size.x;
        addIfRoom(kind, {x, any(fieldSize.y - size.y + 1)}, size);
    }

    void addCentre(Side side)
    {
        const Square size{8, 2};
        add(ItemKind::Village,
            {any(2) == 0 ? 3 : fieldSize.x - size.x - 3, side == Side::Enemy ? 0 : fieldSize.y - size.y}, size);
    }

    void addRoad() { add(ItemKind::Road, {any(2) == 0 ? sectorSize.x : 2 * sectorSize.x - 1, 0}, {1, fieldSize.y}); }

private:
    // No die that a player owns would do for these, so they are the program's.
    int any(int count) { return m_umpire.pick("lie", Roller::Program, count); }
    void add(ItemKind kind, Square at, Square size) { m_ground.landscape.push_back({kind, at, size}); }

    void addIfRoom(ItemKind kind, Square at, Square size)
    {
        if (countOf(m_ground.items) + countOf(m_ground.landscape) + m_kept < mostScenery)
            add(kind, at, size);
    }

    /// Where it shares the fewest squares with the items.
    Square clearestPlace(Sector sector, Square size)
    {
        std::vector<Square> clearest;
        int least = 0;
        for (int y = 1; y + size.y < sectorSize.y; ++y) {
            for (int x = 1; x + size.x < sectorSize.x; ++x) {
                const Square at = cornerOf(sector) + Square{x, y};
                int shared = 0;
                for (const Item &item : m_ground.items) {
                    const Square end = item.at + item.extent();
                    shared += std::max(0, std::min(end.x, at.x + size.x) - std::max(item.at.x, at.x))
                              * std::max(0, std::min(end.y, at.y + size.y) - std::max(item.at.y, at.y));
                }
                if (shared < least || clearest.empty()) {
                    clearest.clear();
                    least = shared;
                }
                if (shared == least)
                    clearest.push_back(at);
            }
        }
        return clearest[any(countOf(clearest))];
    }

    Umpire &m_umpire;
    Ground &m_ground;
    int m_kept;
};

} // namespace

Setting settingAt(const Map &map, LocationId place)
{
    Setting setting{map[place].terrain};
    for (const Link &link : map[place].links) {
        setting.around.push_back(map[link.to].terrain);
        setting.road = setting.road || link.road;
        setting.river = setting.river || link.river;
    }
    return setting;
}

void layOutLand(const Rules &rules, Umpire &umpire, Ground &ground, const Setting &setting)
{
    const auto figure = [&](std::string_view column) {
        return rules[TableId::Landscape].cell(nameOf(setting.terrain), column);
    };
    const auto borders = [&](Terrain terrain) { return static_cast<int>(std::ranges::count(setting.around, terrain)); };
    const bool surroundings = figure("surroundings") != 0;
    ground.landscape.clear();
    const bool road = setting.road || figure("fields") > 0;
    Surveyor surveyor(umpire, ground,
                      surroundings ? (setting.river ? 2 : 0) + (setting.centre ? 1 : 0) + (road ? 1 : 0) : 0);
    if (surveyor.chance(figure("ridge")))
        surveyor.addAcross(ItemKind::Hill, {18, 30}, 5);
    surveyor.addCloses(figure("fields"));
    for (int line = figure("hedges") + (surroundings && borders(Terrain::Enclosed) > 0 ? 1 : 0); line > 0; --line)
        surveyor.addAcross(ItemKind::Hedge, {10, 20}, 1);
    if (surveyor.chance(figure("ditch")))
        surveyor.addAcross(ItemKind::Ditch, {12, 26}, 1);
    if (surroundings) {
        for (const auto &[terrain, kind] : {std::pair{Terrain::Hills, ItemKind::Hill},
                                            {Terrain::Forest, ItemKind::Wood},
                                            {Terrain::Marsh, ItemKind::Marsh}})
            if (surveyor.chance(2 * borders(terrain)))
                surveyor.addOnFlank(kind);
        if (setting.river)
            surveyor.addRiver();
        if (setting.centre)
            surveyor.addCentre(*setting.centre);
        if (road)
            surveyor.addRoad();
    }
    if (!ground.landscape.empty() || !umpire.rollsNotYetTold().empty())
        umpire.say(ground.landscape.empty() ? said::landIsPlain : said::landLies, {.terrain = setting.terrain});
}

void giveOwnRow(Ground &ground, ItemKind kind)
{
    const int top = fieldSize.y - sectorSize.y;
    const auto isInRow = [&](const Item &item) {
        return item.kind != ItemKind::Road && item.at.y + item.extent().y > top;
    };
    std::erase_if(ground.items, isInRow);
    std::erase_if(ground.landscape, isInRow);
    if (kind == ItemKind::Enclosures) {
        // Three blocks, with a lane between each and the next.
        for (int block = 0; block < 3; ++block) {
            const int left = block * (ground.width + 1) / 3;
            ground.landscape.push_back(
                {kind, {left, top}, {(block + 1) * (ground.width + 1) / 3 - left - 1, sectorSize.y - 2}});
        }
        return;
    }
    ground.landscape.push_back(kind == ItemKind::Works
                                   ? Item{kind, {0, fieldSize.y - worksFromEdge - 1}, {ground.width, 1}}
                                   : Item{kind, {0, top}, {ground.width, sectorSize.y}});
}

} // namespace scoutmaster
