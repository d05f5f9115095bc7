#include "core/story/people.h"

#include "core/campaign/officernames.h"

#include <algorithm>

namespace scoutmaster {

namespace {

Bents rollBents(const Rules &rules, Umpire &umpire, std::string_view column, bool mayHaveTwo)
{
    Bents bents;
    const auto addOne = [&] {
        std::vector<Bent> open;
        for (const Bent bent : allOf<Bent>())
            if (bents.admits(bent) && rules[TableId::Bents].cell(nameOf(bent), column) > 0)
                open.push_back(bent);
        if (!open.empty())
            bents.add(open[umpire.pick("bent", Roller::Program, countOf(open))]);
    };
    addOne();
    if (mayHaveTwo
        && umpire.atOrOver(umpire.roll("second_bent", Roller::Program),
                           rules.value(TableId::Officers, "second_bent_at"), &rules[TableId::Officers],
                           "second_bent_at"))
        addOne();
    return bents;
}

void diceForCharacter(const Board &board, Umpire &umpire, Person &person, bool mounted)
{
    const char *column = person.rank == Rank::Governor  ? "governors"
                         : person.rank == Rank::Colonel ? (mounted ? "horse_colonels" : "foot_colonels")
                         : person.side == Side::Own     ? "own_generals"
                                                        : "his_generals";
    person.bents = rollBents(*board.rules, umpire, column, person.rank != Rank::Governor);
    person.known = true;
    for (const Bent bent : person.bents.list())
        umpire.say(person.side == Side::Enemy && person.rank != Rank::Colonel ? "shows_bent" : "has_bent",
                   {{"officer", person.name}, {"bent", bent}});
}

/// Rolls need no search for the officer, because his traits are copied to whatever he commands.
void takeUpPosts(Board &board)
{
    const auto inForce = [](const Person &person) {
        return person.state == OfficerState::Serving ? person.bents : Bents();
    };
    const auto lead = [&](Regiment &regiment, HostId host) {
        const Person *colonel = colonelOf(board, regiment.id, host);
        regiment.bents = colonel ? inForce(*colonel) : Bents();
        if (colonel)
            regiment.colonel = colonel->name;
    };
    forEachPart(board, [&](Regiment &part) { lead(part, {}); });
    for (Host &host : board.hosts)
        for (Regiment &regiment : host.regiments)
            lead(regiment, host.id);
    for (const Person &person : peopleOf(board))
        if (person.officer)
            board.officers[person.officer.index()].bents = inForce(person);
    copyOfficers(board);
}

class Appointer
{
public:
    Appointer(Board &board, Umpire &umpire) : m_board(board), m_umpire(umpire) {}

    void general(const General &general, Side side)
    {
        if (std::ranges::count(peopleOf(m_board), general.id, &Person::officer) > 0)
            return;
        const auto people = peopleOf(m_board);
        // The general of a host that is raised again is the same man.
        const auto former = std::ranges::find_if(people, [&](const Person &person) {
            return person.name == general.name && person.side == side && person.rank == Rank::General
                   && std::ranges::none_of(m_board.hosts, [&](const Host &host) {
                          return !host.destroyed && host.general.id == person.officer;
                      });
        });
        if (side == Side::Enemy && former != people.end()) {
            const auto position = former - people.begin();
            story().people[position].officer = general.id;
            story().people[position].state = OfficerState::Serving;
            return;
        }
        add({.name = general.name, .side = side, .rank = Rank::General, .officer = general.id}, side == Side::Own);
    }

    void colonel(const Regiment &regiment, HostId host)
    {
        if (!regiment.id || regiment.men == 0 || colonelOf(m_board, regiment.id, host)
            || classOf(*m_board.rules, regiment.troops.type) == TroopClass::Train)
            return;
        const std::size_t owner = regiment.name.find("'s ");
        const std::string name =
            freeName(regiment.colonel.empty() && owner != std::string::npos && !regiment.name.starts_with("The ")
                         ? regiment.name.substr(0, owner)
                         : regiment.colonel,
                     regiment.name);
        m_umpire.say(regiment.colonel.empty() || name == regiment.colonel ? "commands" : "promoted",
                     {{"officer", name}, {"regiment", regiment.name}, {"side", host ? Side::Enemy : Side::Own}});
        add({.name = name,
             .side = host ? Side::Enemy : Side::Own,
             .regiment = regiment.id,
             .host = host,
             .regimentName = regiment.name},
            true, rides(*m_board.rules, regiment.troops.type));
    }

    void governor(CentreId id)
    {
        const Owner owner = m_board.centre(id).owner;
        if (owner == Owner::Neutral || governorOf(m_board, id))
            return;
        const CentreSite &site = m_board.site(id);
        for (Person &person : story().people)
            if (person.centre == id && person.holdsHisPost())
                person.state = OfficerState::Retired;
        const bool first = owner == site.owner && std::ranges::count(story().people, id, &Person::centre) == 0;
        const std::string name = first && !site.governor.empty() ? site.governor : freeName({}, site.name);
        m_umpire.say("governs", {{"officer", name}, {"place", site.location}});
        add({.name = name,
             .side = owner == Owner::Player ? Side::Own : Side::Enemy,
             .rank = Rank::Governor,
             .centre = id},
            owner == Owner::Player);
    }

    bool changedAnything() const { return m_story != nullptr; }

private:
    Story &story()
    {
        if (!m_story)
            m_board.story = m_story = std::make_shared<Story>(m_board.story ? **m_board.story : Story());
        return *m_story;
    }

    std::string freeName(const std::string &wanted, std::string_view post)
    {
        const auto isGenerals = [&](const HostListing &host) { return host.general.name == wanted; };
        const bool taken =
            std::ranges::any_of(story().people, [&](const Person &person) { return person.name.ends_with(wanted); });
        return wanted.empty() || taken || std::ranges::any_of(m_board.scenario->hosts, isGenerals)
                   ? nameForPost(*m_board.scenario, story(), post)
                   : wanted;
    }

    void add(Person person, bool known, bool mounted = false)
    {
        if (known)
            diceForCharacter(m_board, m_umpire, person, mounted);
        story().people.push_back(std::move(person));
    }

    Board &m_board;
    Umpire &m_umpire;
    std::shared_ptr<Story> m_story; ///< Its own copy, which the board shares only until this is done.
};

} // namespace

void amendStory(Board &board, const std::function<void(Story &)> &change)
{
    auto story = std::make_shared<Story>(board.story ? **board.story : Story());
    change(*story);
    board.story = std::move(story);
}

int positionOf(const Board &board, const Person &person)
{
    return static_cast<int>(&person - peopleOf(board).data());
}

void setState(Board &board, int person, OfficerState state)
{
    amendStory(board, [&](Story &story) { story.people[person].state = state; });
    takeUpPosts(board);
}

void forEachPart(Board &board, const std::function<void(Regiment &)> &visit)
{
    for (Force &force : board.forces)
        std::ranges::for_each(force.regiments, visit);
    for (Centre &centre : board.centres)
        std::ranges::for_each(centre.garrison, visit);
    std::ranges::for_each(board.disbanded, visit);
}

void appoint(Board &board, Umpire &umpire, HostId seen)
{
    Appointer appointer(board, umpire);
    for (const Force &force : board.forces)
        appointer.general(force.general, Side::Own);
    for (const General &spare : board.spareGenerals)
        appointer.general(spare, Side::Own);
    for (const Host &host : board.hosts)
        if (!host.destroyed || host.id == seen)
            appointer.general(host.general, Side::Enemy);
    for (const CentreId id : board.centreIds())
        appointer.governor(id);
    for (const Force &force : board.forces)
        for (const Regiment &regiment : force.regiments)
            appointer.colonel(regiment, {});
    if (seen)
        for (const Regiment &regiment : board.hosts[seen.index()].regiments)
            appointer.colonel(regiment, seen);
    if (appointer.changedAnything())
        takeUpPosts(board);
}

void succeed(Board &board, Umpire &umpire, int person)
{
    const Person gone = peopleOf(board)[person];
    const auto army = std::ranges::find_if(
        board.forces, [&](const Force &force) { return force.isArmy() && force.general.id == gone.officer; });
    const auto host = std::ranges::find_if(
        board.hosts, [&](const Host &each) { return !each.destroyed && each.general.id == gone.officer; });
    if (army == board.forces.end() && host == board.hosts.end())
        return;

    General heir;
    if (gone.side == Side::Own && !board.spareGenerals.empty()) {
        heir = board.spareGenerals.front();
        board.spareGenerals.erase(board.spareGenerals.begin());
    } else {
        const auto serving = [&](const Regiment &regiment) {
            const Person *colonel = colonelOf(board, regiment.id, gone.side == Side::Own ? HostId() : host->id);
            return colonel && colonel->state == OfficerState::Serving ? colonel : nullptr;
        };
        const Person *senior = serving(
            *std::ranges::max_element(gone.side == Side::Own ? army->regiments : host->regiments, {},
                                      [&](const Regiment &regiment) { return serving(regiment) ? regiment.men : -1; }));
        const int ability =
            board.officers[gone.officer.index()].ability + board.rules->value(TableId::Officers, "successor");
        heir = commission(board, {senior ? senior->name : nameForPost(*board.scenario, **board.story, gone.name),
                                  std::clamp(ability, abilities.least, abilities.most)});
        if (senior)
            amendStory(board, [&, position = positionOf(board, *senior)](Story &story) {
                story.people[position].rank = Rank::General;
                story.people[position].officer = heir.id;
            });
    }
    umpire.say("succeeds",
               {{"officer", heir.name}, {"other", gone.name}, {"ability", heir.ability}, {"side", gone.side}});
    for (Force &force : board.forces)
        if (force.general.id == gone.officer)
            force.general = heir;
    if (host != board.hosts.end())
        host->general = heir;
    takeUpPosts(board);
}

void getToKnow(Board &board, Umpire &umpire, int person)
{
    amendStory(board, [&](Story &story) { diceForCharacter(board, umpire, story.people[person], false); });
    takeUpPosts(board);
}

void appointments(const Step &step)
{
    appoint(step.board, step.umpire);
}

void acquaintance(const Step &step)
{
    const Board &board = step.board;
    appoint(step.board, step.umpire);
    const auto wasMet = [&](const Person &person) {
        return std::ranges::any_of(board.battles,
                                   [&](const PastBattle &battle) { return battle.generals.enemy == person.name; })
               || std::ranges::any_of(
                   board.hosts, [&](const Host &host) { return host.general.id == person.officer && host.contact; })
               || std::ranges::any_of(board.sieges,
                                      [&](const Siege &siege) { return siege.centre == person.centre && !siege.end; });
    };
    for (int i = 0; i < countOf(peopleOf(board)); ++i)
        if (const Person &person = peopleOf(board)[i]; !person.known && person.holdsHisPost() && wasMet(person))
            getToKnow(step.board, step.umpire, i);
}

} // namespace scoutmaster
