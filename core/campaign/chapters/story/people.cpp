#include "core/campaign/chapters/story/people.h"

#include "core/campaign/chapters/story/saidlist.h"
#include "core/campaign/officernames.h"

#include <algorithm>

namespace scoutmaster {

namespace {

/// Those that suit his post and, for a colonel, the quality of his regiment.
std::vector<OfficerTrait> traitsOpenTo(const Rules &rules, const Person &person, const Regiment *regiment)
{
    const char *post = person.rank == Rank::Governor ? "governors"
                       : person.rank == Rank::Colonel
                           ? (regiment && rides(rules, regiment->troops.type) ? "horse_colonels" : "foot_colonels")
                       : person.side == Side::Own ? "own_generals"
                                                  : "his_generals";
    const Table &byQuality = rules[TableId::ColonelsTraits];
    std::vector<OfficerTrait> open;
    for (const OfficerTrait trait : allOf<OfficerTrait>()) {
        const auto row = std::ranges::find(byQuality.rows, nameOf(trait), &TableRow::name);
        if (rules[TableId::OfficerTraits].cell(nameOf(trait), post) > 0
            && (!regiment || row == byQuality.rows.end() || byQuality.cell(*row, nameOf(regiment->troops.quality)) > 0))
            open.push_back(trait);
    }
    return open;
}

/// Each is one of the rarest among his fellows, so that an army is not all of one kind.
OfficerTraits rollTraits(const Board &board, Umpire &umpire, const Person &person, const Regiment *regiment)
{
    const Rules &rules = *board.rules;
    std::map<OfficerTrait, int> holders;
    for (const Person &other : peopleOf(board))
        if (other.side == person.side && other.rank == person.rank && other.host == person.host && other.holdsHisPost())
            for (const OfficerTrait trait : other.traits.list())
                ++holders[trait];
    OfficerTraits traits;
    const auto addOne = [&] {
        std::vector<OfficerTrait> open = traitsOpenTo(rules, person, regiment);
        std::erase_if(open, [&](OfficerTrait trait) { return !traits.admits(trait); });
        if (open.empty())
            return;
        const int fewest = holders[std::ranges::min(open, {}, [&](OfficerTrait trait) { return holders[trait]; })];
        std::erase_if(open, [&](OfficerTrait trait) { return holders[trait] > fewest; });
        traits.add(open[umpire.pick("bent", Roller::Program, countOf(open))]);
    };
    addOne();
    if (person.rank != Rank::Governor
        && umpire.atOrOver(umpire.roll("second_bent", Roller::Program),
                           rules.value(TableId::Officers, "second_bent_at"), &rules[TableId::Officers],
                           "second_bent_at"))
        addOne();
    return traits;
}

void diceForCharacter(const Board &board, Umpire &umpire, Person &person, PersonId id, const Regiment *regiment)
{
    if (person.traits.empty())
        person.traits = rollTraits(board, umpire, person, regiment);
    person.known = true;
    for (const OfficerTrait trait : person.traits.list())
        umpire.say(person.side == Side::Enemy && person.rank != Rank::Colonel ? said::showsBent : said::hasBent,
                   {.officer = Mention{person.name, person.officer, id}, .bent = trait});
}

/// Rolls need no search for the officer, because his traits are copied to whatever he commands.
void takeUpPosts(Board &board)
{
    const auto inForce = [](const Person &person) {
        return person.state == OfficerState::Serving ? person.traits : OfficerTraits();
    };
    const auto lead = [&](Regiment &regiment, HostId host) {
        const Person *colonel = colonelOf(board, regiment.id, host);
        regiment.traits = !colonel                         ? regiment.repute
                          : colonel->rank == Rank::Colonel ? inForce(*colonel)
                                                           : OfficerTraits();
        if (colonel) {
            regiment.colonel = colonel->name;
            // It is not handed down to the next.
            regiment.repute = {};
        }
    };
    forEachPart(board, [&](Regiment &part) { lead(part, {}); });
    for (Host &host : board.hosts)
        for (Regiment &regiment : host.regiments)
            lead(regiment, host.id);
    for (const Person &person : peopleOf(board))
        if (person.officer && (!board.rival || person.side == Side::Own))
            board.officers[person.officer.index()].traits = inForce(person);
    copyOfficers(board);
}

class Appointer
{
public:
    Appointer(Board &board, Umpire &umpire) : m_board(board), m_umpire(umpire) {}

    void general(const General &general, Side side)
    {
        const Person *known = personOf(m_board, general.id);
        if (!known) {
            // Another general's officers are known by repute, and so is any man whose traits the scenario gives.
            add({.name = general.name,
                 .side = side,
                 .rank = Rank::General,
                 .traits = general.traits,
                 .known = side == Side::Enemy && (m_board.rival || !general.traits.empty()),
                 .officer = general.id},
                side == Side::Own);
        } else if (known->state == OfficerState::Retired) {
            // His host has been raised again.
            const int position = positionOf(m_board, *known);
            story().people[position].state = OfficerState::Serving;
        }
    }

    void colonel(const Regiment &regiment, const Regiments &army, HostId host)
    {
        if (!regiment.id || regiment.men == 0 || colonelOf(m_board, regiment.id, host)
            || classOf(*m_board.rules, regiment.troops.type) == TroopClass::Train)
            return;
        const Side side = host ? Side::Enemy : Side::Own;
        std::vector<Person> &people = story().people;
        const bool hadOne =
            std::ranges::any_of(people, [&](const Person &person) { return person.hasHad(regiment.id, host); });
        // A roster can say that two regiments have one colonel only by giving his name twice.
        const auto named = std::ranges::find_if(people, [&](const Person &person) {
            return person.side == side && person.rank != Rank::Governor && person.name == regiment.colonel;
        });
        const auto tell = [&](decltype(said::commands) line, Mention who) {
            m_umpire.say(line, {.officer = who, .regiment = regiment.name, .side = side});
        };
        if (!hadOne && named != people.end() && named->holdsHisPost()
            && (named->rank == Rank::Colonel || !named->regiment)) {
            named->otherRegiments.push_back({regiment.id, host, regiment.name});
            tell(said::commands, mentionOf(m_board, *named));
            return;
        }
        const bool isVacant = hadOne || (named != people.end() && !regiment.colonel.empty());
        const std::string name = isVacant ? nameForPost(*m_board.scenario, story(), side, regiment.name)
                                 : regiment.colonel.empty() ? nameAfter(regiment.name, side)
                                                            : regiment.colonel;
        tell(isVacant ? said::promoted : said::commands, {name, {}, nextId()});
        OfficerTraits traits = regiment.repute;
        for (const Regiment &other : army)
            if (traits.empty() && other.colonel == name)
                traits = other.repute;
        add({.name = name,
             .side = side,
             .traits = traits,
             .regiment = regiment.id,
             .host = host,
             .regimentName = regiment.name},
            true, &regiment);
    }

    void governor(CentreId id)
    {
        const Owner owner = m_board.centre(id).owner;
        if (owner == Owner::Neutral || governorOf(m_board, id))
            return;
        const Person *his = owner == Owner::Enemy && m_board.rival ? governorOf(*m_board.rival, id) : nullptr;
        if (owner == Owner::Enemy && m_board.rival && (!his || his->side != Side::Own))
            return;
        const CentreSite &site = m_board.site(id);
        for (Person &person : story().people)
            if (person.centre == id && person.holdsHisPost())
                person.state = OfficerState::Retired;
        const Side side = owner == Owner::Player ? Side::Own : Side::Enemy;
        const bool first = owner == site.owner && std::ranges::count(story().people, id, &Person::centre) == 0;
        const std::string name = his ? his->name
                                 : first && !site.governor.empty()
                                     ? site.governor
                                     : nameForPost(*m_board.scenario, story(), side, site.name);
        m_umpire.say(said::governs, {.officer = Mention{name, {}, nextId()}, .place = site.location});
        add({.name = name,
             .side = side,
             .rank = Rank::Governor,
             .traits = his     ? his->traits
                       : first ? site.traits
                               : OfficerTraits(),
             .known = his || (first && !site.traits.empty()),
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

    PersonId nextId() { return PersonId(countOf(story().people)); }

    /// Hampden, for Hampden's Foot, unless that would make a namesake.
    std::string nameAfter(const std::string &regiment, Side side)
    {
        const std::size_t owner = regiment.find("'s ");
        const std::string wanted =
            owner == std::string::npos || regiment.starts_with("The ") ? "" : regiment.substr(0, owner);
        return wanted.empty() || isNameInUse(*m_board.scenario, story(), wanted)
                   ? nameForPost(*m_board.scenario, story(), side, regiment)
                   : wanted;
    }

    void add(Person person, bool known, const Regiment *regiment = nullptr)
    {
        if (known)
            diceForCharacter(m_board, m_umpire, person, nextId(), regiment);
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
    return mentionOf(board, person).person.value;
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
            appointer.colonel(regiment, force.regiments, {});
    if (seen && !board.rival)
        for (const Regiment &regiment : board.hosts[seen.index()].regiments)
            appointer.colonel(regiment, board.hosts[seen.index()].regiments, seen);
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
            return colonel && colonel->rank == Rank::Colonel && colonel->state == OfficerState::Serving ? colonel
                                                                                                        : nullptr;
        };
        const Person *senior = serving(
            *std::ranges::max_element(gone.side == Side::Own ? army->regiments : host->regiments, {},
                                      [&](const Regiment &regiment) { return serving(regiment) ? regiment.men : -1; }));
        const int ability =
            board.officers[gone.officer.index()].ability + board.rules->value(TableId::Officers, "successor");
        heir = commission(board,
                          {senior ? senior->name : nameForPost(*board.scenario, **board.story, gone.side, gone.name),
                           std::clamp(ability, abilities.least, abilities.most)});
        if (senior)
            amendStory(board, [&, position = positionOf(board, *senior)](Story &story) {
                story.people[position].rank = Rank::General;
                story.people[position].officer = heir.id;
            });
    }
    umpire.say(
        said::succeeds,
        {.officer = heir, .other = Mention{gone.name, gone.officer}, .ability = heir.ability, .side = gone.side});
    for (Force &force : board.forces)
        if (force.general.id == gone.officer)
            force.general = heir;
    if (host != board.hosts.end())
        host->general = heir;
    takeUpPosts(board);
}

void goOver(Board &board, Umpire &umpire, int person)
{
    // He is entered afresh, so that the diary still has him on his old side before this.
    amendStory(board, [&](Story &story) {
        story.people.push_back(Person(story.people[person]));
        story.people.back().side = opposite(story.people.back().side);
        story.people[person].state = OfficerState::Retired;
    });
    const Person &governor = peopleOf(board).back();
    umpire.say(said::governs, {.officer = mentionOf(board, governor), .place = board.site(governor.centre).location});
    if (!governor.known && governor.side == Side::Own)
        getToKnow(board, umpire, positionOf(board, governor));
}

void getToKnow(Board &board, Umpire &umpire, int person)
{
    amendStory(board,
               [&](Story &story) { diceForCharacter(board, umpire, story.people[person], PersonId(person), nullptr); });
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
                                   [&](const PastBattle &battle) {
                                       return person.officer && battle.commanders[Side::Enemy] == person.officer;
                                   })
               || std::ranges::any_of(
                   board.hosts, [&](const Host &host) { return host.general.id == person.officer && host.contact; })
               || std::ranges::any_of(board.sieges, [&](const Siege &siege) {
                      return siege.centre == person.centre && siege.byWeeks && !siege.end;
                  });
    };
    for (int i = 0; i < countOf(peopleOf(board)); ++i)
        if (const Person &person = peopleOf(board)[i]; !person.known && person.holdsHisPost() && wasMet(person))
            getToKnow(step.board, step.umpire, i);
}

} // namespace scoutmaster
