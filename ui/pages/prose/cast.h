#pragma once

// Who the people of a journal are. Two men may have one name, so the story is never told by names.

#include "core/campaign/board/board.h"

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

class Cast
{
public:
    /// The latest board, which alone has everybody. It must outlive this.
    explicit Cast(const Board &board) : m_board(board) {}

    bool hasPeople() const { return m_board.story.has_value(); }
    Actor general(OfficerId officer) const;
    Actor person(const Person &person) const;
    Actor commander(const PastBattle &battle, Side side) const { return general(commanderAt(m_board, battle, side)); }
    /// Whom this value of an entry names. Nobody, with no id, if it names no person.
    Actor named(const Message &message, std::string_view key) const;

    /// Hears the journal's entries in their order, for the sake of colonelWith().
    void follow(const Message &message);
    /// None if he is dead, wounded or taken, or yet to be appointed.
    std::optional<Actor> colonelWith(RegimentId regiment, HostId host = {}) const;

private:
    Actor byName(const Message &message, const Value &name) const;

    const Board &m_board;
    std::vector<Actor> m_colonels; ///< The latest to be appointed comes first.
    std::set<Actor> m_absent;
};

} // namespace scoutmaster
