#include "ui/pages/prose/cast.h"

#include "core/campaign/saidlist.h"

#include <algorithm>

namespace scoutmaster {

namespace {

/// The side of the man whom an entry names under this key, where the entry shows it.
std::optional<Side> sideShown(const Message &message, std::string_view key)
{
    static const std::set<std::string_view> ofTheEnemy{
        "scouts_attacked", "marches_to_relieve", "objective_centre",     "hosts_join",          "draft",
        "round_begins",    "shows_bent",         said::estimateMoves.id, said::estimateHolds.id};
    static const std::set<std::string_view> ofThePlayer{"marches", "shelters", "slips_away", "ransomed"};
    if (message.id == said::contact.id || message.id == "exchanged")
        return key == "other" ? Side::Enemy : Side::Own;
    if (const Value *side = message.find("side"))
        return side->text == "side.own" ? Side::Own : Side::Enemy;
    if (message.id.starts_with("host_") || ofTheEnemy.contains(message.id))
        return Side::Enemy;
    return ofThePlayer.contains(message.id) ? std::optional(Side::Own) : std::nullopt;
}

} // namespace

Actor Cast::general(OfficerId officer) const
{
    if (const Person *found = personOf(m_board, officer))
        return person(*found);
    return officer && officer.value < countOf(m_board.officers)
               ? Actor{m_board.officers[officer.index()].name, sideOf(m_board, officer), officer}
               : Actor();
}

Actor Cast::person(const Person &person) const
{
    return {person.name, person.side, person.officer, mentionOf(m_board, person).person};
}

Actor Cast::named(const Message &message, std::string_view key) const
{
    const Value *value = message.find(key);
    if (!value || value->kind != ValueKind::Text)
        return {};
    if (value->person && value->person.value < countOf(peopleOf(m_board)))
        return person(peopleOf(m_board)[value->person.index()]);
    return value->officer ? general(value->officer) : byName(message, *value);
}

/// The entries of formats 1 and 2 have only a name.
Actor Cast::byName(const Message &message, const Value &name) const
{
    std::vector<Actor> namesakes;
    for (const Person &each : peopleOf(m_board))
        if (each.name == name.text && (each.officer || name.name != "general"))
            namesakes.push_back(person(each));
    // Backward, to agree with commanderAt().
    for (auto each = m_board.officers.rbegin(); each != m_board.officers.rend(); ++each)
        if (each->name == name.text)
            namesakes.push_back(general(each->id));
    if (namesakes.empty())
        return {name.text};
    const auto likeliest =
        std::ranges::find(namesakes, sideShown(message, name.name).value_or(Side::Own), &Actor::side);
    return likeliest == namesakes.end() ? namesakes.front() : *likeliest;
}

void Cast::follow(const Message &message)
{
    const std::string &id = message.id;
    if (id == "commands" || id == "promoted") {
        if (Actor colonel = named(message, "officer"); colonel.person)
            m_colonels.insert(m_colonels.begin(), std::move(colonel));
    } else if (id == "succeeds") {
        std::erase(m_colonels, named(message, "officer"));
    } else if (id == "officer_wounded" || id == "officer_taken" || id == "officer_killed" || id == "event_wound") {
        m_absent.insert(named(message, "officer"));
    } else if (id == "officer_mends" || id == "ransomed" || id == "exchanged") {
        m_absent.erase(named(message, "officer"));
        m_absent.erase(named(message, "other"));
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
