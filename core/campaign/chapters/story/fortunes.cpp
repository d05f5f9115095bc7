// What becomes of officers: wounds, death, capture, exchange, and orders that go astray.
#include "core/campaign/chapters/story/people.h"
#include "core/campaign/chapters/story/saidlist.h"
#include "core/campaign/strength.h"

#include <algorithm>

namespace scoutmaster {

namespace {

bool rollAgainst(const Step &step, std::string_view name, Side side, std::string_view row,
                 const Modifiers &modifiers = {}, std::string_view about = {})
{
    return step.umpire.atOrOver(step.umpire.roll(name, rollerFor(side), {}, modifiers, about),
                                step.rules.value(TableId::Officers, row), &step.rules[TableId::Officers], row);
}

void tryFortune(const Step &step, const Person *found, int men, int lost, bool beaten)
{
    if (!found || found->state != OfficerState::Serving || men == 0
        || lost < percentOf(men, step.rules.value(TableId::Officers, "risk_percent")) || lost == 0)
        return;
    const Person person = *found;
    const int position = positionOf(step.board, *found);
    const Table &table = step.rules[TableId::Fortune];
    Modifiers modifiers = person.traits.modifiers(step.rules, {OfficerTrait::Lucky, OfficerTrait::Reckless});
    step.rules.modify(modifiers, TableId::Officers, "men_fallen", static_cast<int>(std::int64_t{5} * lost / men));
    step.rules.modify(modifiers, TableId::Officers, "defeated", beaten);
    step.rules.modify(modifiers, TableId::Officers, "generals_post", person.rank == Rank::General);
    OfficerState state = *table.word<OfficerState>(
        step.umpire.lookUp(step.umpire.roll("fortune", rollerFor(person.side), *table.dice, modifiers, person.name),
                           table),
        "result");
    if (state == OfficerState::Taken && !beaten)
        state = OfficerState::Wounded;
    constexpr std::array lines{said::officerUnhurt, said::officerWounded, said::officerTaken, said::officerKilled};
    step.umpire.say(lines.at(static_cast<std::size_t>(state)), {.officer = mentionOf(step.board, *found),
                                                                .rank = person.rank,
                                                                .side = person.side,
                                                                .regiment = person.regimentName,
                                                                .place = step.board.battles.back().place});
    if (state == OfficerState::Serving)
        return;
    setState(step.board, position, state);
    if (person.rank == Rank::General && state != OfficerState::Wounded)
        succeed(step.board, step.umpire, position);
}

/// A colonel goes back to his regiment. Another's post has been filled.
void release(Board &board, int position)
{
    const Person &person = peopleOf(board)[position];
    const bool spare = person.rank == Rank::General && person.side == Side::Own;
    if (spare)
        board.spareGenerals.push_back(board.officers[person.officer.index()]);
    setState(board, position, spare || person.rank == Rank::Colonel ? OfficerState::Serving : OfficerState::Retired);
}

} // namespace

void fortunes(const Step &step)
{
    Board &board = step.board;
    if (board.battles.empty())
        return;
    const PastBattle &battle = board.battles.back();
    appoint(board, step.umpire, battle.host);
    for (const Side side : bothSides) {
        if (side == Side::Enemy && board.rival)
            continue;
        const bool beaten = winnerOf(battle.outcome) == opposite(side);
        // A man with two regiments runs one risk, with the one that suffered more.
        const auto colonel = [&](const Regiment &regiment) {
            const Person *found = colonelOf(board, regiment.id, side == Side::Own ? HostId() : battle.host);
            return found && found->rank == Rank::Colonel ? found : nullptr;
        };
        for (const Regiment &fought : battle.regiments[side]) {
            const auto sufferedMore = [&](const Regiment &other) {
                const std::int64_t more = std::int64_t{other.lost} * fought.men - std::int64_t{fought.lost} * other.men;
                return other.men > 0 && (more > 0 || (more == 0 && &other < &fought))
                       && colonel(other) == colonel(fought);
            };
            if (std::ranges::none_of(battle.regiments[side], sufferedMore))
                tryFortune(step, colonel(fought), fought.men, fought.lost, beaten);
        }
        tryFortune(step, personOf(board, battle.commanders[side]), menIn(battle.regiments[side]),
                   menLost(battle.regiments[side]), beaten);
    }
    appoint(board, step.umpire, board.host(battle.host) ? battle.host : HostId());
}

void handOverKeys(const Step &step)
{
    Board &board = step.board;
    const CentreId id = step.task.centre;
    const auto people = peopleOf(board);
    const auto loser = std::ranges::find_if(people, [&](const Person &person) {
        return id && person.centre == id && person.holdsHisPost() && ownerFor(person.side) != board.centre(id).owner;
    });
    if (loser == people.end())
        return;
    const auto siege =
        std::find_if(board.sieges.rbegin(), board.sieges.rend(), [&](const Siege &each) { return each.centre == id; });
    const bool goesFree = siege != board.sieges.rend() && siege->end == SiegeEnd::OnTerms;
    step.umpire.say(goesFree ? said::governorLeaves : said::governorTaken, {.officer = mentionOf(board, *loser),
                                                                            .rank = loser->rank,
                                                                            .side = loser->side,
                                                                            .place = board.site(id).location});
    setState(board, positionOf(board, *loser), goesFree ? OfficerState::Retired : OfficerState::Taken);
}

void homecomings(const Step &step)
{
    Board &board = step.board;
    for (int i = 0; i < countOf(peopleOf(board)); ++i) {
        if (const OfficerState state = peopleOf(board)[i].state;
            (state != OfficerState::Wounded && state != OfficerState::Taken)
            || (board.rival && peopleOf(board)[i].side == Side::Enemy))
            continue;
        const auto people = peopleOf(board);
        const Person &person = people[i];
        const Mention officer = mentionOf(board, person);
        const auto match = std::ranges::find_if(people, [&](const Person &other) {
            return other.state == OfficerState::Taken && other.side != person.side;
        });
        if (person.state == OfficerState::Wounded) {
            const bool mends = rollAgainst(step, "mending", person.side, "mends_at", {}, person.name);
            step.umpire.say(mends ? said::officerMends : said::officerLingers,
                            {.officer = officer, .side = person.side, .rank = person.rank});
            if (mends)
                setState(board, i, OfficerState::Serving);
        } else if (match != people.end() && !board.rival) {
            const int other = positionOf(board, *match);
            const bool own = person.side == Side::Own;
            step.umpire.say(said::exchanged, {.officer = mentionOf(board, own ? person : *match),
                                              .other = mentionOf(board, own ? *match : person)});
            release(board, i);
            release(board, other);
        } else if (person.side == Side::Own) {
            const bool ransomed = rollAgainst(step, "ransom", person.side, "ransomed_at", {}, person.name);
            step.umpire.say(ransomed ? said::ransomed : said::stillCaptive, {.officer = officer});
            if (ransomed)
                release(board, i);
        }
    }
}

void couriers(const Step &step)
{
    std::vector<Force> &forces = step.board.forces;
    const auto first = std::ranges::find_if(forces, &Force::isArmy);
    for (Force &army : forces) {
        if (!army.isFieldArmy() || army.wintering || step.board.map().inOrNextTo(army.location, first->location))
            continue;
        const bool misread =
            rollAgainst(step, "courier", Side::Own, "misread_at",
                        army.general.traits.modifiers(step.rules, {OfficerTrait::Punctual, OfficerTrait::Dilatory}),
                        army.general.name);
        const int cost = misread ? std::clamp(step.rules.value(TableId::Officers, "misread_costs"), 0, army.points) : 0;
        army.points -= cost;
        step.umpire.tell(Side::Own, misread ? said::orderMisread : said::orderArrives,
                         {.general = army.general, .points = cost});
    }
}

} // namespace scoutmaster
