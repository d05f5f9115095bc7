#include "ui/pages/prose/cast.h"

#include <algorithm>

namespace scoutmaster {

namespace {

/// Between two generals, the armies are raised after others have been commissioned.
OfficerId firstCommander(const Board &board)
{
    const auto found = std::ranges::find(board.officers, board.scenario->armies.front().general.name, &General::name);
    return found == board.officers.end() ? OfficerId(0) : found->id;
}

} // namespace

Cast::Cast(const Board &board) : m_board(board), m_commander((*this)[{{}, firstCommander(board)}])
{
    for (const CentreSite &site : board.scenario->centres)
        m_governors[site.location] = site.governor;
}

Actor Cast::operator[](const Mention &who) const
{
    const std::span<const Person> people = peopleOf(m_board);
    if (const Person *found = who.person && who.person.value < countOf(people) ? &people[who.person.index()]
                                                                               : personOf(m_board, who.officer))
        return {found->name, found->side, found->officer, mentionOf(m_board, *found).person};
    return who.officer && who.officer.value < countOf(m_board.officers)
               ? Actor{m_board.officers[who.officer.index()].name, sideOf(m_board, who.officer), who.officer}
               : Actor{std::string(who.name)};
}

void Cast::follow(const Message &message)
{
    const auto [general, other, officer, place] = message.read<Subjects>();
    const Cast &cast = *this;
    m_battle = message.is(said::battleResult) && m_battles < countOf(m_board.battles) ? &m_board.battles[m_battles++]
                                                                                      : nullptr;
    if (message.is(said::siegeOpens, said::siegeBegins, said::assaultCarried, said::assaultRepulsed)) {
        m_besiegers[place] = cast[general];
    } else if (message.is(said::governs, said::centreTaken, said::centreLost, said::declaresOwn, said::declaresEnemy)) {
        m_governors[place] = officer.name;
    } else if (message.is(said::commands, said::promoted) && cast[officer].person) {
        m_colonels.insert(m_colonels.begin(), cast[officer]);
    } else if (message.is(said::succeeds)) {
        std::erase(m_colonels, cast[officer]);
        if (m_commander == cast[other])
            m_commander = cast[officer];
        for (auto &[besieged, besieger] : m_besiegers)
            if (besieger == cast[other])
                besieger = cast[officer];
    } else if (message.is(said::officerWounded, said::officerTaken, said::officerKilled, said::eventWound)) {
        m_absent.insert(cast[officer]);
    } else if (message.is(said::officerMends, said::ransomed, said::exchanged)) {
        m_absent.erase(cast[officer]);
        m_absent.erase(cast[other]);
    }
}

std::optional<Actor> Cast::colonelWith(RegimentId regiment, HostId host) const
{
    const auto found = std::ranges::find_if(m_colonels, [&](const Actor &colonel) {
        return peopleOf(m_board)[colonel.person.index()].hasHad(regiment, host);
    });
    return found == m_colonels.end() || m_absent.contains(*found) ? std::nullopt : std::optional(*found);
}

} // namespace scoutmaster
