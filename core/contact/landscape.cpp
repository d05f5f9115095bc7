#include "core/contact/landscape.h"
#include "core/base/tables/rules.h"
#include "core/contact/saidlist.h"
#include <algorithm>

namespace scoutmaster {

namespace {

class Surveyor
{
public:
    Surveyor(Umpire &umpire, Ground &ground) : m_umpire(umpire), m_ground(ground) {}

    bool chance(int inSix) { return inSix >= 6 || (inSix > 0 && any(6) < inSix); }

    /// Along the front of either army, or between them.
    void addAcross(ItemKind kind, Bounds lengths, int depth)
    {
        constexpr std::array rows{6, 9, 14, 20, 23};
        const int length = lengths.least + any(lengths.most - lengths.least + 1);
        const int x = any(fieldSize.x - length + 1);
        const int row = rows[any(countOf(rows))];
        add(kind, {x, std::clamp(row - depth / 2, 0, fieldSize.y - depth)}, {length, depth});
    }

    /// Each in a sector of its own, with lanes left between them.
    void addFields(int count)
    {
        constexpr auto all = allOf<Sector>();
        std::vector<Sector> sectors(all.begin(), all.end());
        while (countOf(sectors) > count)
            sectors.erase(sectors.begin() + any(countOf(sectors)));
        for (const Sector sector : sectors) {
            const int lane = cornerOf(sector).x == sectorSize.x ? 1 : 0;
            add(ItemKind::Enclosures, cornerOf(sector) + Square{lane, 1}, sectorSize - Square{2 * lane, 2});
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
        add(kind, {x, any(fieldSize.y - size.y + 1)}, size);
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

    Umpire &m_umpire;
    Ground &m_ground;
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
    Surveyor surveyor(umpire, ground);
    if (surveyor.chance(figure("ridge")))
        surveyor.addAcross(ItemKind::Hill, {18, 30}, 5);
    if (figure("fields") > 0)
        surveyor.addFields(figure("fields"));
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
        if (setting.road || figure("fields") > 0)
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
    ground.landscape.push_back(kind == ItemKind::Works
                                   ? Item{kind, {0, fieldSize.y - worksFromEdge - 1}, {ground.width, 1}}
                                   : Item{kind, {0, top}, {ground.width, sectorSize.y}});
}

} // namespace scoutmaster
