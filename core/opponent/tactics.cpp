#include "core/opponent/tactics.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/hosts.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

// Strengths, as the player's men for every 100 of the enemy's.
constexpr int safeOdds = 125;
constexpr int goodOdds = 110;
constexpr int desperateOdds = 95;
constexpr int hopelessOdds = 75;

constexpr int reportsWanted = 10;

int menExpected(const Host &host)
{
    return std::max(menInFigure, host.estimate() - host.tally);
}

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

int strengthAgainst(const Board &board, const Force &army, const Host &host)
{
    int men = army.men();
    for (const Force &force : board.forces)
        men += !force.isArmy() && findRegiment(army.regiments, force.regiments.front().id) ? force.men() : 0;
    return rounded(std::int64_t{100} * men, menExpected(host));
}

bool wantsBattle(const Board &board, const Force &army, const Host &host, const Habits &habits)
{
    const bool timeIsShort =
        board.scenario->months - board.month <= 4 && board.victoryPoints() < board.scenario->pointsToWin;
    const bool isWinning = board.victoryPoints() >= board.scenario->pointsToWin;
    return habits.charges
           || strengthAgainst(board, army, host) >= (isWinning     ? safeOdds
                                                     : timeIsShort ? desperateOdds
                                                                   : goodOdds);
}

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
        if (!isBlown(*host.contact, detachments, option.item))
            fresh.push_back(option);
    }
    if (habits.sendsEverySquadron)
        return {prompt.answer(squadrons, {signOf(Shift::Add)}), Message("no_view")};
    if (fresh.empty())
        return {prompt.plainAnswer(), Message("rest_horse")};

    // Half go each round, so that the other half are fresh for the next.
    fresh.resize(std::min(fresh.size(), (squadrons.size() + 1) / 2));
    std::vector<Detachment> sent(fresh.size());
    std::ranges::transform(fresh, sent.begin(), [&](const Option &pick) { return detachments[pick.item]; });
    const Odds edges = skirmishOdds(*board.rules, skirmishWith(board, army, host, sent, Shift::Add));
    const auto chance = [&](int low, int high) {
        return static_cast<int>(std::lround(100 * chanceBetween(edges, low, high)));
    };
    // Sending nobody gives away an edge of 1, and a hopeless skirmish more than that, with control points besides.
    if (chance(-3, -2) > 60 && reportsIn(host.batches) >= reportsWanted)
        return {prompt.plainAnswer(), Message("skirmish_hopeless", {{"percent", chance(-3, -2)}})};
    return {prompt.answer(fresh, {signOf(Shift::Add)}),
            Message("skirmish", {{"squadrons", countOf(fresh)}, {"percent", chance(1, 3)}})};
}

Advice advisePlace(const Prompt &prompt)
{
    if (static_cast<ItemKind>(prompt.item) != ItemKind::Works)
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
    const int strength = strengthAgainst(board, army, host);
    const auto choose = [&](Manoeuvre manoeuvre, std::string_view reason) {
        return Advice{
            prompt.answer({{.verb = Verb::Manoeuvre, .item = static_cast<int>(manoeuvre)}}),
            Message(reason, {{"own", army.men()}, {"enemy", host.estimate()}, {"reports", reportsIn(host.batches)}})};
    };

    if (habits.charges)
        return choose(Manoeuvre::Close, "close");
    if (wantsBattle(board, army, host, habits)) {
        if (contact.closedThisTurn)
            return worthCourting(board, army.location) ? choose(Manoeuvre::Hold, "court")
                                                       : choose(Manoeuvre::LeverOut, "lever");
        if (contact.range > Range::Close)
            return choose(Manoeuvre::Close, "close");
        if (reportsIn(host.batches) < reportsWanted)
            return choose(Manoeuvre::Hold, "learn_more");
        return contact.edge < 0 ? choose(Manoeuvre::Hold, "await_edge") : choose(Manoeuvre::Close, "close");
    }
    if (contact.range != Range::Distant && strength < hopelessOdds)
        return choose(Manoeuvre::Open, "open");
    if (contact.ground.worksOf(Side::Own) < (contact.range == Range::Close ? mostWorks : 1))
        return choose(Manoeuvre::DigIn, "dig_in");
    if (worthCourting(board, army.location))
        return choose(Manoeuvre::Hold, "court");
    return contact.ground.worksOf(Side::Own) < mostWorks ? choose(Manoeuvre::DigIn, "dig_in")
                                                         : choose(Manoeuvre::BetterGround, "ground");
}

} // namespace scoutmaster
