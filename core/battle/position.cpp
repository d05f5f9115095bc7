#include "core/battle/position.h"

#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/forming.h"

namespace scoutmaster {
namespace {

class Quartermaster
{
public:
    Quartermaster(Battle &battle, Side side)
        : m_battle(battle),
          m_side(side),
          m_forward(stepOf(towardFoe(side))),
          m_placed(battle.units.size())
    {
        for (int unit = 0; unit < countOf(battle.units); ++unit)
            if (battle.units[unit].side == side && !battle.is(firstOf(unit), TroopTrait::Baggage))
                (frontOf(unit) >= deploymentDepth - 1 ? m_firstLine : m_secondLine).push_back(unit);
    }

    void postDragoons()
    {
        for (const int unit : m_firstLine)
            if (!m_placed[unit] && m_battle.is(firstOf(unit), TroopTrait::MountedFoot))
                takeGround(unit, dragoonsReach);
    }

    /// The army moves along its edge to stand behind them, and then the nearest foot go into each stretch.
    void manWorks()
    {
        std::vector<Square> works = emptyWorks();
        if (works.empty() || m_firstLine.empty())
            return;
        standBehind(works);
        for (; !works.empty(); works = emptyWorks())
            if (!manOneStretch(works))
                return;
    }

    /// The foot and guns choose, and the horse and the second line keep up with them.
    void takePosition()
    {
        std::vector<int> fronts;
        for (const int unit : m_firstLine) {
            if (m_battle.factors(firstOf(unit)).movesAsHorse)
                continue;
            if (!m_placed[unit])
                takeGround(unit, othersReach);
            fronts.push_back(frontOf(unit));
        }
        std::ranges::sort(fronts);
        const int gained = fronts.empty() ? 0 : fronts[fronts.size() / 2] - (deploymentDepth - 1);
        for (const std::vector<int> *line : {&m_firstLine, &m_secondLine})
            for (const int unit : *line)
                if (!m_placed[unit] && !m_battle.is(firstOf(unit), TroopTrait::MountedFoot))
                    comeUp(unit, gained);
    }

private:
    static constexpr int dragoonsReach = 8;
    static constexpr int othersReach = 3;

    const Base &firstOf(int unit) const { return m_battle.basesOf(unit).front(); }
    bool isFootWithNoPost(int unit) const
    {
        const TroopFactors &factors = m_battle.factors(firstOf(unit));
        return !m_placed[unit] && factors.troopClass == TroopClass::Foot && !factors.movesAsHorse;
    }
    int fromEdge(Square square) const { return m_side == Side::Own ? m_battle.size.y - 1 - square.y : square.y; }
    int frontOf(int unit) const { return fromEdge(postOf(m_battle, unit).at); }

    std::vector<Square> frontRankOf(int unit) const
    {
        std::vector<Square> rank;
        for (const Base &base : m_battle.basesOf(unit))
            if (const Base *ahead = m_battle.baseAt(base.at + m_forward); !ahead || ahead->unit != unit)
                rank.push_back(base.at);
        return rank;
    }

    /// Those of its own row in which no regiment has been posted.
    std::vector<Square> emptyWorks() const
    {
        std::vector<Square> works;
        for (int y = 0; y < m_battle.size.y; ++y)
            for (int x = 0; x < m_battle.size.x && fromEdge({0, y}) < sectorSize.y; ++x)
                if (const Base *base = m_battle.baseAt({x, y});
                    m_battle.patch({x, y}).works && !(base && m_placed[base->unit]))
                    works.push_back({x, y});
        return works;
    }

    void standBehind(const std::vector<Square> &works)
    {
        std::vector<BaseId> army;
        for (const Base &base : m_battle.bases)
            if (base.side == m_side)
                army.push_back(base.id);
        const Footprint all = Footprint::of(m_battle, army);
        const int middle = std::accumulate(works.begin(), works.end(), 0, [](int sum, Square at) { return sum + at.x; })
                           / countOf(works);
        // With works all along the front, it is behind them wherever it stands.
        if (countOf(works) < all.files())
            redeploy(m_battle, army,
                     {std::clamp(middle - m_battle.size.x / 2, -all.low.x, m_battle.size.x - 1 - all.high.x), 0});
    }

    /// Says whether any regiment could.
    bool manOneStretch(const std::vector<Square> &works)
    {
        std::optional<std::pair<int, Square>> best;
        int bestWorth = std::numeric_limits<int>::min();
        // The second line stays a reserve once all of the first have their posts.
        const bool anyInFront = std::ranges::any_of(m_firstLine, [&](int unit) { return isFootWithNoPost(unit); });
        for (const std::vector<int> *line : {&m_firstLine, &m_secondLine}) {
            for (const int unit : *line) {
                if (!anyInFront || !isFootWithNoPost(unit))
                    continue;
                const std::vector<Square> rank = frontRankOf(unit);
                const std::vector<BaseId> bases = m_battle.standing(unit);
                const Square post = postOf(m_battle, unit).at;
                const int stretch = std::min(countOf(rank), sizeOf(ItemKind::Works).x);
                for (const Square square : works) {
                    const Square offset = square - post;
                    const auto within = static_cast<int>(std::ranges::count_if(rank, [&](Square at) {
                        return m_battle.contains(at + offset) && m_battle.patch(at + offset).works;
                    }));
                    const int worth = 40 * within / stretch - 3 * std::abs(offset.x) - std::abs(offset.y)
                                      - (line == &m_secondLine ? 20 : 0);
                    if (worth > bestWorth && 2 * within >= stretch && hasRoom(bases, offset)) {
                        bestWorth = worth;
                        best = {unit, offset};
                    }
                }
            }
        }
        if (best)
            moveIn(best->first, best->second);
        return best.has_value();
    }

    /// Those who have no post yet will make way.
    bool hasRoom(std::span<const BaseId> bases, Square offset) const
    {
        return std::ranges::all_of(bases, [&](BaseId id) {
            const Square at = m_battle[id].at + offset;
            const Base *other = m_battle.baseAt(at);
            return m_battle.contains(at) && fromEdge(at) < sectorSize.y && !(other && m_placed[other->unit]);
        });
    }

    void moveIn(int unit, Square offset)
    {
        const std::vector<BaseId> bases = m_battle.standing(unit);
        std::vector<std::pair<int, Post>> ousted;
        for (const BaseId id : bases) {
            const Base *other = m_battle.baseAt(m_battle[id].at + offset);
            if (!other || other->unit == unit)
                continue;
            ousted.emplace_back(other->unit, postOf(m_battle, other->unit));
            for (Base &base : m_battle.basesOf(other->unit))
                m_battle.takeOff(base);
        }
        redeploy(m_battle, bases, offset);
        m_placed[unit] = true;
        for (const auto &[other, post] : ousted)
            findRoom(other, post);
    }

    void findRoom(int unit, const Post &post)
    {
        Unit &body = m_battle.units[unit];
        std::vector<BaseId> bases;
        for (const Base &base : m_battle.basesOf(unit))
            bases.push_back(base.id);
        const Layout layout = layoutOf(m_battle, bases, {body.formation, body.ranks});
        std::vector<Square> squares;
        const auto isFree = [&](Square at) { return m_battle.contains(at) && !m_battle.baseAt(at); };
        for (int back = 0; back < m_battle.size.y && squares.empty(); ++back) {
            for (int step = 0; step < 2 * m_battle.size.x && squares.empty(); ++step) {
                // Beside its old place if it can, and else behind it, or at last before.
                const int rows = back < deploymentDepth ? back : deploymentDepth - back - 1;
                squares = layout.squaresAt({post.at + Square{zigzag(step), 0} - m_forward * rows, post.facing});
                if (!std::ranges::all_of(squares, isFree))
                    squares.clear();
            }
        }
        // drawUp() makes a field wide enough for the whole army, so there is always room.
        m_battle.place(bases, squares, post.facing);
        redeploy(m_battle, bases, {});
        body.ragged = false;
    }

    /// What a regiment with this front rank would gain by standing this far from where it is.
    int worthOfGround(const std::vector<Square> &rank, Square offset) const
    {
        int worth = 0;
        for (const Square square : rank) {
            if (!m_battle.contains(square + offset) || !m_battle.contains(square + offset + m_forward))
                continue;
            const Patch &here = m_battle.patch(square + offset);
            const Patch &before = m_battle.patch(square + offset + m_forward);
            worth += here.height > before.height ? 8 : 0;
            worth += before.screens ? -6 : here.works ? 20 : !here.cover ? 0 : before.cover ? 3 : 12;
        }
        return worth;
    }

    /// It does not stand in the way of another.
    void takeGround(int unit, int furthestAside)
    {
        const std::vector<BaseId> bases = m_battle.standing(unit);
        const std::vector<Square> rank = frontRankOf(unit);
        const auto masks = [&](Square offset) {
            for (const Square at : rank)
                for (int gap = -deploymentDepth; gap <= deploymentDepth; ++gap)
                    if (const Base *other = m_battle.baseAt(at + offset + m_forward * gap);
                        other && other->unit != unit && std::ranges::count(m_firstLine, other->unit) > 0)
                        return true;
            return false;
        };
        Square best;
        int bestWorth = worthOfGround(rank, {});
        for (int ahead = -deploymentDepth; ahead <= sectorSize.y - deploymentDepth; ++ahead) {
            for (int aside = -furthestAside; aside <= furthestAside; ++aside) {
                const Square offset = m_forward * ahead + Square{aside, 0};
                if (const int worth = worthOfGround(rank, offset) - 2 * std::abs(aside) - std::abs(ahead);
                    worth > bestWorth && mayRedeploy(m_battle, bases, offset) && (aside == 0 || !masks(offset))) {
                    bestWorth = worth;
                    best = offset;
                }
            }
        }
        redeploy(m_battle, bases, best);
        m_placed[unit] = true;
    }

    void comeUp(int unit, int squares)
    {
        const std::vector<BaseId> bases = m_battle.standing(unit);
        while (squares > 0 && !mayRedeploy(m_battle, bases, m_forward * squares))
            --squares;
        if (squares > 0)
            redeploy(m_battle, bases, m_forward * squares);
    }

    Battle &m_battle;
    Side m_side;
    Square m_forward;
    std::vector<int> m_firstLine;
    std::vector<int> m_secondLine;
    std::vector<bool> m_placed;
};

} // namespace

void takeUpGround(Battle &battle, Side side)
{
    Quartermaster quartermaster(battle, side);
    if (side != battle.closer) {
        quartermaster.manWorks();
        quartermaster.takePosition();
    }
    quartermaster.postDragoons();
}

} // namespace scoutmaster
