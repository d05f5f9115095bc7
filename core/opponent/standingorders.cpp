#include "core/opponent/standingorders.h"

#include "core/campaign/agenda/step.h"
#include "core/campaign/marching.h"
#include "core/campaign/month/turns.h"
#include "core/opponent/goals.h"
#include "core/opponent/judgment.h"
#include "core/opponent/timing.h"

#include <ranges>

namespace scoutmaster {
namespace {

/// An enemy who comes to light within so many months' march is news to an army.
constexpr int monthsThatConcern = 2;

Habits habitsOf(const Conduct &conduct)
{
    return {.squadronsInParty = conduct.staffSendScouts ? mostScoutSquadrons : 0,
            .charges = conduct.stance == Stance::Seek,
            .sendsEverySquadron = conduct.skirmishing == Skirmishing::AllHorse,
            .shirks = conduct.stance == Stance::Avoid,
            .odds = conduct.stance == Stance::AtOdds ? std::optional(conduct.odds) : std::nullopt};
}

bool keepsOut(const Board &board, const Force &force, LocationId place)
{
    return board.hostAt(place)
           || (!force.isArmy() && (board.markersAt(place) > 0 || board.heldBy(Owner::Enemy, place)));
}

Route legTo(const Board &board, const Force &force, LocationId goal)
{
    return wayTo(board, force, goal, [&](LocationId place) { return place != goal && keepsOut(board, force, place); });
}

/// It does not halt on another army by the way, which would join them.
std::optional<Option> marchAlong(const Board &board, const Force &force, LocationId goal)
{
    const std::vector<Route> routes = routesFor(board, force);
    const Route leg = routes.empty() ? Route() : legTo(board, force, goal);
    for (const LocationId step : std::views::reverse(leg.steps))
        if (std::ranges::count(routes, step, &Route::destination) > 0 && (step == goal || !board.fieldArmyAt(step)))
            return Option{Verb::March, force.id, step};
    return std::nullopt;
}

/// One answer, from a general's orders.
class Deputy
{
public:
    Deputy(GeneralsOrders &orders, const View &view, const Prompt &prompt)
        : m_orders(orders),
          m_view(view),
          m_board(view.board),
          m_prompt(prompt),
          m_force(m_board.force(prompt.force)),
          m_conduct(m_force ? conductOf(m_board, orders, *m_force) : Conduct())
    {
    }

    /// None where the orders are silent.
    std::optional<Answer> answer()
    {
        switch (m_prompt.kind) {
        case PromptKind::Orders: return picking(isAllLeftToStaff() ? std::nullopt : std::optional(nextOrder()));
        case PromptKind::Detach:
        case PromptKind::Split: return sendParty();
        case PromptKind::Screen: return picking(stackSought());
        case PromptKind::PlaceFeints: return feints();
        case PromptKind::Skirmish: return skirmishers();
        case PromptKind::Siege: return picking(siegeWork());
        case PromptKind::Governor: return picking(defence());
        case PromptKind::Living:
            return picking(m_conduct.living ? std::optional(option::live(*m_conduct.living)) : std::nullopt);
        case PromptKind::ScoutsAttacked:
            return picking(m_conduct.scoutsStand ? std::optional(option::stand(signOf(Shift::None))) : std::nullopt);
        case PromptKind::Manoeuvre:
        case PromptKind::FallOn:
        case PromptKind::Intercept: return m_conduct.stance == Stance::Staff ? std::nullopt : std::optional(staffs());
        default: return std::nullopt;
        }
    }

private:
    std::optional<Answer> picking(std::optional<Option> pick) const
    {
        return pick ? std::optional(m_prompt.answer({*pick})) : std::nullopt;
    }
    Answer staffs() const { return staffAdvice(m_view, m_prompt, habitsOf(m_conduct)).answer; }
    std::optional<Option> ifAllowed(const Force &force, Verb order) const
    {
        return mayOrder(m_board, force, order) ? std::optional(Option{order, force.id}) : std::nullopt;
    }
    bool isAllLeftToStaff() const
    {
        return std::ranges::all_of(m_orders.forces, [](const ForceOrders &each) {
            return !each.isLed() && each.parties.empty() && each.conduct == Conduct();
        });
    }

    /// The first order that any force has, by this way of reading them.
    std::optional<Option> firstOf(std::optional<Option> (Deputy::*read)(const Force &, ForceOrders &) const)
    {
        for (const Force &force : m_board.forces)
            if (m_orders.find(force.id))
                if (const std::optional<Option> order = (this->*read)(force, m_orders.of(force.id)))
                    return order;
        return std::nullopt;
    }

    /// Scouts ride first, because what they find may change what the armies do.
    Option nextOrder()
    {
        std::optional<Option> order = firstOf(&Deputy::partyOrder);
        order = order ? order : firstOf(&Deputy::scoutsOrder);
        order = order ? order : staffsOrder(true);
        order = order ? order : firstOf(&Deputy::marchingOrder);
        order = order ? order : staffsOrder(false);
        order = order ? order : firstOf(&Deputy::lastOrder);
        return order.value_or(Option{Verb::Done});
    }

    std::optional<Option> partyOrder(const Force &army, ForceOrders &orders) const
    {
        for (; !orders.parties.empty(); orders.parties.erase(orders.parties.begin()))
            if (const auto order = ifAllowed(army, orders.parties.front().isWing() ? Verb::Split : Verb::Detach))
                return order;
        return std::nullopt;
    }

    std::optional<Answer> sendParty()
    {
        const ForceOrders *army = m_orders.find(m_prompt.force);
        if (!army || army->parties.empty())
            return std::nullopt;
        const Party party = army->parties.front();
        std::vector<Party> &parties = m_orders.of(m_prompt.force).parties;
        parties.erase(parties.begin());
        Answer sent = m_prompt.answer({});
        if (m_prompt.kind == PromptKind::Detach)
            sent = staffAdvice(m_view, m_prompt, {.squadronsInParty = party.squadrons}).answer;
        else
            for (const Option &regiment : m_prompt.options)
                if (std::ranges::count(party.regiments, m_force->regiments[option::regiment.of(regiment)].id) > 0
                    && countOf(sent.picks) < m_prompt.most)
                    sent.picks.push_back(regiment);
        if (const ForceId id(m_board.forcesRaised); !sent.picks.empty())
            m_orders.of(id) = {id, party.route, {}, AtEnd::Stand, party.isWing() ? m_conduct : Conduct()};
        return sent;
    }

    /// Scouts who are sent to a stack, a host or a hostile town have arrived when they are beside it, and have looked.
    void strikeOutPlacesReached(const Force &force, std::vector<LocationId> &route) const
    {
        const auto isReached = [&](LocationId place) {
            return place == force.location
                   || (!force.isArmy() && m_board.map().link(force.location, place) && keepsOut(m_board, force, place)
                       && (force.searched || m_board.markersAt(place) == 0));
        };
        route.erase(route.begin(), std::ranges::find_if_not(route, isReached));
    }

    std::optional<Option> scoutsOrder(const Force &scouts, ForceOrders &orders) const
    {
        strikeOutPlacesReached(scouts, orders.route);
        if (scouts.isArmy() || orders.route.empty())
            return std::nullopt;
        const LocationId next = orders.route.front();
        return m_board.map().link(scouts.location, next) && m_board.markersAt(next) > 0
                   ? ifAllowed(scouts, Verb::Search)
                   : marchAlong(m_board, scouts, next);
    }

    std::optional<Option> stackSought() const
    {
        const ForceOrders *orders = m_orders.find(m_prompt.force);
        return orders && !orders->route.empty()
                   ? std::optional(Option{Verb::Search, m_force->id, orders->route.front()})
                   : std::nullopt;
    }

    /// The nearest, or nullptr.
    const Host *newlyFound(const Force &army) const
    {
        const std::vector<int> steps =
            stepsFrom(m_board.map(), {army.location}, monthsThatConcern * army.general.ability);
        const Host *found = nullptr;
        for (const Host &host : m_board.hosts)
            if (host.isOnMap() && std::ranges::count(m_orders.inSight, host.id) == 0
                && steps[host.location.index()] < (found ? steps[found->location.index()] : unreachable))
                found = &host;
        return found;
    }

    std::optional<Option> marchingOrder(const Force &army, ForceOrders &orders) const
    {
        if (!army.isArmy() || !orders.isLed())
            return std::nullopt;
        const OnFinding rule = orders.conduct.onFinding;
        if (const Host *found = rule == OnFinding::KeepOn ? nullptr : newlyFound(army)) {
            if (rule == OnFinding::Halt)
                return std::nullopt;
            orders.route.clear();
            orders.quarry = rule == OnFinding::MarchOnHim ? found->id : HostId();
            orders.atEnd = rule == OnFinding::MarchOnHim ? AtEnd::Stand : AtEnd::Staff;
        }
        const Host *quarry = m_board.host(orders.quarry);
        const LocationId goal = !orders.route.empty() ? orders.route.front()
                                : quarry              ? quarry->location
                                                      : army.location;
        if (goal == army.location)
            return std::nullopt;
        if (army.sheltering)
            return ifAllowed(army, Verb::Sally);
        if (hindranceOf(m_board, army) == Hindrance::InContact)
            return army.halted || wantsBattle(m_board, army, *m_board.hostAt(army.location), habitsOf(orders.conduct))
                       ? std::nullopt
                       : ifAllowed(army, Verb::BreakOff);
        if (const auto haste = std::exchange(orders.forced, false) ? ifAllowed(army, Verb::ForcedMarch) : std::nullopt)
            return haste;
        return marchAlong(m_board, army, goal);
    }

    /// What is left to do when all have marched.
    std::optional<Option> lastOrder(const Force &force, ForceOrders &orders) const
    {
        if (orders.conduct.living && *orders.conduct.living != force.living)
            if (const auto order = ifAllowed(force, Verb::ChooseLiving))
                return order;
        if (!orders.route.empty() || orders.quarry || orders.atEnd == AtEnd::Staff)
            return std::nullopt;
        if (!force.isArmy())
            return orders.atEnd == AtEnd::Rejoin ? rideBack(force) : std::nullopt;
        if (orders.atEnd == AtEnd::Garrison && mayOrder(m_board, force, Verb::Garrison)) {
            orders.atEnd = AtEnd::Stand;
            return Option{Verb::Garrison, force.id};
        }
        if (orders.atEnd == AtEnd::Shelter && mayOrder(m_board, force, Verb::Shelter))
            return Option{Verb::Shelter, force.id};
        if (orders.atEnd == AtEnd::Quarters && !force.wintering && mayOrder(m_board, force, Verb::WinterQuarters))
            return Option{Verb::WinterQuarters, force.id};
        if (orders.conduct.besieging == Besieging::Storm && mayOrder(m_board, force, Verb::Assault))
            return Option{Verb::Assault, force.id};
        return orders.conduct.besieging == Besieging::Never ? std::nullopt : ifAllowed(force, Verb::Besiege);
    }

    std::optional<Option> rideBack(const Force &scouts) const
    {
        const Force &army = *std::ranges::max_element(m_board.forces, {}, [&](const Force &force) {
            return std::pair(force.isArmy(), force.general.id == scouts.general.id);
        });
        return army.location == scouts.location ? ifAllowed(scouts, Verb::Rejoin)
                                                : marchAlong(m_board, scouts, army.location);
    }

    /// Forces with the same standing orders are thought of together. Even an army that is led may send out scouts.
    std::optional<Option> staffsOrder(bool ofScouting) const
    {
        std::vector<Conduct> considered;
        for (const Force &force : m_board.forces) {
            const Conduct conduct = conductOf(m_board, m_orders, force);
            if (std::ranges::count(considered, conduct) > 0)
                continue;
            considered.push_back(conduct);
            Habits habits = habitsOf(conduct);
            for (const Force &other : m_board.forces)
                if (const ForceOrders *written = m_orders.find(other.id);
                    conductOf(m_board, m_orders, other) != conduct
                    || (written && written->isLed() && !(ofScouting && other.isArmy())))
                    habits.leftAlone.push_back(other.id);
            if (const auto order = ofScouting ? staffsScouting(habits) : staffsMarching(habits, conduct))
                return order;
        }
        return std::nullopt;
    }

    std::optional<Option> staffsScouting(const Habits &habits) const
    {
        const Advice advice = staffAdvice(m_view, m_prompt, habits);
        const Option &order = advice.answer.picks.front();
        const Force *force = m_board.force(order.force);
        return order.verb == Verb::Detach || (force && !force->isArmy() && advice.reason.id != "recall")
                   ? std::optional(order)
                   : std::nullopt;
    }

    std::optional<Option> staffsMarching(Habits habits, const Conduct &conduct) const
    {
        for (;;) {
            const Option order = staffAdvice(m_view, m_prompt, habits).answer.picks.front();
            if (order.verb == Verb::Done)
                return std::nullopt;
            const bool laysSiege = order.verb == Verb::Besiege || order.verb == Verb::Assault;
            const bool isForbidden = (order.verb == Verb::ChooseLiving && conduct.living)
                                     || (laysSiege && conduct.besieging == Besieging::Never);
            if (!isForbidden)
                return order;
            habits.leftAlone.push_back(order.force);
        }
    }

    std::optional<Answer> feints() const
    {
        const ForceOrders *orders = m_orders.find(m_prompt.force);
        if (!orders || orders->feints.empty())
            return std::nullopt;
        std::vector<Option> left = m_prompt.options;
        std::vector<Option> picks;
        for (const LocationId wanted : orders->feints | std::views::take(m_prompt.most)) {
            const std::vector<int> steps = stepsFrom(m_board.map(), {wanted});
            picks.push_back(std::ranges::min(left, {}, [&](const Option &each) { return steps[each.place.index()]; }));
            std::erase(left, picks.back());
        }
        return m_prompt.answer(picks);
    }

    std::optional<Answer> skirmishers() const
    {
        if (m_conduct.skirmishing == Skirmishing::Staff)
            return std::nullopt;
        Answer sent = staffs();
        if (m_conduct.skirmishing != Skirmishing::AllHorse)
            sent.picks.resize(m_conduct.skirmishing == Skirmishing::Nobody ? 0 : std::min(1, countOf(sent.picks)));
        return sent;
    }

    /// Whatever the orders, a place that is ready to yield is summoned, and nobody batters a breach.
    std::optional<Option> siegeWork() const
    {
        if (m_conduct.besieging == Besieging::Staff)
            return std::nullopt;
        if (m_conduct.besieging == Besieging::Never)
            return option::siegeWork(SiegeWork::Raise);
        const Siege &siege = *m_board.siegeOf(m_prompt.centre);
        const SiegePlan plan = planSiegeWeek(m_board, siege);
        const bool hasBreach =
            m_conduct.besieging == Besieging::Batter && breachOf(m_board, siege) == Breach::Practicable;
        const SiegeWork work = plan.reason == SiegeReason::WillYield || hasBreach ? plan.work
                               : m_conduct.besieging == Besieging::Storm          ? SiegeWork::Storm
                               : m_conduct.besieging == Besieging::Batter         ? SiegeWork::Batter
                                                                                  : SiegeWork::Blockade;
        return option::siegeWork(m_prompt.offers(option::siegeWork(work)) ? work : SiegeWork::Blockade);
    }

    /// To give up the capital is to lose the campaign, which no standing order does.
    std::optional<Option> defence() const
    {
        if (m_orders.holding == Holding::Staff)
            return std::nullopt;
        const Option yield = option::defend(Defence::Yield);
        if (m_orders.holding == Holding::ForWeeks && countOf(m_board.siegeOf(m_prompt.centre)->weeks) >= m_orders.weeks
            && m_board.site(m_prompt.centre).kind != CentreKind::Capital)
            return yield;
        // Week by week, so that next month's orders are heeded too.
        const Option advised = staffs().picks.front();
        return advised == option::defend(Defence::Sally) ? advised : option::defend(Defence::HoldOut);
    }

    GeneralsOrders &m_orders;
    const View &m_view;
    const Board &m_board;
    const Prompt &m_prompt;
    const Force *m_force; ///< That the prompt is about, if any.
    Conduct m_conduct;
};

} // namespace

Answer followOrders(GeneralsOrders &orders, const View &view, const Prompt &prompt, const Player &standIn)
{
    const std::optional<Answer> ordered = Deputy(orders, view, prompt).answer();
    return ordered && prompt.accepts(*ordered) ? *ordered : standIn(view, prompt);
}

Way wayThrough(const Board &board, Force force, const std::vector<LocationId> &places)
{
    const LocationId start = force.location;
    Route whole;
    for (const LocationId place : places) {
        const Route leg = legTo(board, force, place);
        std::ranges::copy(leg.steps, std::back_inserter(whole.steps));
        force.location = leg.steps.empty() ? force.location : place;
    }
    Way way{{start}};
    std::ranges::copy(whole.steps, std::back_inserter(way.path));
    for (int march = 0; march < board.marchesLeftInMonth() && way.inAMonth < countOf(whole.steps); ++march) {
        const Route rest{{whole.steps.begin() + way.inAMonth, whole.steps.end()}};
        way.inAMonth +=
            countOf(firstMarch(*board.rules, board.map(), way.path[way.inAMonth], rest, force.points).steps);
        beginTurn(*board.rules, force);
    }
    return way;
}

GeneralsOrders staffsDraft(const Board &board, GeneralsOrders orders)
{
    const Board fresh = atMonthsStart(board);
    Distances distances(fresh);
    for (const Force &force : fresh.forces) {
        ForceOrders &written = orders.of(force.id);
        written = {.force = force.id, .conduct = written.conduct};
        if (!force.isFieldArmy() || fresh.inContact(force))
            continue;
        const Goal goal = goalOf(fresh, force, habitsOf(written.conduct), distances);
        if (goal.host)
            written.quarry = goal.host->id;
        else if (goal.place != force.location)
            written.route = {goal.place};
    }
    return orders;
}

} // namespace scoutmaster
