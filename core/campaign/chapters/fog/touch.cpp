#include "core/campaign/chapters/fog/touch.h"
#include "core/base/arithmetic.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/hiding.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/month/turns.h"

namespace scoutmaster {

namespace {

constexpr int wholeShare = 1200;
/// A stack with less does not branch, or its offshoots would not be worth the ride.
constexpr int leastShareToBranch = 400;

/// One place where a host may be.
struct Track {
    LocationId place;
    Objective objective;
    int share = wholeShare;
    bool isTrue = true;
};

class UnseenMarcher
{
public:
    UnseenMarcher(const Step &step, Host &host)
        : m_step(step),
          m_board(step.board),
          m_host(host),
          m_inSight(placesInSight(step.board))
    {
    }

    void run()
    {
        std::vector<Track> tracks = takeUpTracks();
        for (int i = 0; i < countOf(tracks); ++i) {
            const Track &track = tracks[i];
            m_host.location = track.place;
            m_host.objective = track.objective;
            const int room = value("most_trails") - countOf(m_next) - (countOf(tracks) - i - 1);
            const std::optional<HostsOrders> seen =
                m_step.umpire.sealedFor(m_host.side, [&] { return follow(track, room); });
            if (seen && track.isTrue) {
                comeOut();
                setOut(m_step, m_host, *seen);
                return;
            }
        }
        hide();
    }

private:
    int value(std::string_view row) const { return m_step.rules.value(TableId::Touch, row); }
    bool isInSight(LocationId place) const { return m_inSight[place.index()]; }

    /// Takes the host off its stacks. Those that the player has come within sight of are looked behind.
    std::vector<Track> takeUpTracks()
    {
        m_before = std::exchange(m_host.hiding, std::nullopt);
        m_lastSeen = m_before ? m_before->lastSeen : m_host.location;
        std::vector<Track> tracks;
        if (m_before && isInSight(m_before->truePlace)) {
            m_lastSeen = m_host.location = m_before->truePlace;
            m_step.umpire.tell(Side::Own, said::hostReappears, {.general = m_host.general, .place = m_host.location});
            m_before.reset();
            m_justSeen = true;
        }
        for (const Stack &stack : m_board.stacks) {
            if (!m_before || stack.trailOf != m_host.id)
                continue;
            const auto aim = std::ranges::find(m_before->aims, stack.location, &SupposedAim::place);
            if (isInSight(stack.location))
                m_cold.push_back(stack.location);
            else
                tracks.push_back({stack.location, aim == m_before->aims.end() ? Objective() : aim->objective,
                                  stack.share, stack.location == m_before->truePlace});
        }
        std::erase_if(m_board.stacks, [&](const Stack &stack) { return stack.trailOf == m_host.id; });
        if (!m_before)
            return {{m_host.location, m_host.objective}};
        std::vector<int> shares(tracks.size());
        std::ranges::transform(tracks, shares.begin(), &Track::share);
        shares = shareOut(wholeShare, shares);
        for (std::size_t i = 0; i < tracks.size(); ++i)
            tracks[i].share = std::max(1, shares[i]);
        return tracks;
    }

    /// It may slip away from those who are watching it, but not past an army or into sight again. Nor can it lie
    /// unknown among other markers, or in a centre that is not its own.
    bool isSeen(LocationId start, const std::vector<LocationId> &steps) const
    {
        const LocationId end = steps.empty() ? start : steps.back();
        const auto away = std::ranges::find_if_not(steps, [&](LocationId place) { return isInSight(place); });
        return isInSight(end) || m_board.stackAt(end)
               || (m_board.centreAt(end) && !m_board.heldBy(ownerFor(m_host.side), end))
               || std::any_of(away, steps.end(), [&](LocationId place) { return isInSight(place); })
               || std::any_of(steps.begin(), away, [&](LocationId place) {
                      return m_board.anyForceAt(place) || nearestArmy(m_board, Side::Own, place, 1)
                             || barsTheRoad(m_board, m_host.side, place);
                  });
    }

    /// Another march that it might have made, which ends well apart from the rest if any does.
    std::optional<HostsOrders> feint(const std::vector<LocationId> &taken)
    {
        Prompt prompt = promptFor(m_host, PromptKind::Feint);
        const std::vector<Route> routes = routesFor(m_board, m_host);
        for (const Route &route : routes)
            if (std::ranges::count(taken, route.destination()) == 0 && !isSeen(m_host.location, route.steps))
                prompt.options.push_back({.verb = Verb::March, .place = route.destination()});
        const auto isBesideAnother = [&](const Option &option) {
            return std::ranges::any_of(
                taken, [&](LocationId place) { return m_board.map().link(place, option.place) != nullptr; });
        };
        if (!std::ranges::all_of(prompt.options, isBesideAnother))
            std::erase_if(prompt.options, isBesideAnother);
        prompt.fewest = 0;
        if (prompt.options.empty())
            return std::nullopt;
        std::optional<HostsOrders> orders;
        Objective objective;
        for (const Option &pick : m_step.umpire.ask(prompt).picks)
            if (pick.verb == Verb::Objective)
                objective = {option::objective.of(pick), pick.force};
            else
                orders = {objective, *std::ranges::find(routes, pick.place, &Route::destination)};
        return orders;
    }

    /// Returns its orders if they would bring it into sight. Otherwise it adds to the places where it may now be.
    std::optional<HostsOrders> follow(const Track &track, int room)
    {
        Umpire &umpire = m_step.umpire;
        if (m_before)
            umpire.say(track.isTrue ? said::trulyAt : said::supposedAt,
                       {.general = m_host.general, .place = track.place});
        std::vector<HostsOrders> marches{askForOrders(m_step, m_host)};
        // Quarters are known, unless it was lost before it took them.
        const bool stays = marches.front().other != Verb::Done || m_host.wintering;
        if (m_justSeen || (stays && !m_before) || isSeen(track.place, marches.front().march.steps))
            return marches.front();

        const auto endOf = [&](const HostsOrders &orders) {
            return orders.march.steps.empty() ? track.place : orders.march.destination();
        };
        std::vector<LocationId> taken{endOf(marches.front())};
        std::ranges::transform(m_next, std::back_inserter(taken), &Track::place);
        std::vector<int> chances{value("first_thought")};
        while (!stays && countOf(marches) < room && track.share >= leastShareToBranch) {
            std::optional<HostsOrders> other = feint(taken);
            if (!other)
                break;
            taken.push_back(endOf(*other));
            marches.push_back(std::move(*other));
            chances.push_back(1);
        }
        const int roll =
            umpire.pick("true_march", Roller::Enemy, countOf(marches) > 1 ? chances.front() + countOf(marches) - 1 : 1);
        const int chosen = std::max(0, roll - chances.front() + 1);
        const std::vector<int> shares = shareOut(track.share, chances);
        for (int i = 0; i < countOf(marches); ++i)
            add({endOf(marches[i]), marches[i].objective, shares[i], track.isTrue && i == chosen});
        umpire.say(said::marchesUnseen, {.general = m_host.general, .place = endOf(marches[chosen])});
        if (track.isTrue) {
            m_path = marches[chosen].march.steps;
            m_path.insert(m_path.begin(), track.place);
        }
        return std::nullopt;
    }

    void add(const Track &track)
    {
        const auto same = std::ranges::find(m_next, track.place, &Track::place);
        // Where two ways meet he thinks again, or what he did next would tell which he had come by.
        if (same == m_next.end())
            m_next.push_back(track);
        else
            *same = {track.place, {}, same->share + track.share, same->isTrue || track.isTrue};
    }

    void comeOut()
    {
        if (!m_before)
            return;
        m_host.burstOutIn = m_board.marchesGone();
        m_step.umpire.tell(Side::Own, said::hostReappears, {.general = m_host.general, .place = m_host.location});
    }

    void hide()
    {
        Umpire &umpire = m_step.umpire;
        Hiding hiding{m_lastSeen, m_before ? m_before->month : m_board.month};
        for (const Track &track : m_next) {
            m_board.stacks.push_back({track.place, value("trail_markers"), false, m_host.id, track.share});
            hiding.aims.push_back({track.place, track.objective});
            if (track.isTrue) {
                hiding.truePlace = track.place;
                m_host.objective = track.objective;
            }
        }
        m_host.hiding = std::move(hiding);
        m_host.marchingOn = {};
        supposeLikeliest(m_board, m_host);
        m_board.unseenMarches.add({m_board.month, m_host.id, m_path});
        if (!m_before) {
            ++m_board.scouting.touchLost;
            umpire.tell(Side::Own, said::touchLost, {.general = m_host.general, .place = m_lastSeen});
        }
        for (const LocationId place : m_cold)
            umpire.tell(Side::Own, said::trailGoesCold, {.general = m_host.general, .place = place});
        const int all = std::transform_reduce(m_next.begin(), m_next.end(), 0, std::plus{}, std::mem_fn(&Track::share));
        for (const Track &track : m_next)
            umpire.tell(Side::Own, said::mayBeAt,
                        {.general = m_host.general,
                         .place = track.place,
                         .percent = rounded(std::int64_t{100} * track.share, all)});
    }

    const Step &m_step;
    Board &m_board;
    Host &m_host;
    std::vector<bool> m_inSight;
    std::optional<Hiding> m_before; ///< None if it began its march in sight.
    bool m_justSeen = false;        ///< It cannot be lost again in the same month.
    LocationId m_lastSeen;
    std::vector<LocationId> m_cold;
    std::vector<Track> m_next;
    std::vector<LocationId> m_path; ///< The true one.
};

} // namespace

std::vector<bool> placesInSight(const Board &board)
{
    std::vector<LocationId> armies = board.placesHeldBy(Owner::Player);
    std::vector<LocationId> scouts;
    for (const Force &force : board.forces)
        (force.isArmy() ? armies : scouts).push_back(force.location);
    const std::vector<int> byArmies = stepsFrom(board.map(), armies, board.rules->value(TableId::Touch, "army_sees"));
    const std::vector<int> byScouts = stepsFrom(board.map(), scouts, board.rules->value(TableId::Touch, "scouts_see"));
    std::vector<bool> seen(byArmies.size());
    for (std::size_t i = 0; i < seen.size(); ++i)
        seen[i] = byArmies[i] != unreachable || byScouts[i] != unreachable;
    return seen;
}

void marchInTheFog(const Step &step, Host &host)
{
    UnseenMarcher(step, host).run();
}

} // namespace scoutmaster
