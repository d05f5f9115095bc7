#include "ui/views/map/hoststrength.h"

#include "core/campaign/saidlist.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

HostOnField hostOnField(const View &view, const Journal &journal)
{
    if (!view.meeting && !view.briefing && !view.battle)
        return {};
    const auto met = std::ranges::find_if(
        view.board.hosts, [](const Host &host) { return host.contact && host.contact->range == Range::Battle; });
    if (met == view.board.hosts.end())
        return {};
    for (auto entry = journal.rbegin(); entry != journal.rend() && !(*entry)->message.is(said::meeting); ++entry)
        if (const auto known = (*entry)->message.as(said::strengthKnown, said::strengthBlunder))
            return {met->id, known->men};
    return {};
}

QString strengthText(const Board &board, const Host &host, const HostOnField &onField)
{
    if (onField.host == host.id)
        return Text::tr("He took the field with %1 men. You expected %2.")
            .arg(number(onField.men), number(host.estimate()));
    if (!host.history.empty() && host.history.back().cause == EstimateChange::Battle)
        return Text::tr("Estimate %1, from the count of his men after the battle.").arg(number(host.estimate()));
    return beliefText(*board.rules, host.intelligence());
}

} // namespace scoutmaster
