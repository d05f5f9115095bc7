#pragma once

// Follows a journal, and knows at each entry who holds which post. Two men may have one name, so it goes by their ids.

#include "core/campaign/board/board.h"
#include "core/campaign/rulebook/saidlist.h"

#include <map>
#include <set>

namespace scoutmaster {

/// One man, whatever posts he comes to hold. A general has only his `officer`, unless he is also among the people.
struct Actor {
    operator Mention() const { return {name, officer, person}; }
    auto operator<=>(const Actor &other) const
    {
        return std::pair(officer, person) <=> std::pair(other.officer, other.person);
    }
    bool operator==(const Actor &other) const { return officer == other.officer && person == other.person; }

    std::string name;
    Side side = Side::Own;
    OfficerId officer{};
    PersonId person{};
};

/// Whom and where an entry is about, whatever its kind.
DECLARE_VALUES(Subjects, (Mention, general)(Mention, other)(Mention, officer)(LocationId, place))

class Cast
{
public:
    /// The latest board, which alone has everybody. It must outlive this.
    explicit Cast(const Board &board);

    bool hasPeople() const { return m_board.story.has_value(); }
    Actor operator[](const Mention &who) const;
    Actor commander(const PastBattle &battle, Side side) const { return (*this)[{{}, battle.commanders[side]}]; }

    /// Hears the journal's entries in their order. All that follows is as of the latest.
    void follow(const Message &message);
    /// The battle whose result it is, or nullptr.
    const PastBattle *battle() const { return m_battle; }
    const Actor &commanderInChief() const { return m_commander; }
    Actor besieger(LocationId place) const { return m_besiegers.contains(place) ? m_besiegers.at(place) : Actor(); }
    /// Empty if it has none.
    std::string governor(LocationId place) const { return m_governors.contains(place) ? m_governors.at(place) : ""; }
    /// None if he is dead, wounded or taken, or yet to be appointed.
    std::optional<Actor> colonelWith(RegimentId regiment, HostId host = {}) const;

private:
    const Board &m_board;
    int m_battles = 0;
    const PastBattle *m_battle = nullptr;
    Actor m_commander;
    std::map<LocationId, Actor> m_besiegers;
    std::map<LocationId, std::string> m_governors;
    std::vector<Actor> m_colonels; ///< The latest to be appointed comes first.
    std::set<Actor> m_absent;
};

} // namespace scoutmaster
