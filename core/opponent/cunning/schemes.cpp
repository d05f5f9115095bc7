#include "core/opponent/cunning/schemes.h"

#include "core/campaign/chapters/winter/quarters.h"

#include "core/opponent/distances.h"
#include "core/opponent/missions.h"
#include "core/opponent/siegecraft.h"

namespace scoutmaster {

namespace {

// Of each, the largest or the nearest.
constexpr std::size_t mostArmies = 3;
constexpr std::size_t mostHosts = 2;
constexpr std::size_t mostPrizes = 4;
constexpr std::size_t mostPrizesForAWing = 3;

template <class T>
std::vector<T> firstOf(std::vector<T> all, std::size_t most, const auto &rank)
{
    std::ranges::stable_sort(all, {}, rank);
    all.resize(std::min(all.size(), most));
    return all;
}

class SchemeMaker
{
public:
    explicit SchemeMaker(const Board &board) : m_board(board), m_distances(board)
    {
        for (const Force &army : board.forces)
            if (army.isArmy())
                m_armies.push_back(&army);
        m_armies = firstOf(m_armies, mostArmies, [](const Force *army) { return -army->men(); });
    }

    std::vector<Scheme> make()
    {
        for (const Force *army : m_armies)
            if (const Mission *mission = missionOf(m_board, *army))
                m_standing.push_back(mission->host ? against(*army, mission->aim, *m_board.host(mission->host))
                                                   : *mission);
        add(m_standing);
        add({});
        for (const Force *army : m_armies) {
            addFor(*army, {});
            addBattles(*army);
            addSieges(*army);
        }
        if (!m_armies.empty()) {
            addDefences(*m_armies.front());
            addFeints(*m_armies.front());
            addConcentration();
        }
        return m_schemes;
    }

private:
    void add(Scheme scheme)
    {
        std::ranges::sort(scheme, {}, &Mission::general);
        if (std::ranges::count(m_schemes, scheme) == 0)
            m_schemes.push_back(std::move(scheme));
    }

    /// The other armies go on as they were.
    void addFor(const Force &army, Scheme scheme)
    {
        std::ranges::copy_if(m_standing, std::back_inserter(scheme),
                             [&](const Mission &mission) { return mission.general != army.general.id; });
        add(std::move(scheme));
    }

    Mission against(const Force &army, Aim aim, const Host &host) const
    {
        const CentreId there = m_board.centreAt(host.location);
        const bool besieges = there && m_board.besiegerOf(there) == Side::Enemy;
        return {army.general.id,
                aim == Aim::Shadow ? aim
                : besieges         ? Aim::Relieve
                                   : Aim::Strike,
                host.location, host.id};
    }

    /// A side may have several, and capitalOf() gives only the first.
    bool isCapital(LocationId place) const
    {
        return m_board.heldBy(Owner::Player, place)
               && m_board.site(m_board.centreAt(place)).kind == CentreKind::Capital;
    }

    /// One that is before the capital comes first.
    std::vector<const Host *> hostsNear(const Force &army)
    {
        std::vector<const Host *> hosts;
        for (const Host &host : m_board.hosts)
            if (!host.destroyed && !host.sheltering)
                hosts.push_back(&host);
        return firstOf(hosts, mostHosts, [&](const Host *host) {
            return std::pair(!isCapital(host->location), m_distances.between(army.location, host->location));
        });
    }

    /// Those that it could reach in time and overawe, with objectives and rich places counted as nearer.
    std::vector<LocationId> prizesNear(const Force &army)
    {
        const auto stepsTo = [&](CentreId id) { return m_distances.between(army.location, m_board.site(id).location); };
        std::vector<CentreId> prizes = m_board.centreIds();
        std::erase_if(prizes, [&](CentreId id) {
            return m_board.centre(id).owner == Owner::Player || !isWorthBesieging(m_board, army, id)
                   || stepsTo(id) > (army.general.ability + 1) * m_board.marchesLeft();
        });
        std::ranges::stable_sort(prizes, {}, [&](CentreId id) { return stepsTo(id) - m_board.pointsFor(id); });
        std::vector<LocationId> places;
        places.reserve(prizes.size());
        for (const CentreId id : prizes)
            places.push_back(m_board.site(id).location);
        return places;
    }

    void addBattles(const Force &army)
    {
        for (const Host *host : hostsNear(army))
            for (const Aim aim : {Aim::Strike, Aim::Shadow})
                addFor(army, {against(army, aim, *host)});
    }

    /// It is a raid if the enemy is nearer than the place.
    void addSieges(const Force &army)
    {
        const std::vector<const Host *> hosts = hostsNear(army);
        const std::vector<LocationId> prizes = prizesNear(army);
        for (const LocationId place : std::span(prizes).first(std::min(prizes.size(), mostPrizes))) {
            const bool behindHim = !hosts.empty() && m_board.heldBy(Owner::Enemy, place)
                                   && m_distances.between(army.location, hosts.front()->location) + army.general.ability
                                          < m_distances.between(army.location, place);
            addFor(army, {{army.general.id, behindHim ? Aim::Raid : Aim::Besiege, place}});
        }
    }

    /// At the nearest of its own places, at those that are most threatened, and at the capital.
    void addDefences(const Force &army)
    {
        const std::vector<LocationId> homes = m_board.placesHeldBy(Owner::Player);
        if (homes.empty())
            return;
        const auto homeNearest = [&](LocationId place) {
            return std::ranges::min(homes, {}, [&](LocationId home) { return m_distances.between(place, home); });
        };
        addFor(army, {{army.general.id, isSeasonForQuarters(m_board) ? Aim::Winter : Aim::DigIn,
                       homeNearest(army.location)}});
        for (const Host *host : hostsNear(army))
            addFor(army, {{army.general.id, Aim::DigIn, homeNearest(host->location)}});
        for (const LocationId home : homes)
            if (isCapital(home) && !m_board.hosts.empty())
                addFor(army, {{army.general.id, Aim::DigIn, home}});
    }

    void addFeints(const Force &army)
    {
        if (m_board.spareGenerals.empty() || m_board.inContact(army) || army.marched)
            return;
        std::vector<LocationId> prizes = prizesNear(army);
        std::erase(prizes, army.location);
        for (const LocationId place : std::span(prizes).first(std::min(prizes.size(), mostPrizesForAWing)))
            addFor(army, {{m_board.spareGenerals.front().id, Aim::Feint, place}});
    }

    void addConcentration()
    {
        for (const Host *host : hostsNear(*m_armies.front())) {
            Scheme all;
            for (const Force *army : m_armies)
                all.push_back(against(*army, Aim::Strike, *host));
            add(all);
        }
    }

    const Board &m_board;
    Distances m_distances;
    std::vector<const Force *> m_armies;
    Scheme m_standing;
    std::vector<Scheme> m_schemes;
};

} // namespace

std::vector<Scheme> schemesOpenTo(const Board &board)
{
    return SchemeMaker(board).make();
}

} // namespace scoutmaster
