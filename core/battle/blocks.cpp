#include "core/battle/blocks.h"
#include "core/base/arithmetic.h"
#include "core/base/text.h"

namespace scoutmaster {

namespace {

Block blockWith(const Rules &rules, const Regiment &regiment, int position, int men, int bases)
{
    Block block{position, {}, men, formationOf(rules, regiment), std::vector(bases, regiment.troops.type), {}};
    if (regiment.troops.type == TroopType::Foot) {
        const int pikes = pikesAmong(regiment, bases);
        std::ranges::fill(block.types, TroopType::Shot);
        std::fill_n(block.types.begin() + (bases - pikes) / 2, pikes, TroopType::Pikes);
    }
    const Drill drill = drillOf(rules, block.formation);
    // A regiment too large for one body, which must be one all the same, doubles up.
    block.layout =
        layOut(block.types, drill,
               bases > drill.largestBody * 3 / 2 ? std::max(drill.ranks, roundedUp(bases, sectorSize.x)) : 0);
    return block;
}

bool isClear(const Battle &battle, Side side, Square at, int clear, int unit)
{
    if (const Base *other = battle.baseAt(at); !battle.contains(at) || (other && other->unit != unit))
        return false;
    for (int y = -clear; y <= clear; ++y)
        for (int x = -clear; x <= clear; ++x)
            if (squared({x, y}) <= clear * clear && battle.enemyAt(at + Square{x, y}, side))
                return false;
    return true;
}

Square squareOf(const Layout &layout, Square cell, const Post &post)
{
    return post.at + stepOf(turned(post.facing, 2)) * (cell.x - layout.width / 2) - stepOf(post.facing) * cell.y;
}

bool fitsAt(const Battle &battle, Side side, const Layout &layout, const Post &post, int clear, int unit)
{
    return std::ranges::all_of(
        layout.cells, [&](Square cell) { return isClear(battle, side, squareOf(layout, cell, post), clear, unit); });
}

} // namespace

std::vector<Square> Layout::squaresAt(const Post &post) const
{
    std::vector<Square> squares(cells.size());
    std::ranges::transform(cells, squares.begin(), [&](Square cell) { return squareOf(*this, cell, post); });
    return squares;
}

Layout layOut(std::span<const TroopType> types, const Drill &drill, int deep)
{
    const int pikes = static_cast<int>(std::ranges::count(types, TroopType::Pikes));
    const int others = countOf(types) - pikes;
    const int pikeRanks = deep > 0 ? deep : drill.ranks;
    const int otherRanks = deep > 0 ? deep : pikes > 0 ? drill.shotRanks : std::min(drill.ranks, drill.shotRanks);
    const int pikeFiles = roundedUp(pikes, pikeRanks);
    const int sleeves = std::max(roundedUp(others, otherRanks), pikes > 0 ? std::min(others, 2) : 0);
    Layout layout{pikeFiles + sleeves, 0, {}};
    // Rank by rank, so that any gap is at the rear, and at its ends.
    const auto cellOf = [](int index, int count, int files) {
        const int rank = index / files;
        return Square{index % files + (files - std::min(files, count - rank * files)) / 2, rank};
    };
    int pikesPlaced = 0;
    int othersPlaced = 0;
    for (const TroopType type : types) {
        Square cell = type == TroopType::Pikes ? cellOf(pikesPlaced++, pikes, pikeFiles)
                                               : cellOf(othersPlaced++, others, sleeves);
        cell.x += type == TroopType::Pikes ? sleeves / 2 : cell.x >= sleeves / 2 ? pikeFiles : 0;
        layout.depth = std::max(layout.depth, cell.y + 1);
        layout.cells.push_back(cell);
    }
    return layout;
}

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

Block blockOf(const Rules &rules, const Regiment &regiment, int position, int scale)
{
    return blockWith(rules, regiment, position, regiment.men, basesAtScale(rules, regiment, scale));
}

std::vector<Block> blocksOf(const Rules &rules, const Regiments &regiments, int scale)
{
    constexpr int whole = 1000;
    std::vector<Block> blocks;
    std::vector<bool> taken(regiments.size());
    int carried = 0;
    for (int i = 0; i < countOf(regiments); ++i) {
        if (taken[i])
            continue;
        const Regiment &regiment = regiments[i];
        const std::int64_t menInOne = std::int64_t{scale} * menInBase(rules, regiment.troops.type);
        const auto isSmall = [&](const Regiment &each, int men) {
            return !each.post && men < menInOne * rules.value(TableId::Bodies, "least_body") - menInOne / 2;
        };
        int men = regiment.men;
        std::vector<int> brigaded;
        for (int j = i + 1; j < countOf(regiments) && isSmall(regiment, men); ++j) {
            const Regiment &other = regiments[j];
            if (!taken[j] && other.troops == regiment.troops && other.pikes == regiment.pikes
                && isSmall(other, other.men) && keyword(other.corps) == keyword(regiment.corps)) {
                taken[j] = true;
                brigaded.push_back(j);
                men += other.men;
            }
        }
        const int due = rounded(std::int64_t{whole} * men, menInOne);
        const int bases = std::max(1, rounded(std::max(0, due + carried), whole));
        carried = std::max(-whole / 2, carried + due - whole * bases);
        const int bodies = regiment.post || !brigaded.empty()
                               ? 1
                               : roundedUp(bases, drillOf(rules, formationOf(rules, regiment)).largestBody);
        const std::vector<int> basesIn = shareOut(bases, std::vector(bodies, 1));
        const std::vector<int> menInBody = shareOut(men, basesIn);
        for (int body = 0; body < bodies; ++body)
            blocks.emplace_back(blockWith(rules, regiment, i, menInBody[body], basesIn[body])).brigaded = brigaded;
    }
    return blocks;
}

void addUnit(Battle &battle, Side side, int corps, const Block &block, std::span<const Square> squares, Facing facing)
{
    const Regiment &regiment = battle.regiments[side][block.regiment];
    const int usual = layOut(block.types, (*battle.troopTables)[block.formation]).depth;
    battle.units.push_back({.side = side,
                            .corps = corps,
                            .regiment = block.regiment,
                            .brigaded = block.brigaded,
                            .formation = block.formation,
                            .ranks = block.layout.depth == usual ? 0 : block.layout.depth,
                            .ragged = false});
    const std::vector<int> men = shareOut(block.men, std::vector<int>(squares.size(), 1));
    for (std::size_t i = 0; i < men.size(); ++i) {
        Base base;
        base.side = side;
        base.unit = countOf(battle.units) - 1;
        base.troops = {block.types[i], regiment.troops.grade, regiment.troops.quality};
        base.men = men[i];
        base.at = squares[i];
        base.facing = facing;
        battle.add(base);
    }
}

std::vector<Square> roomNear(const Battle &battle, Side side, const Layout &layout, const Post &post, int reach,
                             int clear, int unit)
{
    const Square forward = stepOf(post.facing);
    const Square right = stepOf(turned(post.facing, 2));
    for (int steps = 0; steps <= reach; ++steps)
        for (int back = steps; back >= -steps; --back)
            for (const int hand : {1, -1})
                if (const Post there{post.at - forward * back + right * (hand * (steps - std::abs(back))), post.facing};
                    fitsAt(battle, side, layout, there, clear, unit))
                    return layout.squaresAt(there);
    return {};
}

bool placeRegiment(Battle &battle, Side side, int corps, const Regiment &regiment, Square wanted, bool seeksCover)
{
    const Block block = blockOf(battle.rules(), regiment, countOf(battle.regiments[side]), battle.scale);
    constexpr int worthOfCover = 12;
    std::optional<Post> best;
    int least = 0;
    // Outward from the place that is wanted, since seeing whether it fits is the dear part.
    const auto mayBeatBest = [&](int away) { return !best || away * away - worthOfCover < least; };
    for (int row = 0; row <= 2 * battle.size.y && mayBeatBest(zigzag(row)); ++row) {
        for (int file = 0; file <= 2 * battle.size.x && mayBeatBest(zigzag(file)); ++file) {
            const Post post{wanted + Square{zigzag(file), zigzag(row)}, towardFoe(side)};
            if (!battle.contains(post.at))
                continue;
            // Troops who have lain in wait are in line, side by side, where a column is one behind another.
            const int drawback = squared(post.at - wanted) + (seeksCover ? 15 * zigzag(row) * zigzag(row) : 0)
                                 - (seeksCover && battle.patch(post.at).cover ? worthOfCover : 0);
            if ((!best || drawback < least) && fitsAt(battle, side, block.layout, post, 2, -1)) {
                best = post;
                least = drawback;
            }
        }
    }
    if (!best)
        return false;
    battle.regiments[side].push_back(regiment);
    addUnit(battle, side, corps, block, block.layout.squaresAt(*best), best->facing);
    return true;
}

} // namespace scoutmaster
