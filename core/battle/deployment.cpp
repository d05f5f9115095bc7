#include "core/battle/deployment.h"

#include "core/base/arithmetic.h"
#include "core/base/text.h"
#include "core/battle/blocks.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int deploymentDepth = 6;
constexpr std::array<Wing, 3> lineOfBattle{Wing::Left, Wing::Centre, Wing::Right};
constexpr int betweenLines = 3;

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
                           [](int sum, const Block &block) { return sum + block.width; });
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

void formLines(CorpsLayout &corps, const Regiments &regiments, Wing wing)
{
    const auto type = [&](const Block &block) { return regiments[block.regiment].troops.type; };
    const auto keepsToFront = [&](const Block &block) {
        return type(block) == TroopType::Guns || mayEvade(type(block));
    };
    // The reserve is the worst third of the line of battle. A wing is seldom wide enough to want one.
    std::ranges::stable_sort(corps.blocks, {}, [&](const Block &block) {
        return std::pair(type(block) != TroopType::Baggage,
                         regiments[block.regiment].troops.quality != Quality::Mediocre);
    });
    const int reserve = widthOf(corps.blocks) < (wing == Wing::Centre ? 12 : 10) ? 0 : widthOf(corps.blocks) / 3;
    for (const Block &block : corps.blocks) {
        const bool behind = type(block) == TroopType::Baggage
                            || (!keepsToFront(block) && widthOf(corps.lines[1]) + block.width <= reserve);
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
    for (int i = 0; i < countOf(regiments); ++i) {
        const Regiment &regiment = regiments[i];
        const auto named =
            std::ranges::find(wings, keyword(regiment.corps), [](const auto &entry) { return keyword(entry.first); });
        Wing wing = named != wings.end() ? named->second : Wing::Centre;
        if (named == wings.end() && rides(rules, regiment.troops.type)) {
            const auto width = [&](Wing each) { return widthOf(corpsAt(each).blocks); };
            wing = anyFoot ? std::ranges::min({Wing::Right, Wing::Left}, {}, width)
                           : std::ranges::min({Wing::Centre, Wing::Right, Wing::Left}, {}, width);
        }
        corpsAt(wing).blocks.push_back(blockOf(regiment.troops.type, basesAtScale(rules, regiment, scale), i));
    }
    for (const Wing wing : lineOfBattle)
        formLines(corpsAt(wing), regiments, wing);
    return army;
}

/// Each sector grows on both sides, so that what touched still touches.
std::vector<Item> widened(const Ground &ground, int width)
{
    const int extra = (width - fieldSize.x) / 3;
    std::vector<Item> items = ground.items;
    for (Item &item : items)
        item.at.x += item.at.x / sectorSize.x * extra + extra / 2;
    return items;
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

        battle.corps.push_back({.side = side, .wing = wing, .name = corps.name, .commander = {}});
        for (int line = 0; line < countOf(corps.lines); ++line) {
            Square corner{left + (corps.width - widthOf(corps.lines[line])) / 2, line * betweenLines};
            for (const Block &block : corps.lines[line]) {
                addUnit(
                    battle, side, countOf(battle.corps) - 1, block,
                    [&](Square square) { return onField(battle, side, corner + square); }, towardFoe(side));
                corner.x += block.width;
            }
        }
        battle.corps.back().commander =
            middleOfCorps(battle, countOf(battle.corps) - 1, [](const Base &) { return true; });
    }
}

void putDragoonsInCover(Battle &battle, int unit)
{
    constexpr int furthest = 8;
    const std::vector<BaseId> bases = basesOfUnit(battle, unit);
    const Base &first = battle[bases.front()];
    if (first.troops.type != TroopType::Dragoons)
        return;
    Square best;
    int bestWorth = 0;
    for (int ahead = 0; ahead <= sectorSize.y - deploymentDepth; ++ahead) {
        for (int aside = -furthest; aside <= furthest; ++aside) {
            const Square offset = stepOf(first.facing) * ahead + stepOf(turned(first.facing, 2)) * aside;
            if (!mayRedeploy(battle, bases, offset))
                continue;
            // They must see out, and stand in nobody's way.
            const auto wellPlaced = [&](BaseId id) {
                const Square at = battle[id].at + offset;
                const Base *behind = battle.baseAt({at.x, onField(battle, first.side, {}).y});
                return battle.patch(at).cover && (!behind || behind->unit == unit);
            };
            const int worth = 20 - std::abs(aside) + ahead;
            if (worth > bestWorth && std::ranges::all_of(bases, wellPlaced)
                && !battle.patch(first.at + offset + stepOf(first.facing)).screens) {
                bestWorth = worth;
                best = offset;
            }
        }
    }
    redeploy(battle, bases, best);
}

} // namespace

Battle drawUp(std::shared_ptr<const Rules> rules, const Ground &ground, const PerSide<General> &generals,
              const PerSide<Regiments> &regiments, Side closer, int scale)
{
    Battle battle;
    battle.generals = generals;
    battle.regiments = regiments;
    battle.closer = closer;
    battle.scale = scale;
    battle.nightfall = rules->value(TableId::BattleEnd, "nightfall");
    PerSide<ArmyLayout> armies;
    for (const Side side : bothSides) {
        armies[side] = layOutArmy(*rules, regiments[side], battle.scale);
        constexpr int elbowRoom = 8;
        battle.size.x = std::max(
            battle.size.x,
            3 * roundedUp(armies[side][0].width + armies[side][1].width + armies[side][2].width + elbowRoom, 3));
    }
    battle.items = widened(ground, battle.size.x);
    battle.index(std::move(rules));
    for (const Side side : bothSides)
        deploy(battle, side, armies[side]);
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        putDragoonsInCover(battle, unit);
    return battle;
}

std::vector<BaseId> basesOfUnit(const Battle &battle, int unit)
{
    std::vector<BaseId> bases;
    for (const Base &base : battle.bases)
        if (base.unit == unit && !base.routed)
            bases.push_back(base.id);
    return bases;
}

bool mayRedeploy(const Battle &battle, std::span<const BaseId> regiment, Square offset)
{
    return std::ranges::all_of(regiment, [&](BaseId id) {
        const Base &base = battle[id];
        const Square at = base.at + offset;
        const int fromEdge = base.side == Side::Own ? battle.size.y - 1 - at.y : at.y;
        if (!battle.contains(at) || (battle.baseAt(at) && battle.baseAt(at)->unit != base.unit))
            return false;
        // A rear rank may stand just behind the cover that its front rank holds.
        return fromEdge < deploymentDepth
               || (fromEdge < sectorSize.y && (battle.patch(at).cover || battle.patch(at + stepOf(base.facing)).cover));
    });
}

void redeploy(Battle &battle, std::span<const BaseId> regiment, Square offset)
{
    battle.shift(regiment, offset, battle[regiment.front()].facing);
    for (const BaseId id : regiment)
        battle[id].deployedAt = battle[id].at;
}

void addFlankers(Battle &battle, int men, bool onLeft)
{
    const Regiment &flankers = battle.regiments.enemy.emplace_back(flankingHorse(men));
    // They fill the free squares along that edge, from the middle of the player's half outward.
    std::vector<Square> places;
    for (int depth = 0; depth < battle.size.x; ++depth)
        for (int y = 0; y < battle.size.y; ++y)
            if (const Square at{onLeft ? depth : battle.size.x - 1 - depth, y}; !battle.baseAt(at))
                places.push_back(at);
    const Square middle{onLeft ? 0 : battle.size.x - 1, battle.size.y * 3 / 5};
    std::ranges::stable_sort(
        places, {}, [&](Square at) { return 100 * (std::abs(at.x - middle.x) / ranks) + std::abs(at.y - middle.y); });
    Block block{countOf(battle.regiments.enemy) - 1, 0, {}};
    for (int i = 0; i < std::min(basesAtScale(battle.rules(), flankers, battle.scale), countOf(places)); ++i)
        block.bases.emplace_back(places[i], TroopType::Pistols);

    battle.corps.push_back({.side = Side::Enemy, .wing = Wing::Flank, .name = {}, .commander = {}});
    addUnit(battle, Side::Enemy, countOf(battle.corps) - 1, block, std::identity(),
            onLeft ? Facing::East : Facing::West);
    battle.corps.back().commander = battle.bases[battle.bases.size() - block.bases.size()].id;
    battle.flankersCame = true;
}

BaseId middleOfCorps(const Battle &battle, int corps, const std::function<bool(const Base &)> &suits)
{
    Square sum;
    int count = 0;
    for (const Base &base : battle.bases) {
        if (!base.routed && battle.corpsOf(base) == corps) {
            sum = sum + base.at;
            ++count;
        }
    }
    const Base *middle = nullptr;
    const auto away = [&](const Base &base) {
        return std::abs(base.at.x * count - sum.x) + std::abs(base.at.y * count - sum.y);
    };
    for (const Base &base : battle.bases)
        if (!base.routed && battle.corpsOf(base) == corps && (!middle || away(base) < away(*middle)) && suits(base))
            middle = &base;
    return middle ? middle->id : BaseId();
}

} // namespace scoutmaster
