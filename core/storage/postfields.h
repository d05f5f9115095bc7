// The names under which saves, dispatches and orders hold what belongs to the post. See savefields.h.
#pragma once

#include "core/session/postbook.h"
#include "core/storage/savefields.h"

namespace scoutmaster {

void fields(auto &a, Conduct &v)
{
    a("stance", v.stance);
    a("odds", v.odds, oddsOfOrders);
    a("skirmishing", v.skirmishing);
    a("staff_send_scouts", v.staffSendScouts);
    a("scouts_stand", v.scoutsStand);
    a("on_finding", v.onFinding);
    a("besieging", v.besieging);
    a.unlessEmpty("living", v.living);
    a("on_table", v.onTable);
}

void fields(auto &a, Party &v)
{
    a("squadrons", v.squadrons, {1, mostScoutSquadrons});
    a.unlessEmpty("regiments", v.regiments);
    a("route", v.route);
}

void fields(auto &a, ForceOrders &v)
{
    a("force", v.force);
    a("route", v.route);
    a.unlessEmpty("quarry", v.quarry);
    a("at_end", v.atEnd);
    a("standing", v.conduct);
    a.unlessEmpty("forced", v.forced);
    a.unlessEmpty("parties", v.parties);
    a.unlessEmpty("feints", v.feints);
}

void fields(auto &a, GeneralsOrders &v)
{
    a("forces", v.forces);
    a("holding", v.holding);
    a("weeks", v.weeks, weeksOfOrders);
    a("letter", v.letter);
    a.unlessEmpty("in_sight", v.inSight);
    a.unlessEmpty("cunning_stand_in", v.cunningStandIn);
}

void fields(auto &a, Addressee &v)
{
    a("side", v.side);
    a("player", v.player, {0, mostPlayers - 1});
}

void fields(auto &a, Correspondent &v)
{
    a("name", v.name);
    a("generals", v.generals);
}

void fields(auto &a, WrittenOrders &v)
{
    a("game", v.game);
    a("month", v.month, anyMonth);
    fields(a, v.from);
    a("dispatch", v.dispatch);
    a("salt", v.salt);
    a("orders", v.orders);
    a("hash", v.hash);
    a("signature", v.signature);
}

void fields(auto &a, Pledge &v)
{
    a("tables", v.tables);
    a("keepers_orders", v.keepersOrders);
    a("record", v.record);
}

void fields(auto &a, Deed &v)
{
    a("deed", v.kind);
    fields(a, v.to);
    a.unlessEmpty("input", v.input);
    a.unlessEmpty("people", v.people);
    a.unlessEmpty("hashes", v.pledge);
    a.unlessEmpty("orders", v.orders);
    a.unlessEmpty("version", v.version);
    a.unlessEmpty("cunning_stand_in", v.cunningStandIn);
}

void fields(auto &a, Envelope &v)
{
    fields(a, v.to);
    a.unlessEmpty("hashes", v.pledge);
    a.unlessEmpty("key", v.key);
}

void fields(auto &a, PostBook &v)
{
    a.unlessEmpty("secret", v.secret);
    a("game", v.game);
    a("people", v.people);
    a.unlessEmpty("deeds", v.deeds);
    a.unlessEmpty("dispatch", v.envelope);
    a.unlessEmpty("draft", v.draft);
}

} // namespace scoutmaster
