// The names under which a save holds each field. They are part of the format: changing one needs a migration. A new
// field is read by since(), and needs none.
#pragma once

#include "core/battle/encounter/exploring.h"
#include "core/battle/record.h"
#include "core/session/game.h"
#include "core/storage/archive.h"
#include "core/storage/earlierboard.h"
#include "core/storage/rulesfile.h"

namespace scoutmaster {

constexpr Bounds anyCount{0, limits::number};
constexpr Bounds anyMen{0, 20 * limits::men};
constexpr Bounds anyMonth{0, limits::months};
constexpr Bounds anyMarch{0, marchesAllowed.back() - 1};
constexpr Bounds anyMarchGone{-1, (limits::months + 1) * marchesAllowed.back()};
constexpr Bounds anySmall{-1000, 1000};

template <class Archive, class T>
void fields(Archive &a, PerSide<T> &v)
{
    a("own", v.own);
    a("enemy", v.enemy);
}

void fields(auto &a, Square &v)
{
    a("x", v.x, {-20'000, 20'000});
    a("y", v.y, anySmall);
}

void fields(auto &a, Value &v)
{
    a("name", v.name);
    a("kind", v.kind);
    if (v.kind == ValueKind::Text || v.kind == ValueKind::Term)
        a("text", v.text);
    else
        a("number", v.number);
    a.unlessEmpty("officer", v.officer);
    a.unlessEmpty("person", v.person);
}

void fields(auto &a, Message &v)
{
    a("id", v.id);
    a("values", v.values);
}

void fields(auto &a, RecordedModifier &v)
{
    a("name", v.name);
    a("value", v.value, anySmall);
}

void fields(auto &a, RecordedRoll &v)
{
    a("name", v.name);
    a("roller", v.roller);
    a("typed", v.typed);
    a("sides", v.sides, {1, limits::men});
    a("faces", v.faces, {1, limits::men});
    a("modifiers", v.modifiers);
    a("table", v.table);
    a("row", v.row);
    a("outcome", v.outcome);
}

void fields(auto &a, Entry &v)
{
    a("month", v.month, anyMonth);
    a("message", v.message);
    a("rolls", v.rolls);
    a.unlessEmpty("seen_by", v.seenBy);
    a.unlessEmpty("sealed", v.sealed);
}

/// An enum that is held as a number is saved by its name.
template <Named Enum, class Archive>
void asWord(Archive &a, const char *key, int &number)
{
    auto word = static_cast<Enum>(number);
    a(key, word);
    if constexpr (Archive::reads)
        number = static_cast<int>(word);
}

void fields(auto &a, Option &v)
{
    a("verb", v.verb);
    a("force", v.force);
    a("place", v.place);
    switch (v.verb) {
    case Verb::Manoeuvre: asWord<Manoeuvre>(a, "item", v.item); break;
    case Verb::Outcome: asWord<BattleOutcome>(a, "item", v.item); break;
    case Verb::Sector: asWord<Sector>(a, "item", v.item); break;
    case Verb::Explore: asWord<Explorers>(a, "item", v.item); break;
    case Verb::SiegeWork: asWord<SiegeWork>(a, "item", v.item); break;
    case Verb::Defend: asWord<Defence>(a, "item", v.item); break;
    case Verb::Live: asWord<Living>(a, "item", v.item); break;
    default: a("item", v.item);
    }
    a("square", v.square);
    if (v.verb == Verb::GiveOrder)
        asWord<Action>(a, "detail", v.detail);
    else if (v.verb == Verb::Reform)
        asWord<Formation>(a, "detail", v.detail);
    else
        a("detail", v.detail);
    a("facing", v.facing);
}

void fields(auto &a, Answer &v)
{
    a("prompt", v.kind);
    a("dice", v.dice);
    a("picks", v.picks);
    a("numbers", v.numbers);
    a.since(2, "ids", v.ids);
}

template <class Archive>
void fields(Archive &a, OfficerTraits &v)
{
    std::vector<OfficerTrait> list = v.list();
    a("list", list);
    if constexpr (Archive::reads)
        for (const OfficerTrait trait : list)
            v.add(trait);
}

void fields(auto &a, Service &v)
{
    a("seasoning", v.seasoning, anyMen);
    a("recruits", v.recruits, anyMen);
    a("colours_taken", v.coloursTaken, anyMen);
    a("colours_lost", v.coloursLost, anyMen);
}

void fields(auto &a, Colonelcy &v)
{
    a("regiment", v.regiment);
    a("host", v.host);
    a("regiment_name", v.regimentName);
}

void fields(auto &a, Person &v)
{
    a("name", v.name);
    a("side", v.side);
    a("rank", v.rank);
    a("state", v.state);
    a.unlessEmpty("traits", v.traits);
    a("known", v.known);
    a("officer", v.officer);
    a("centre", v.centre);
    a("regiment", v.regiment);
    a("host", v.host);
    a.unlessEmpty("regiment_name", v.regimentName);
    a.unlessEmpty("other_regiments", v.otherRegiments);
}

void fields(auto &a, Story &v)
{
    a("people", v.people);
    a("drawn", v.drawn);
}

void fields(auto &a, General &v)
{
    a("name", v.name);
    a("sa", v.ability, abilities);
    a.since(2, "id", v.id);
    a.unlessEmpty("traits", v.traits);
}

void fields(auto &a, Troops &v)
{
    a("type", v.type);
    a("grade", v.grade);
    a("quality", v.quality);
}

void fields(auto &a, Post &v)
{
    a("at", v.at);
    a("facing", v.facing);
}

void fields(auto &a, Regiment &v)
{
    a("id", v.id);
    a("name", v.name);
    a("troops", v.troops);
    a("corps", v.corps);
    a("men", v.men, anyMen);
    a("establishment", v.establishment, anyMen);
    a("lost", v.lost, anyCount);
    a("ridden", v.ridden, anyMen);
    a("honours", v.honours, anyCount);
    a.since(2, "formation", v.formation);
    a.since(2, "post", v.post);
    a.since(2, "hurt", v.hurt, anyMen);
    a.unlessEmpty("colonel", v.colonel);
    a.unlessEmpty("notes", v.notes);
    a.unlessEmpty("traits", v.traits);
    a.unlessEmpty("service", v.service);
    a.unlessEmpty("repute", v.repute);
    a.unlessEmpty("pikes", v.pikes, {0, 100});
}

void fields(auto &a, Detachment &v)
{
    a("regiment", v.regiment);
    a("men", v.men, anyMen);
    a("musketeers", v.musketeers);
}

void columnFields(auto &a, Column &v)
{
    a("officer", v.general.id);
    a("location", v.location);
    a("regiments", v.regiments);
    a.since(2, "points", v.points, {0, 100});
    a.since(3, "halted", v.halted);
    a.since(3, "marched", v.marched);
    a.since(3, "forced", v.forced);
    a.since(3, "left_the_road", v.leftTheRoad);
    a.since(2, "wintering", v.wintering);
    a.since(2, "months_to_mend", v.monthsToMend, anyMonth);
    a.since(3, "wasted", v.wasted, anyCount);
    a.since(3, "tried_in", v.triedIn, anyMarchGone);
    a.unlessEmpty("marched_earlier", v.marchedEarlier);
    a.unlessEmpty("rests_from", v.restsFrom, {0, marchesAllowed.back()});
    a.unlessEmpty("came_by_event", v.cameByEvent);
}

void fields(auto &a, Force &v)
{
    a("id", v.id);
    a("kind", v.kind);
    columnFields(a, v);
    a("sheltering", v.sheltering);
    a("searched", v.searched);
    a.since(2, "living", v.living);
    a.unlessEmpty("at_bay_until", v.atBayUntil);
    a.unlessEmpty("parted_from", v.partedFrom);
    a.unlessEmpty("absorbed", v.absorbed);
}

void fields(auto &a, Stack &v)
{
    a("location", v.location);
    a("markers", v.markers, {1, fullStack});
    a.unlessEmpty("raiders", v.raiders);
    a.unlessEmpty("trail_of", v.trailOf);
    if (v.trailOf)
        a("share", v.share, {1, 100'000});
}

void fields(auto &a, SupposedAim &v)
{
    a("place", v.place);
    a("centre", v.objective.centre);
    a("army", v.objective.army);
}

void fields(auto &a, Hiding &v)
{
    a("last_seen", v.lastSeen);
    a("month", v.month, anyMonth);
    a("true_place", v.truePlace);
    a("aims", v.aims);
}

void fields(auto &a, UnseenMarch &v)
{
    a("month", v.month, anyMonth);
    a("host", v.host);
    a("path", v.path);
}

void fields(auto &a, Approach &v)
{
    a("host", v.host);
    a("began", v.began, anyMonth);
    a("due", v.due, {0, 2 * limits::months});
    a("entry", v.entry);
    a("goal", v.goal);
}

void fields(auto &a, Clearance &v)
{
    a("place", v.place);
    a("month", v.month, anyMonth);
}

void fields(auto &a, Scouting &v)
{
    a("searches", v.searches, anyCount);
    a("finds", v.finds, anyCount);
    a("hosts_found", v.hostsFound, anyCount);
    a("touch_lost", v.touchLost, anyCount);
}

void fields(auto &a, Item &v)
{
    a("kind", v.kind);
    a("at", v.at);
    a.since(2, "size", v.size);
}

void fields(auto &a, Ground &v)
{
    a("items", v.items);
    a("lie", v.landscape);
    a("width", v.width, fieldWidths);
}

void fields(auto &a, Contact &v)
{
    a("range", v.range);
    a("ground", v.ground.items);
    a.since(2, "lie", v.ground.landscape);
    a.since(2, "width", v.ground.width, fieldWidths);
    a("edge", v.edge, {-3, 3});
    a("round", v.round, {0, 10});
    a("rounds", v.rounds, {0, 10});
    a("closed_this_turn", v.closedThisTurn);
    a("sent", v.sent);
    a("choice", v.choice);
    a.since(2, "surprised", v.surprised);
}

void fields(auto &a, Batch &v)
{
    a("reports", v.reports, {0, 100'000});
    a("strength", v.strength, anyMen);
}

void fields(auto &a, Intelligence &v)
{
    a("estimate", v.estimate, anyMen);
    a("reports", v.reports, anyCount);
    a("datum", v.datum, anyMen);
    a("tally", v.tally, anyMen);
    a("largest_sent", v.largestSent, anyMen);
    a.unlessEmpty("batches", v.batches);
}

void fields(auto &a, IntelligencePoint &v)
{
    a("cause", v.cause);
    a("month", v.month, anyMonth);
    a("known", v.known);
    a("batch", v.batch);
    a("own_men", v.ownMen, anyMen);
    a("truth", v.truth, anyMen);
    a("edition", v.rulesVersion, anyCount);
}

void fields(auto &a, Estimate &v)
{
    a("datum", v.datum, {1, anyMen.most});
    a("batches", v.batches);
    a.since(3, "tally", v.tally, anyMen);
    a.since(3, "largest_sent", v.largestSent, anyMen);
    a("history", v.history);
    a.unlessEmpty("real", v.real);
}

void fields(auto &a, Host &v)
{
    a("id", v.id);
    columnFields(a, v);
    fields(a, static_cast<Estimate &>(v));
    a("temper", v.character.temper);
    a("decisions", v.character.decisions, {-1, 1});
    a("objective_centre", v.objective.centre);
    a("objective_army", v.objective.army);
    a("contact", v.contact);
    a("destroyed", v.destroyed);
    a.since(2, "marching_on", v.marchingOn);
    a.since(2, "hurt", v.hurt, anyMen);
    a.since(2, "joined", v.joined);
    a.since(3, "hiding", v.hiding);
    a.since(3, "burst_out_in", v.burstOutIn, anyMarchGone);
    a.unlessEmpty("found_in_march", v.foundInMarch, anyMarch);
    if (v.cameByEvent)
        a("listed_size", v.listedSize, {1, limits::men});
    a.since(3, "pressed", v.pressed);
    a.unlessEmpty("sheltering", v.sheltering);
    a.unlessEmpty("counterpart", v.counterpart);
    a.unlessEmpty("truths", v.truths);
}

void fields(auto &a, Siege &v)
{
    a("centre", v.centre);
    a("besieger", v.besieger);
    a("began", v.began, anyMonth);
    a("month", v.month, anyMonth);
    a("end", v.end);
    a.since(3, "by_weeks", v.byWeeks);
    if (!v.byWeeks) {
        a("months_pressed", v.monthsPressed, anyMonth);
        return;
    }
    a("weeks", v.weeks);
    a("weeks_this_month", v.weeksThisTurn, siegeStores);
    a("weeks_left", v.weeksLeft, anySmall);
    a("damage", v.damage, siegeStores);
    a("victuals", v.victuals, siegeStores);
    a("refusals", v.refusals, {0, 10'000});
    a("temper", v.temper);
    a("garrison", v.garrison);
    a("in_the_lines", v.inTheLines, anyMen);
    a("lost", v.lost);
    a("carries_on", v.carriesOn);
}

void fields(auto &a, Waiting &v)
{
    a("hosts", v.hosts);
    a("hosts_near", v.hostsNear);
    a("centres", v.centres);
    a("besieged", v.besieged);
    a("unfed", v.unfed);
    a("last_month", v.lastMonth);
    a.unlessEmpty("stands_fast", v.standsFast);
}

void fields(auto &a, Sequel &v)
{
    a("months", v.months, {1, limits::months});
    a("points_to_win", v.pointsToWin);
    a("points_to_draw", v.pointsToDraw);
    a("objectives", v.objectives);
    a("raised_again", v.raisedAgain);
    a("first_months", v.firstMonths, anyMonth);
}

void fields(auto &a, Centre &v)
{
    a("owner", v.owner);
    a("balance", v.balance, anySmall);
    a("gained", v.gained);
    a("assaulted", v.assaulted);
    a.since(2, "occupiers", v.occupiers, anyMen);
    a.since(2, "garrison", v.garrison);
    a.since(2, "garrison_change", v.garrisonChange, {-anyMen.most, anyMen.most});
    a.unlessEmpty("guarded", v.guarded);
}

void fields(auto &a, March &v)
{
    a("mover", v.mover);
    a.unlessEmpty("of_month", v.ofMonth, anyMarch);
    a("path", v.path);
}

void fields(auto &a, Base &v)
{
    a("id", v.id);
    a("side", v.side);
    a("unit", v.unit, anyCount);
    a("troops", v.troops);
    a("men", v.men, anyMen);
    a("at", v.at);
    a("facing", v.facing);
    a("deployed_at", v.deployedAt);
    a("lost", v.lost, {0, 20});
    a("routed", v.routed);
    a("captured", v.captured);
    a("opponent", v.opponent);
    a("fought_in", v.foughtIn, {0, 1000});
    a("ordered", v.ordered);
    a("rallied", v.rallied);
    a("charging", v.charging);
    a("forfeits_shot", v.forfeitsShot);
    a("extra_move", v.extraMove, {0, 60});
    a.since(3, "charged", v.charged);
    a.since(2, "left_with_unit", v.leftWithUnit);
}

void fields(auto &a, FieldGoal &v)
{
    a("at", v.at);
    a("foe", v.foe, {-1, limits::number});
}

void fields(auto &a, Unit &v)
{
    a("side", v.side);
    a("corps", v.corps, anyCount);
    a("regiment", v.regiment, {-1, limits::number});
    a.since(2, "actions", v.actions, {0, 2});
    a.since(2, "brigaded", v.brigaded, anyCount);
    a.since(2, "formation", v.formation);
    a.since(2, "bearing", v.bearing);
    a.since(2, "crowd", v.crowd);
    a.since(2, "ranks", v.ranks, {0, 1000});
    a.since(2, "ragged", v.ragged);
    a.unlessEmpty("goal", v.goal);
    a.unlessEmpty("fortune", v.fortune);
    a.since(2, "fired_in", v.firedIn, {0, 1000});
    a.since(2, "shock", v.shock);
    a.since(2, "tested_in", v.testedIn, {0, 1000});
    a.since(2, "losses_tested", v.lossesTested, anyCount);
    a.since(3, "foe", v.foe, {-1, limits::number});
}

void fields(auto &a, Corps &v)
{
    a("side", v.side);
    a("wing", v.wing);
    a("name", v.name);
    a("commander", v.commander);
    a("delegated", v.delegated);
    a("pips", v.pips, {0, 100});
    a("commander_moved", v.commanderMoved);
    a.since(2, "leader", v.leader);
    a.since(2, "sa", v.ability, {0, abilities.most});
    a.since(2, "broken", v.broken);
    a.since(2, "script", v.script);
}

void fields(auto &a, Moment &v)
{
    a("bound", v.bound, {0, 1000});
    a("bases", v.bases, anyCount);
    a("units", v.units, anyCount);
}

void fields(auto &a, Battle &v)
{
    a("size", v.size);
    a("roads", v.roads);
    a.since(2, "kind", v.kind);
    a("nightfall", v.nightfall, {1, 60});
    a("own_bases_off_field", v.basesOffField.own, anyMen);
    a("enemy_bases_off_field", v.basesOffField.enemy, anyMen);
    a("ground", v.items);
    a("scale", v.scale, {1, limits::men});
    a("generals", v.generals);
    a("regiments", v.regiments);
    a("bases", v.bases);
    a("units", v.units);
    a("corps", v.corps);
    a("closer", v.closer);
    a("bound", v.bound, {0, 1000});
    a("plan", v.plan);
    a("lost_to_shooting", v.lostToShooting);
    a("left_to_officers", v.leftToOfficers);
    a("flankers_came", v.flankersCame);
    a.since(3, "waiting", v.waiting, {0, 1000});
    a.since(2, "moments", v.moments);
}

void fields(auto &a, BattleRecord::Stand &v)
{
    a("unit", v.unit, anyCount);
    a("troops", v.troops);
    a("men", v.men, anyMen);
    a("deployed_at", v.deployedAt);
    a("at", v.at);
    a("facing", v.facing);
    a("lost", v.lost, {0, 20});
    a("routed", v.routed);
    a("captured", v.captured);
    a.since(2, "left_with_unit", v.leftWithUnit);
}

void fields(auto &a, BattleRecord::Body &v)
{
    a("side", v.side);
    a("corps", v.corps, anyCount);
    a("regiment", v.regiment, {-1, limits::number});
    a.since(2, "brigaded", v.brigaded, anyCount);
    a.since(2, "formation", v.formation);
    a.since(2, "bearing", v.bearing);
    a.since(2, "crowd", v.crowd);
    a.since(3, "foe", v.foe, {-1, limits::number});
}

void fields(auto &a, BattleRecord::Command &v)
{
    a("side", v.side);
    a("wing", v.wing);
    a("name", v.name);
    a("commander", v.commander);
    a.since(2, "leader", v.leader);
}

void fields(auto &a, BattleRecord &v)
{
    a("size", v.size);
    a("roads", v.roads);
    a("ground", v.ground);
    a("scale", v.scale, {1, limits::men});
    a("bound", v.bound, {0, 1000});
    a("own_bases_off_field", v.basesOffField.own, anyMen);
    a("enemy_bases_off_field", v.basesOffField.enemy, anyMen);
    a("generals", v.generals);
    a("regiments", v.regiments);
    a("bases", v.bases);
    a("units", v.units);
    a.since(2, "moments", v.moments);
    a("corps", v.corps);
}

template <class Archive>
void fields(Archive &a, PastBattle &v)
{
    a("month", v.month, anyMonth);
    a("place", v.place);
    a("host", v.host);
    a("encounter", v.encounter);
    a("outcome", v.outcome);
    a("believed", v.believed);
    if constexpr (Archive::reads) {
        std::optional<BattleRecord> record;
        a("field", record);
        if (record)
            v.field = std::make_shared<const Battle>(fieldOf(*record));
    } else {
        a("field", v.field);
    }
    a("edition", v.rulesVersion, anyCount);
    a("regiments", v.regiments);
    a("generals", v.generals);
    a.since(2, "ground", v.ground);
    a("commanders", v.commanders);
}

void fields(auto &a, LedgerLine &v)
{
    a("fate", v.fate);
    a("men", v.men);
}

void fields(auto &a, Ledger &v)
{
    a("start", v.start, anyCount);
    a("recruited", v.recruited, anyCount);
    a.since(2, "lines", v.lines);
    a("lost", v.lost, anyCount);
}

void fields(auto &a, Ending &v)
{
    a("verdict", v.verdict);
    a("cause", v.cause);
    a.unlessEmpty("decisive", v.decisive);
}

void fields(auto &a, Mission &v)
{
    a("general", v.general);
    a("aim", v.aim);
    a("place", v.place);
    a("host", v.host);
}

void fields(auto &a, ComingArmy &v)
{
    a("listing", v.listing, anyCount);
    a("month", v.month, anyMonth);
    a("men", v.men, {1, anyMen.most});
}

template <class Archive>
void fields(Archive &a, Board &v)
{
    a("month", v.month, anyMonth);
    a("months_played", v.monthsPlayed, anyMonth);
    a.unlessEmpty("march", v.march, anyMarch);
    a("phase", v.phase);
    a("first", v.first);
    a("forces", v.forces);
    a("forces_raised", v.forcesRaised, anyCount);
    a("officers", v.officers);
    std::vector<OfficerId> spare(v.spareGenerals.size());
    std::ranges::transform(v.spareGenerals, spare.begin(), &General::id);
    a("spare_officers", spare);
    if constexpr (Archive::reads)
        for (const OfficerId id : spare)
            v.spareGenerals.emplace_back().id = id;
    a("stacks", v.stacks);
    a("hosts", v.hosts);
    a("centres", v.centres);
    a("marches", v.marches);
    a("battles", v.battles);
    a("disbanded", v.disbanded);
    a("ledger", v.ledger);
    a("edition", v.rulesVersion, anyCount);
    a("ending", v.ending);
    a.since(2, "weather", v.weather);
    a.since(2, "eaten", v.eaten);
    a.since(2, "levy_raised", v.levyRaised);
    a.since(2, "sieges", v.sieges);
    a.since(2, "watch", v.waiting);
    a.since(2, "story", v.story);
    a.since(3, "scouting", v.scouting);
    a.since(3, "approach", v.approach);
    a.since(3, "cleared", v.cleared);
    a.since(3, "unseen_marches", v.unseenMarches);
    a.unlessEmpty("scouted_earlier", v.scoutedEarlier);
    std::vector<int> happened;
    for (int event = 0; event < mostEvents; ++event)
        if (v.happened[event])
            happened.push_back(event);
    a.unlessEmpty("happened", happened, {0, mostEvents - 1});
    if constexpr (Archive::reads)
        for (const int event : happened)
            v.happened.set(event);
    a.unlessEmpty("scheme", v.scheme);
    a.unlessEmpty("to_come", v.toCome);
    a.unlessEmpty("feints", v.feints);
    a.unlessEmpty("rival", v.rival);
}

void fields(auto &a, Correction &v)
{
    a("kind", v.kind);
    a("force", v.force);
    a("host", v.host);
    a("from", v.from);
    a("place", v.place);
    a("item", v.item);
    a("count", v.count);
    if (v.kind == CorrectionKind::Holder)
        asWord<Owner>(a, "number", v.number);
    else
        a("number", v.number);
}

void fields(auto &a, Task &v)
{
    a("task", v.kind);
    a("force", v.force);
    a("host", v.host);
    a("side", v.side);
    a("route", v.route);
    a("correction", v.correction);
    a.since(2, "centre", v.centre);
    bool second = v.general == Side::Enemy;
    a.unlessEmpty("second_general", second);
    if constexpr (std::decay_t<decltype(a)>::reads)
        v.general = second ? Side::Enemy : Side::Own;
}

void fields(auto &a, FlankThreat &v)
{
    a("chance", v.chance, {0, 100});
    a("each_move", v.eachMove, {0, 100});
    a("shortfall", v.shortfall, anyMen);
}

void fields(auto &a, Engagement &v)
{
    a("host", v.host);
    a("army", v.army);
    a("closer", v.closer);
    a("posture", v.posture);
    a("believed", v.believed);
    a("regiments", v.regiments);
    a("flanks", v.flanks);
    a("on_table", v.onTable);
    a.unlessEmpty("between_generals", v.betweenGenerals);
    if (v.betweenGenerals) {
        a("still_marching", v.stillMarching);
        a("he_left_it_to_officers", v.heLeftItToOfficers);
        a("his_waiting", v.hisWaiting, {0, 1000});
    }
}

void fields(auto &a, Brigade &v)
{
    a("kind", v.kind);
    a("action", v.order.action);
    a("place", v.order.place);
}

void fields(auto &a, Readiness &v)
{
    a("loaded", v.loaded);
    a("acted", v.acted);
    a("fired", v.fired);
    a("moved", v.moved);
    a("crossed", v.crossed);
    a("halts", v.halts);
    a("has_track", v.hasTrack);
}

void fields(auto &a, Token &v)
{
    a("kind", v.kind);
    a("side", v.side);
    a("brigade", v.brigade, anyCount);
}

void fields(auto &a, OffField &v)
{
    a("due", v.due);
    a("hidden", v.hidden);
    a("missed", v.missed);
}

void fields(auto &a, Encounter &v)
{
    a("valley_kinds", v.dicedKinds);
    a("for_the_road", v.forTheRoad);
    a("enemy_deployed", v.enemyDeployed);
    a("strict_line", v.strictLine);
    a("strict_general", v.strictGeneral);
    a("off_field", v.offField);
    a("general_has_come", v.generalHasCome);
    a("general", v.general);
    a("brigades", v.brigades);
    a("drills", v.readiness);
    a("own_brigades_come", v.ownBrigadesCome, anyCount);
    a("message_arrives", v.messageArrives);
    a("unexplored", v.unexplored, anyCount);
    a("trodden", v.trodden, anyCount);
    a("pack", v.pack, {0, cardsInPack - 1});
    a("card", v.card, {0, cardsInPack - 1});
    a("event", v.event);
    a("shot_fired", v.shotFired);
    a("by_tokens", v.byTokens);
    a("turn", v.turn);
    a("officers_have_the_move", v.officersHaveTheMove);
    a.since(3, "goals_have_the_move", v.goalsHaveTheMove);
    a("general_rode", v.generalRode);
    a("tub", v.tub);
    a("drawn", v.drawn);
}

void fields(auto &a, State &v)
{
    a("board", v.board);
    a("agenda", v.agenda);
    a("engagement", v.engagement);
    a("battle", v.battle);
    a("encounter", v.encounter);
    a("generator", v.generator.state);
}

void fields(auto &a, Preferences &v)
{
    a("typed_dice", v.typedDice);
    a("places_markers", v.placesMarkers);
    a("draws_cards", v.drawsCards);
    a.since(2, "opponent", v.opponent);
    a.since(2, "skirmishes_on_table", v.skirmishesOnTable);
    a.since(2, "rolls_pursuit", v.rollsPursuit);
    a.since(3, "own_seat", v.seats.own);
    a.since(3, "enemy_seat", v.seats.enemy);
    // By post he may stand in for anybody.
    if (v.seats.anyCunning() || v.seats.anyByPost())
        a("cunning", v.seats.cunning);
}

inline void fields(ArchiveWriter &a, Rules &v)
{
    a("tables", rulesText(v));
}

inline void fields(const ArchiveReader &a, Rules &v)
{
    std::string text;
    a("tables", text);
    v = *readRules(text);
}

void fields(auto &a, FormerRules &v)
{
    a("entries", v.entries, anyCount);
    a("rules", v.rules);
}

void fields(auto &a, HistoryLength &v)
{
    a("battles", v.battles, anyCount);
    a("reports", v.reports, anyCount);
}

void fields(auto &a, EarlierBoard &v)
{
    fields(a, v.board);
    a("past", v.past);
}

void fields(auto &a, Position &v)
{
    a("state", v.state);
    a("answers", v.answers);
    a("sealed", v.sealed);
    a("coming_rules", v.comingRules);
    a("preferences", v.preferences);
    a.unlessEmpty("own_orders", v.orders.own);
    a.unlessEmpty("enemy_orders", v.orders.enemy);
}

void fields(auto &a, PastInput &v)
{
    a("answer", v.answer);
    a("correction", v.correction);
    a("rules", v.rules);
    a("preferences", v.preferences);
    a("entries", v.entries, anyCount);
    a("rolled", v.rolled);
}

void fields(auto &a, Rewrite &v)
{
    a("month", v.month, anyMonth);
    a("key", v.key);
    a("text", v.text);
}

void fields(auto &a, Photograph &v)
{
    a("month", v.month, anyMonth);
    a("battle", v.battle, {-1, limits::number});
    a("caption", v.caption);
    a("jpeg", v.jpegInBase64);
}

/// All but the chronicle, which savefile.cpp holds as changes from month to month.
void fields(auto &a, GameRecord &v)
{
    a("seed", v.seed);
    fields(a, static_cast<Position &>(v));
    a("journal", v.journal);
    a("former_rules", v.formerRules);
    a.since(2, "month_start", v.undoTrail.start);
    a.unlessEmpty("inputs", v.undoTrail.inputs);
    a.unlessEmpty("passages", v.diary.passages);
    a.since(3, "photographs", v.diary.photographs);
    a.unlessEmpty("second_passages", v.secondDiary.passages);
    a.unlessEmpty("second_photographs", v.secondDiary.photographs);
    a.unlessEmpty("post", v.post);
}

} // namespace scoutmaster
