#include "core/battle/deployment.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/battle/blocks.h"
#include "core/battle/position.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr std::array<Wing, 3> lineOfBattle{Wing::Left, Wing::Centre, Wing::Right};

struct CorpsLayout {
    std::string name;
    std::vector<Block> blocks;
    std::array<std::vector<Block>, 2> lines;
    int width = 0;
};

using ArmyLayout = std::array<CorpsLayout, 3>;

int widthOf(const std::vector<Block> &blocks)
{
    return std::accumulate(blocks.begin(), blocks.end(), 0,
                           [](int sum, const Block &block) { return sum + block.layout.width; });
}

/// The wing of each corps that the roster names: as its name says, or else the one with most foot in the centre.
std::vector<std::pair<std::string, Wing>> namedWings(const Rules &rules, const Regiments &regiments)
{
    std::vector<std::pair<std::string, int>> footIn;
    for (const Regiment &regiment : regiments) {
        auto corps =
            std::ranges::find(footIn, keyword(regiment.corps), [](const auto &entry) { return keyword(entry.first); });
        if (corps == footIn.end())
            corps = footIn.insert(corps, {regiment.corps, 0});
        corps->second += rides(rules, regiment.troops.type) ? 0 : regiment.men;
    }
    std::erase_if(footIn, [](const auto &entry) { return entry.first.empty(); });
    std::ranges::stable_sort(footIn, std::greater{}, [](const auto &entry) { return entry.second; });
    std::vector<std::pair<std::string, Wing>> wings;
    std::vector<Wing> vacant{Wing::Centre, Wing::Right, Wing::Left};
    for (const bool byName : {true, false}) {
        std::erase_if(footIn, [&](const auto &entry) {
            const auto wing = std::ranges::find_if(vacant, [&](Wing each) {
                return byName ? keyword(entry.first).find(nameOf(each)) != std::string::npos
                              : each != Wing::Centre || entry.second > 0;
            });
            if (wing == vacant.end())
                return false;
            wings.emplace_back(entry.first, *wing);
            vacant.erase(wing);
            return true;
        });
    }
    return wings;
}

void formLines(const Rules &rules, CorpsLayout &corps, const Regiments &regiments, Wing wing)
{
    const auto is = [&](const Block &block, TroopTrait trait) {
        return has(rules, regiments[block.regiment].troops.type, trait);
    };
    const auto keepsToFront = [&](const Block &block) {
        return is(block, TroopTrait::Artillery) || is(block, TroopTrait::Evades);
    };
    // The reserve is the worst third of the line of battle. A wing is seldom wide enough to want one.
    const auto merit = [&](const Block &block) { return meritOf(regiments[block.regiment].troops); };
    std::ranges::stable_sort(
        corps.blocks, {}, [&](const Block &block) { return std::pair(!is(block, TroopTrait::Baggage), merit(block)); });
    const int reserve = widthOf(corps.blocks) < (wing == Wing::Centre ? 12 : 10) ? 0 : widthOf(corps.blocks) / 3;
    const int middling = corps.blocks.empty() ? 0 : merit(corps.blocks[corps.blocks.size() / 2]);
    for (const Block &block : corps.blocks) {
        const bool behind = is(block, TroopTrait::Baggage)
                            || (!keepsToFront(block) && merit(block) <= middling
                                && widthOf(corps.lines[1]) + block.layout.width <= reserve);
        std::vector<Block> &line = corps.lines[behind ? 1 : 0];
        if (!keepsToFront(block))
            line.insert(line.begin() + countOf(line) / 2, block);
    }
    // Guns and light troops go to the ends, where they block nobody.
    bool toLeft = wing == Wing::Left;
    for (const Block &block : corps.blocks) {
        if (!keepsToFront(block))
            continue;
        corps.lines[0].insert(toLeft ? corps.lines[0].begin() : corps.lines[0].end(), block);
        toLeft = wing == Wing::Centre ? !toLeft : toLeft;
    }
    corps.width = std::max(widthOf(corps.lines[0]), widthOf(corps.lines[1]));
}

ArmyLayout layOutArmy(const Rules &rules, const Regiments &regiments, int scale)
{
    ArmyLayout army;
    const auto corpsAt = [&](Wing wing) -> CorpsLayout & { return army[static_cast<std::size_t>(wing)]; };
    const auto wings = namedWings(rules, regiments);
    for (const auto &[name, wing] : wings)
        corpsAt(wing).name = name;
    const bool anyFoot =
        std::ranges::any_of(regiments, [&](const Regiment &regiment) { return !rides(rules, regiment.troops.type); });
    for (const Block &block : blocksOf(rules, regiments, scale)) {
        const Regiment &regiment = regiments[block.regiment];
        const auto named =
            std::ranges::find(wings, keyword(regiment.corps), [](const auto &entry) { return keyword(entry.first); });
        Wing wing = named != wings.end() ? named->second : Wing::Centre;
        if (named == wings.end() && rides(rules, regiment.troops.type)) {
            const auto width = [&](Wing each) { return widthOf(corpsAt(each).blocks); };
            wing = anyFoot ? std::ranges::min({Wing::Right, Wing::Left}, {}, width)
                           : std::ranges::min({Wing::Centre, Wing::Right, Wing::Left}, {}, width);
        }
        corpsAt(wing).blocks.push_back(block);
    }
    for (const Wing wing : lineOfBattle)
        formLines(rules, corpsAt(wing), regiments, wing);
    return army;
}

/// Each sector grows on both sides, so that what touched still touches.
std::vector<Item> widened(const Ground &ground, int width)
{
    const int extra = (width - ground.width) / 3;
    std::vector<Item> items = ground.items;
    for (Item &item : items)
        item.at.x += item.at.x / sectorSize.x * extra + extra / 2;
    std::vector<Item> landscape = ground.landscape;
    for (Item &item : landscape) {
        const int end = (item.at.x + item.extent().x) * width / ground.width;
        item.at.x = item.at.x * width / ground.width;
        item.size = {item.extent().x == 1 ? 1 : end - item.at.x, item.extent().y};
    }
    return Ground{items, landscape}.everything();
}

/// From a square counted from the side's own left, and back from its front line.
Square onField(const Battle &battle, Side side, Square square)
{
    const Square own{square.x, battle.size.y - deploymentDepth + square.y};
    return side == Side::Own ? own : battle.size - Square{1, 1} - own;
}

/// How much bad going lies before a front of this width.
int obstaclesBefore(const Battle &battle, Side side, int left, int width)
{
    int obstacles = 0;
    for (int x = left; x < left + width; ++x)
        for (int y = -battle.size.y / 2; y < ranks; ++y)
            obstacles += static_cast<int>(battle.patch(onField(battle, side, {x, y})).going);
    return obstacles;
}

int overhangOf(const CorpsLayout &corps)
{
    const auto depthOf = [](const std::vector<Block> &line) {
        return std::accumulate(line.begin(), line.end(), ranks,
                               [](int depth, const Block &block) { return std::max(depth, block.layout.depth); });
    };
    return std::max(0, depthOf(corps.lines[0]) + (corps.lines[1].empty() ? 0 : 1 + depthOf(corps.lines[1]))
                           - deploymentDepth);
}

void deploy(Battle &battle, Side side, const ArmyLayout &army)
{
    // The centre keeps the middle of the field if the wings leave it room.
    const int centre = std::clamp((battle.size.x - army[1].width) / 2, army[0].width + 1,
                                  battle.size.x - army[2].width - army[1].width - 1);
    for (const Wing wing : lineOfBattle) {
        const CorpsLayout &corps = army[static_cast<std::size_t>(wing)];
        if (corps.blocks.empty())
            continue;
        const int outward = static_cast<int>(wing) - 1;
        const int nearest = wing == Wing::Left    ? centre - 1 - corps.width
                            : wing == Wing::Right ? centre + army[1].width + 1
                                                  : centre;
        int left = nearest;
        const auto drawback = [&](int at) {
            return obstaclesBefore(battle, side, at, corps.width) + 2 * std::abs(at - nearest);
        };
        for (int at = nearest + outward; outward != 0 && at >= 0 && at + corps.width <= battle.size.x; at += outward)
            left = drawback(at) < drawback(left) ? at : left;

        battle.corps.push_back({.side = side, .wing = wing, .name = corps.name, .commander = {}, .pips = 0});
        int back = 0;
        for (const std::vector<Block> &line : corps.lines) {
            int file = left + (corps.width - widthOf(line)) / 2;
            int depth = ranks;
            for (const Block &block : line) {
                // Deep bodies in two lines may reach back to the very edge, and then the whole corps stands further
                // forward.
                const Post post{onField(battle, side, {file + block.layout.width / 2, back - overhangOf(corps)}),
                                towardFoe(side)};
                addUnit(battle, side, countOf(battle.corps) - 1, block, block.layout.squaresAt(post), post.facing);
                file += block.layout.width;
                depth = std::max(depth, block.layout.depth);
            }
            back += depth + 1;
        }
        battle.corps.back().commander =
            middleOfCorps(battle, countOf(battle.corps) - 1, [](const Base &) { return true; });
    }
}

/// Each regiment at its own post, in the corps that it names.
void deployAtPosts(Battle &battle, Side side)
{
    const int firstCorps = countOf(battle.corps);
    for (const Block &block : blocksOf(battle.rules(), battle.regiments[side], battle.scale)) {
        const Regiment &regiment = battle.regiments[side][block.regiment];
        auto corps = std::find_if(battle.corps.begin() + firstCorps, battle.corps.end(),
                                  [&](const Corps &each) { return keyword(each.name) == keyword(regiment.corps); });
        if (corps == battle.corps.end())
            corps = battle.corps.insert(corps, {.side = side, .name = regiment.corps, .commander = {}, .pips = 0});
        if (const std::vector<Square> squares =
                roomNear(battle, side, block.layout, *regiment.post, battle.size.x + battle.size.y, 1);
            !squares.empty())
            addUnit(battle, side, static_cast<int>(corps - battle.corps.begin()), block, squares,
                    regiment.post->facing);
    }
    for (int corps = firstCorps; corps < countOf(battle.corps); ++corps) {
        const BaseId middle = battle.corps[corps].commander =
            middleOfCorps(battle, corps, [](const Base &) { return true; });
        const int third = middle ? battle[middle].at.x * 3 / battle.size.x : 1;
        battle.corps[corps].wing = lineOfBattle[side == Side::Own ? third : 2 - third];
    }
}

bool hasPosts(const Regiments &regiments)
{
    return !regiments.empty()
           && std::ranges::all_of(regiments, [](const Regiment &regiment) { return regiment.post.has_value(); });
}

} // namespace

int meritOf(const Troops &troops)
{
    return (troops.quality == Quality::Elite ? 1 : 0) - (troops.quality == Quality::Mediocre ? 1 : 0)
           + (troops.grade == Grade::Superior ? 1 : 0) - (troops.grade == Grade::Inferior ? 1 : 0);
}

Battle drawUp(std::shared_ptr<const Rules> rules, const Ground &ground, const PerSide<General> &generals,
              const PerSide<Regiments> &regiments, Side closer, int scale)
{
    Battle battle;
    battle.generals = generals;
    battle.regiments = regiments;
    battle.closer = closer;
    battle.scale = scale;
    battle.nightfall = rules->value(TableId::BattleEnd, "nightfall");
    battle.size.x = ground.width;
    PerSide<ArmyLayout> armies;
    for (const Side side : bothSides) {
        if (hasPosts(regiments[side]))
            continue;
        armies[side] = layOutArmy(*rules, regiments[side], battle.scale);
        constexpr int elbowRoom = 8;
        battle.size.x = std::max(
            battle.size.x,
            3 * roundedUp(armies[side][0].width + armies[side][1].width + armies[side][2].width + elbowRoom, 3));
    }
    battle.items = widened(ground, battle.size.x);
    battle.index(std::move(rules));
    // Posts may be anywhere, so they come second and give way.
    for (const Side side : bothSides) {
        if (!hasPosts(regiments[side])) {
            deploy(battle, side, armies[side]);
            takeUpGround(battle, side);
        }
    }
    for (const Side side : bothSides)
        if (hasPosts(regiments[side]))
            deployAtPosts(battle, side);
    // Posts fix the size of the field. If house rules make more bases than it holds, each must stand for more men.
    const int placed = std::accumulate(battle.bases.begin(), battle.bases.end(), 0,
                                       [](int men, const Base &base) { return men + base.men; });
    if (placed < menIn(regiments.own) + menIn(regiments.enemy) && 2 * scale <= limits::men)
        return drawUp(battle.tables, ground, generals, regiments, closer, 2 * scale);
    return battle;
}

bool mayRedeploy(const Battle &battle, std::span<const BaseId> regiment, Square offset)
{
    int furthest = 0;
    bool goodGround = false;
    for (const BaseId id : regiment) {
        const Base &base = battle[id];
        const Square at = base.at + offset;
        if (!battle.contains(at) || (battle.baseAt(at) && battle.baseAt(at)->unit != base.unit)
            || battle.enemyAt(at + stepOf(base.facing), base.side))
            return false;
        furthest = std::max(furthest, base.side == Side::Own ? battle.size.y - 1 - at.y : at.y);
        goodGround = goodGround || battle.patch(at).isGoodGround();
    }
    // One that its scenario posts further out may shift along its line.
    return furthest < (goodGround ? sectorSize.y : deploymentDepth)
           || dot(offset, stepOf(towardFoe(battle[regiment.front()].side))) <= 0;
}

void redeploy(Battle &battle, std::span<const BaseId> regiment, Square offset)
{
    battle.shift(regiment, offset, battle[regiment.front()].facing);
    for (const BaseId id : regiment)
        battle[id].deployedAt = battle[id].at;
}

void joinCorps(Battle &battle, int unit, int corps)
{
    for (const int changed : {std::exchange(battle.units[unit].corps, corps), corps})
        battle.corps[changed].commander = middleOfCorps(battle, changed, [](const Base &) { return true; });
}

BaseId middleOfCorps(const Battle &battle, int corps, const std::function<bool(const Base &)> &suits)
{
    const auto eachBase = [&](const auto &visit) {
        for (int unit = 0; unit < countOf(battle.units); ++unit)
            if (battle.units[unit].corps == corps)
                for (const Base &base : battle.basesOf(unit))
                    if (!base.routed)
                        visit(base);
    };
    Square sum;
    int count = 0;
    eachBase([&](const Base &base) {
        sum = sum + base.at;
        ++count;
    });
    const Base *middle = nullptr;
    int least = std::numeric_limits<int>::max();
    eachBase([&](const Base &base) {
        if (const int away = std::abs(base.at.x * count - sum.x) + std::abs(base.at.y * count - sum.y);
            away < least && suits(base)) {
            least = away;
            middle = &base;
        }
    });
    return middle ? middle->id : BaseId();
}

} // namespace scoutmaster
