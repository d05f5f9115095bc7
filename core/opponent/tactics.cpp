#include "core/opponent/tactics.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/hosts.h"

#include "core/base/umpire/options.h"
#include "core/campaign/skirmishing.h"
#include "core/opponent/goals.h"
#include "core/opponent/judgment.h"
#include "core/opponent/missions.h"
#include "core/opponent/timing.h"
#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

/// With as many, a skirmish is not worth a beating.
constexpr int reportsEnough = 10;

/// Whether an Action here could win or keep a town.
bool worthCourting(const Board &board, LocationId place)
{
    const CentreId id = centreWithinReach(board, place);
    // Beyond this lead, courting is wasted.
    const int safeLoyalty = std::min(board.rules->value(TableId::Control, "declares_at") + 2,
                                     board.rules->value(TableId::Control, "balance_limit"));
    return id && mayDeclare(board.site(id)) && board.centre(id).balance < safeLoyalty
           && board.centre(id).gained.own < board.rules->value(TableId::Control, "monthly_limit");
}

} // namespace

Advice adviseSkirmish(const Board &board, const Prompt &prompt, const Habits &habits)
{
    const Force &army = *board.force(prompt.force);
    const Host &host = *board.host(prompt.host);
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    std::vector<Option> squadrons;
    std::vector<Option> fresh;
    for (const Option &option : prompt.options) {
        if (option.verb != Verb::Squadron)
            continue;
        squadrons.push_back(option);
        if (!isBlown(*host.contact, detachments, option::squadron.of(option)))
            fresh.push_back(option);
    }
    if (habits.sendsEverySquadron)
        return {prompt.answer(squadrons, {signOf(Shift::Add)}), Message("no_view")};
    if (fresh.empty())
        return {prompt.plainAnswer(), Message("rest_horse")};

    // Half go each round, so that the other half are fresh for the next.
    fresh.resize(std::min(fresh.size(), (squadrons.size() + 1) / 2));
    std::vector<Detachment> sent(fresh.size());
    std::ranges::transform(fresh, sent.begin(),
                           [&](const Option &pick) { return detachments[option::squadron.of(pick)]; });
    const Odds edges =
        skirmishOdds(*board.rules, skirmishWith(board, army, host, sent, {Shift::Add, aggressionOf(host)}));
    const auto chance = [&](int low, int high) {
        return static_cast<int>(std::lround(100 * chanceBetween(edges, low, high)));
    };
    // Sending nobody gives away an edge of 1, and a hopeless skirmish more than that, with control points besides.
    if (chance(-3, -2) > 60 && reportsIn(host.batches) >= (habits.dawdles ? manyReports : reportsEnough))
        return {prompt.plainAnswer(), Message("skirmish_hopeless", {{"percent", chance(-3, -2)}})};
    return {prompt.answer(fresh, {signOf(Shift::Add)}),
            Message("skirmish", {{"squadrons", countOf(fresh)}, {"percent", chance(1, 3)}})};
}

Advice advisePlace(const Prompt &prompt)
{
    if (prompt.item != ItemKind::Works)
        return {prompt.plainAnswer(), Message("no_view")};
    const Square best{(fieldSize.x - sizeOf(ItemKind::Works).x) / 2,
                      fieldSize.y - worksFromEdge - sizeOf(ItemKind::Works).y};
    const Option place = std::ranges::min(prompt.options, {}, [&](const Option &option) {
        return std::tuple(option.verb != Verb::Place, std::abs(option.square.y - best.y),
                          std::abs(option.square.x - best.x));
    });
    return {prompt.answer({place}), Message("front_line")};
}

Advice adviseManoeuvre(const Board &board, const Prompt &prompt, const Habits &habits)
{
    const Force &army = *board.force(prompt.force);
    const Host &host = *board.host(prompt.host);
    const Contact &contact = *host.contact;
    const int strength = (board.scenario->has(Chapter::War) ? hopeAgainst : strengthAgainst)(board, army, host);
    const auto choose = [&](Manoeuvre manoeuvre, std::string_view reason) {
        return Advice{prompt.answer({option::manoeuvre(manoeuvre)}), oddsReason(board, reason, army, host)};
    };
    if (habits.charges)
        return choose(Manoeuvre::Close, "close");
    if (habits.shirks)
        return choose(Manoeuvre::Open, "open");
    if (shouldBreakOff(board, army, habits))
        return {prompt.answer({{Verb::BreakOff, army.id}}), oddsReason(board, "break_off", army, host)};
    if (wantsBattle(board, army, host, habits)) {
        if (contact.closedThisTurn)
            return worthCourting(board, army.location) ? choose(Manoeuvre::Hold, "court")
                                                       : choose(Manoeuvre::LeverOut, "lever");
        if (contact.range > Range::Close && !habits.dawdles)
            return choose(Manoeuvre::Close, "close");
        Timing timing = timingOf(board, army, host, habits);
        if (timing.strikes && contact.range == Range::Close && contact.edge < 0 && contact.surprised != Side::Enemy)
            return choose(Manoeuvre::Hold, "await_edge");
        return {prompt.answer({option::manoeuvre(timing.strikes ? Manoeuvre::Close : Manoeuvre::Hold)}),
                std::move(timing.reason)};
    }
    if (contact.range != Range::Distant
        && (missionOf(board, army) ? isWantedElsewhere(board, army) : strength < hopelessOdds(board)))
        return choose(Manoeuvre::Open, "open");
    if (contact.ground.worksOf(Side::Own) < (contact.range == Range::Close ? mostWorks : 1))
        return choose(Manoeuvre::DigIn, "dig_in");
    if (worthCourting(board, army.location))
        return choose(Manoeuvre::Hold, "court");
    return contact.ground.worksOf(Side::Own) < mostWorks ? choose(Manoeuvre::DigIn, "dig_in")
                                                         : choose(Manoeuvre::BetterGround, "ground");
}

Advice adviseInterception(const Board &board, const Prompt &prompt, const Habits &habits)
{
    const Force &army = *board.force(prompt.force);
    const Host &host = *board.host(prompt.host);
    // An invader has sieges to get on with, and stops only for a battle that he wants.
    const Mission *mission = missionOf(board, army);
    const bool tries =
        mission ? mission->host == host.id
                : isBadlyHurt(board, host) || wantsBattle(board, army, host, habits)
                      || (!habits.shirks && !board.scenario->seeksObjectives() && isFitToFace(board, army, host));
    if (!tries)
        return {prompt.plainAnswer(), oddsReason(board, "let_him_pass", army, host)};
    return {prompt.answer({{Verb::Intercept}}),
            Message(isBadlyHurt(board, host) ? "pursue" : "intercept",
                    {{"general", host.general.name}, {"own", army.men()}, {"enemy", host.estimate()}})};
}

Advice adviseFallingOn(const Board &board, const Prompt &prompt, const Habits &habits)
{
    const Force &army = *board.force(prompt.force);
    const Host &host = *board.host(prompt.host);
    if (!wantsBattle(board, army, host, habits))
        return {prompt.plainAnswer(), oddsReason(board, "keep_distance", army, host)};
    Timing timing = timingOf(board, army, host, habits);
    return {prompt.answer({{timing.strikes ? Verb::FallOn : Verb::Done}}), std::move(timing.reason)};
}

} // namespace scoutmaster
