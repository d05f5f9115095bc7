#include "core/battle/blocks.h"

#include "core/base/arithmetic.h"

namespace scoutmaster {

int basesAtScale(const Rules &rules, const Regiment &regiment, int scale)
{
    return std::max(1, rounded(regiment.men, std::int64_t{scale} * menInBase(rules, regiment.troops.type)));
}

int scaleFor(const Rules &rules, const PerSide<Regiments> &regiments)
{
    int most = 0;
    for (const Side side : bothSides) {
        int bases = 0;
        for (const Regiment &regiment : regiments[side])
            bases += basesAtScale(rules, regiment, 1);
        most = std::max(most, bases);
    }
    return std::max(1, roundedUp(most, rules.value(TableId::BattleEnd, "most_bases")));
}

Block blockOf(TroopType type, int count, int regiment)
{
    Block block{regiment, 0, {}};
    const auto addFiles = [&](TroopType of, int bases) {
        const int deep = of == TroopType::Guns || of == TroopType::Skirmishers ? 1 : ranks;
        for (int i = 0; i < bases; ++i)
            block.bases.push_back({{block.width + i / deep, i % deep}, of});
        block.width += roundedUp(bases, deep);
    };
    if (type != TroopType::Foot) {
        addFiles(type, count);
        return block;
    }
    const int pikes = rounded(count, 3);
    const int shot = count - pikes;
    const int leftSleeve = shot <= ranks ? shot / 2 : roundedUp(shot, ranks) / 2 * ranks;
    addFiles(TroopType::Shot, leftSleeve);
    addFiles(TroopType::Pikes, pikes);
    addFiles(TroopType::Shot, shot - leftSleeve);
    return block;
}

void addUnit(Battle &battle, Side side, int corps, const Block &block, const std::function<Square(Square)> &placeOf,
             Facing facing)
{
    const Regiment &regiment = battle.regiments[side][block.regiment];
    battle.units.push_back({side, corps, block.regiment});
    const std::vector<int> men = shareOut(regiment.men, std::vector<int>(block.bases.size(), 1));
    for (std::size_t i = 0; i < men.size(); ++i) {
        Base base;
        base.side = side;
        base.unit = countOf(battle.units) - 1;
        base.troops = {block.bases[i].second, regiment.troops.grade, regiment.troops.quality};
        base.men = men[i];
        base.at = placeOf(block.bases[i].first);
        base.facing = facing;
        battle.add(base);
    }
}

bool placeRegiment(Battle &battle, Side side, int corps, const Regiment &regiment, Square wanted, bool seeksCover)
{
    Block block = blockOf(regiment.troops.type, basesAtScale(battle.rules(), regiment, battle.scale),
                          countOf(battle.regiments[side]));
    // A very large regiment doubles up, to fit a sector.
    for (auto &[square, type] : block.bases)
        square = {square.x % sectorSize.x - std::min(block.width, sectorSize.x) / 2,
                  square.y + square.x / sectorSize.x * ranks};
    const int turn = signFor(side);
    const auto fits = [&](Square at) {
        for (int y = -2; y <= 2; ++y)
            for (int x = -2; x <= 2; ++x)
                if (squared({x, y}) <= 4 && battle.enemyAt(at + Square{x, y}, side))
                    return false;
        return battle.contains(at) && !battle.baseAt(at);
    };
    constexpr int worthOfCover = 12;
    std::optional<Square> best;
    int least = 0;
    for (int y = 0; y < battle.size.y; ++y) {
        for (int x = 0; x < battle.size.x; ++x) {
            const Square front{x, y};
            // Troops who have lain in wait are in line, side by side, where a column is one behind another.
            const int drawback = squared(front - wanted) + (seeksCover ? 15 * (y - wanted.y) * (y - wanted.y) : 0)
                                 - (seeksCover && battle.patch(front).cover ? worthOfCover : 0);
            if ((!best || drawback < least) && std::ranges::all_of(block.bases, [&](const auto &base) {
                    return fits(front + base.first * turn);
                })) {
                best = front;
                least = drawback;
            }
        }
    }
    if (!best)
        return false;
    battle.regiments[side].push_back(regiment);
    addUnit(battle, side, corps, block, [&](Square square) { return *best + square * turn; }, towardFoe(side));
    return true;
}

} // namespace scoutmaster
