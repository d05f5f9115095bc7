#include "core/storage/oldnames.h"

#include "core/campaign/rulebook/saidlist.h"

#include <ranges>

namespace scoutmaster {
namespace {

DECLARE_VALUES(Sided, (Side, side))

/// The side of the man whom an entry names under this key. The player's, unless the entry shows otherwise.
Side sideShown(const Message &message, std::string_view key)
{
    using namespace said;
    const bool his =
        message.is(contact, exchanged)
            ? key == "other"
            : message.is(hostRevealed, hostMarches, hostGivesWay, hostDestroyed, scoutsAttacked, marchesToRelieve,
                         objectiveCentre, hostsJoin, draft, roundBegins, showsBent, estimateMoves, estimateHolds);
    return message.read<Sided>().side.value_or(his ? Side::Enemy : Side::Own);
}

Mention likeliest(const Board &board, const Message &message, const Value &value)
{
    std::vector<std::pair<Side, Mention>> namesakes;
    for (const Person &each : peopleOf(board))
        if (each.name == value.text && (each.officer || value.name != "general"))
            namesakes.emplace_back(each.side, mentionOf(board, each));
    // Backward, because a general was commissioned afresh when his host was raised again.
    for (const General &each : std::views::reverse(board.officers))
        if (each.name == value.text)
            namesakes.emplace_back(sideOf(board, each.id), each);
    for (const auto &[side, who] : namesakes)
        if (side == sideShown(message, value.name))
            return who;
    return namesakes.empty() ? Mention() : namesakes.front().second;
}

} // namespace

void identifyPeople(GameRecord &record)
{
    for (std::shared_ptr<const Entry> &entry : record.journal) {
        Entry known = *entry;
        for (Value &value : known.message.values) {
            if (value.name != "general" && value.name != "officer" && value.name != "other")
                continue;
            const Mention who = likeliest(record.state.board, entry->message, value);
            value.officer = who.officer;
            value.person = who.person;
        }
        entry = std::make_shared<const Entry>(std::move(known));
    }
}

} // namespace scoutmaster
