#include "ui/pages/prose/facts.h"

#include "core/campaign/saidlist.h"

#include <algorithm>

namespace scoutmaster {

namespace {

/// Episodes from this weight up keep their order in time.
constexpr int greatMatter = 30;

} // namespace

FactFinder::FactFinder(Journal journal, Boards boards)
    : m_journal(std::move(journal)),
      m_boards(std::move(boards)),
      m_cast(*m_boards.back()),
      m_commander(m_cast.general(OfficerId(0)))
{
    for (const CentreSite &site : m_boards.front()->scenario->centres)
        if (!site.governor.empty())
            m_governors[site.location] = site.governor;
}

std::string FactFinder::text(std::string_view name) const
{
    const Value *value = message().find(name);
    return value ? value->text : std::string();
}

std::string FactFinder::subjectOf(const Actor &hostsGeneral)
{
    return "host-" + hostsGeneral.name + '\n' + std::to_string(hostsGeneral.officer.value);
}

Fact FactFinder::fact(std::string_view kind, Arguments more) const
{
    Fact made{kind, Message(message().id, more), m_entry};
    std::ranges::copy(message().values, std::back_inserter(made.values.values));
    return made;
}

Episode &FactFinder::episode(const std::string &subject, int weight)
{
    const auto found = std::ranges::find(m_episodes.rbegin(), m_episodes.rend(), subject, &Episode::subject);
    return found != m_episodes.rend() ? *found : m_episodes.emplace_back(Episode{subject, weight});
}

Episode &FactFinder::resume(const std::string &subject, int weight)
{
    const auto last = std::find_if(m_episodes.rbegin(), m_episodes.rend(),
                                   [](const Episode &each) { return each.weight >= greatMatter; });
    const auto own = std::ranges::find(m_episodes.rbegin(), m_episodes.rend(), subject, &Episode::subject);
    return own != m_episodes.rend() && own <= last ? *own : m_episodes.emplace_back(Episode{subject, weight});
}

void FactFinder::headline(Episode &episode, int weight, std::string_view kind, Arguments more) const
{
    if (episode.headline && weight < episode.weight)
        return;
    episode.weight = weight;
    episode.headline = fact(kind, more);
}

void FactFinder::keep(const Fact &routine)
{
    if (std::ranges::count(m_routine, routine.kind, &Fact::kind) == 0)
        m_routine.push_back(routine);
}

std::vector<Episode> FactFinder::nextMonth()
{
    ++m_month;
    begin();
    for (; m_entry < countOf(m_journal) && m_journal[m_entry]->month <= m_month; ++m_entry) {
        m_cast.follow(message());
        for (const auto read :
             {&FactFinder::readBattle, &FactFinder::readMarch, &FactFinder::readContact, &FactFinder::readAftermath,
              &FactFinder::readSiege, &FactFinder::readCountry, &FactFinder::readPeople})
            if ((this->*read)())
                break;
    }
    finish();
    std::erase_if(m_episodes, [](const Episode &each) { return each.facts.empty(); });
    const auto rank = [](const Episode &each) {
        return each.subject == "opening"                               ? 0
               : each.subject == "ending"                              ? 4
               : each.subject.starts_with("note")                      ? 3
               : each.weight >= greatMatter || each.subject == "event" ? 1
                                                                       : 2;
    };
    std::ranges::stable_sort(m_episodes, {}, rank);
    return std::exchange(m_episodes, {});
}

void FactFinder::begin()
{
    m_encounter.clear();
    m_aftermath.clear();
    m_gone.clear();
    m_marches.clear();
    m_routine.clear();
    if (m_month > 0)
        return;

    const Scenario &scenario = *before().scenario;
    std::vector<Fact> &facts = episode("opening").facts;
    facts.push_back({"opening", Message("", {{"month", MonthIndex{0}},
                                             {"general", m_commander},
                                             {"place", scenario.armies.front().location},
                                             {"men", before().ownMen()}})});
    // A sequel has changed the date and the objectives since.
    const Sequel sequel =
        scenario.sequel.value_or(Sequel{.objectives = {}, .raisedAgain = {}, .firstMonths = scenario.months});
    Fact &aim = facts.emplace_back(Fact{scenario.objectives() > 0 ? "aim_invade" : "aim_defend",
                                        Message("", {{"month", MonthIndex{sequel.firstMonths - 1}}})});
    for (const CentreId id : before().centreIds())
        if (before().site(id).objective && std::ranges::count(sequel.objectives, id) == 0)
            aim.values.values.emplace_back(Argument("places", before().site(id).name));
}

bool FactFinder::readMarch()
{
    const std::string &id = message().id;
    const Actor general = actor("general");
    if (id == "marches" || id == "host_marches") {
        m_marches.insert_or_assign(general, fact(id == "marches" ? "marches" : "host_marches", {{"other", general}}));
        m_lastMover = general;
    } else if (id == "host_revealed") {
        Episode &found = episode(subjectOf(general));
        found.facts.push_back(fact("found", {{"other", general}}));
        headline(found, 50, "h_found", {{"other", general}});
    } else if (id == "scouts_attacked" || id == "marches_to_relieve") {
        resume(subjectOf(general), id == "scouts_attacked" ? 0 : greatMatter)
            .facts.push_back(fact(id == "scouts_attacked" ? "scouts_caught" : "relief", {{"other", general}}));
    } else if (id == "objective_centre") {
        keep(fact("makes_for", {{"other", general}}));
    } else if (id == "host_gives_way") {
        m_aftermath = subjectOf(general);
        Episode &chase = resume(m_aftermath);
        if (const auto march = m_marches.extract(m_lastMover); march && m_lastMover.side == Side::Own)
            chase.facts.push_back(march.mapped());
        chase.facts.push_back(fact("gives_way", {{"other", general}}));
        chase.weight = std::max(chase.weight, 35);
    } else {
        static const std::map<std::string_view, std::string_view> kinds{
            {"hosts_join", "hosts_join"},  {"army_splits", "splits"},      {"armies_join", "armies_join"},
            {"order_misread", "misread"},  {"takes_quarters", "quarters"}, {"shelters", "shelters"},
            {"scouts_lost", "scouts_lost"}};
        const auto kind = kinds.find(id);
        if (kind == kinds.end())
            return false;
        if (id == "takes_quarters" || id == "shelters")
            m_marches.erase(general);
        episode("marches", 10).facts.push_back(fact(kind->second));
    }
    return true;
}

Episode &FactFinder::siege()
{
    m_aftermath = "siege-" + std::to_string(place().value);
    Episode &told = resume(m_aftermath);
    const bool opens = message().id == "siege_opens" || message().id == "siege_begins";
    if (opens || message().id.starts_with("assault"))
        m_besiegers[place()] = actor("general");
    const Argument general("general", m_besiegers[place()]);
    if (opens && m_governors.contains(place()))
        told.facts.push_back(fact("siege_governed", {{"officer", m_governors[place()]}}));
    else if (opens)
        told.facts.push_back(fact("siege_opens"));
    else if (told.facts.empty() && message().id != "siege_lifted" && !message().id.starts_with("assault"))
        told.facts.push_back(fact("siege_goes_on", {general}));
    if (opens || message().id.starts_with("assault"))
        m_marches.erase(actor("general"));
    if (message().id != "siege_lifted")
        headline(told, 45, "h_siege", {general});
    return told;
}

bool FactFinder::readSiege()
{
    static const std::map<std::string_view, std::string_view> kinds{{"siege_opens", ""},
                                                                    {"siege_begins", ""},
                                                                    {"battered", ""},
                                                                    {"blockaded", ""},
                                                                    {"siege_continues", ""},
                                                                    {"siege_stalls", ""},
                                                                    {"walls_shaken", "shaken"},
                                                                    {"breach_made", "breach"},
                                                                    {"victuals_short", "hungry_town"},
                                                                    {"summons_refused", "refused"},
                                                                    {"sally_succeeds", "sally_succeeds"},
                                                                    {"sally_fails", "sally_fails"},
                                                                    {"assault_repulsed", "repulsed"},
                                                                    {"assault_carried", "stormed"},
                                                                    {"yields", "yields"},
                                                                    {"yields_on_terms", "on_terms"},
                                                                    {"starved_out", "starved"},
                                                                    {"sacked", "sacked"},
                                                                    {"siege_lifted", "lifted"},
                                                                    {"garrison_counted", "garrison_wrong"},
                                                                    {"centre_taken", "given_up"},
                                                                    {"centre_lost", "given_up"}};
    const auto found = kinds.find(message().id);
    if (found == kinds.end())
        return false;
    const std::string_view kind = found->second;
    Episode &told = siege();
    const Argument general("general", m_besiegers[place()]);
    const auto has = [&](std::string_view other) { return std::ranges::count(told.facts, other, &Fact::kind) > 0; };
    if (kind == "given_up") {
        const bool ours = message().id == "centre_taken";
        headline(told, 70, ours ? "h_taken" : "h_fallen", {general});
        m_governors.erase(place());
        if (has("stormed") || has("yields") || has("on_terms") || has("starved"))
            return true;
    } else if (kind == "lifted") {
        told.headline.reset();
        told.weight = std::max(told.weight, greatMatter);
    } else if (kind == "breach") {
        std::erase_if(told.facts, [](const Fact &each) { return each.kind == "shaken"; });
    } else if (kind == "garrison_wrong"
               && 4 * std::abs(message().number("men") - message().number("estimate")) < message().number("estimate")) {
        return true;
    }
    if (!kind.empty() && (!has(kind) || kind == "repulsed"))
        told.facts.push_back(fact(kind, {general}));
    return true;
}

bool FactFinder::readCountry()
{
    const std::string &id = message().id;
    const Actor general = actor("general");
    if (id == "declares_own" || id == "declares_enemy") {
        Episode &country = episode("country");
        m_governors.erase(place());
        country.facts.push_back(fact(id == "declares_own" ? "declares" : "defects", {{"general", m_commander}}));
        headline(country, 25, id == "declares_own" ? "h_declares" : "h_defects");
    } else if (id == "left_unheld" || id == "levy") {
        episode("country").facts.push_back(fact(id == "levy" ? "levy" : "unheld"));
    } else if (id == "rising") {
        keep(fact("rising", {{"place", LocationId(message().number("centre"))}, {"general", m_commander}}));
    } else if (id == "draft" || id == "own_draft") {
        keep(fact(id == "draft" ? "draft" : "own_draft", {{"other", general}}));
    } else if ((id == "wastage" || id == "wastage_unsupplied") && general.side == Side::Own
               && 25 * message().number("men") > before().ownMen()) {
        keep(fact(id == "wastage" ? "sickness" : "hunger"));
    } else if (id == "weather" && text("weather") == "weather.foul") {
        keep(fact("foul"));
    } else if (id == "screen_heavy" || id == said::searchEmpty.id) {
        keep(fact(id == "screen_heavy" ? "ambush" : "searched"));
    } else if (id == said::note.id) {
        episode("note-" + std::to_string(m_notes++)).facts.push_back(fact({}));
    } else if (id == "new_year") {
        episode("ending").facts.push_back(fact("new_year"));
    } else if (id == said::campaignEnds.id) {
        static const std::map<std::string_view, std::string_view> kinds{{"end.capital_lost", "end_capital_lost"},
                                                                        {"end.armies_lost", "end_armies_lost"},
                                                                        {"end.hosts_destroyed", "end_hosts_destroyed"},
                                                                        {"end.peace", "end_peace"},
                                                                        {"verdict.win", "end_won"},
                                                                        {"verdict.draw", "end_drawn"},
                                                                        {"verdict.loss", "end_lost"}};
        const auto kind = kinds.find(text(kinds.contains(text("cause")) ? "cause" : "verdict"));
        if (kind == kinds.end())
            return true;
        headline(episode("ending"), 60, "h_end");
        std::vector<Fact> &facts = episode("ending").facts;
        facts.push_back(fact(kind->second, {{"general", m_commander}}));
        for (const bool gained : {true, false}) {
            Fact change{gained ? "gained" : "forfeited", Message("", {{"general", m_commander}})};
            for (const CentreId centre : after().centreIds())
                if ((after().centre(centre).owner == Owner::Player) == gained
                    && (after().site(centre).owner == Owner::Player) != gained)
                    change.values.values.emplace_back(Argument("places", after().site(centre).name));
            if (change.values.find("places"))
                facts.push_back(change);
        }
        const auto won = std::ranges::count_if(
            after().battles, [](const PastBattle &battle) { return winnerOf(battle.outcome) == Side::Own; });
        facts.push_back({after().battles.empty() ? "cost" : "reckoning",
                         Message("", {{"battles", countOf(after().battles)},
                                      {"won", static_cast<int>(won)},
                                      {"men", after().ledger.lost - after().ledger.menBy(Fate::Rejoined)}})});
    } else {
        return false;
    }
    return true;
}

bool FactFinder::readPeople()
{
    const std::string &id = message().id;
    const Actor officer = actor("officer");
    if (id == "event" || id == "event_outcome") {
        Episode &event = episode("event");
        event.facts.push_back(fact({}));
        headline(event, 20, {});
    } else if (id == "governs") {
        m_governors[place()] = officer.name;
    } else if (id == "has_bent" && officer == m_commander && m_month == 0 && m_characters.insert(officer).second) {
        episode("opening").facts.push_back(fact("character"));
    } else if (id == "shows_bent" && m_characters.size() < 4
               && after().hosts.end()
                      != std::ranges::find_if(
                          after().hosts,
                          [&](const Host &host) { return !host.destroyed && host.general.id == officer.officer; })
               && m_characters.insert(officer).second) {
        episode(m_encounter == subjectOf(officer) ? m_encounter : "people").facts.push_back(fact("character"));
    } else if (id == "event_wound") {
        m_missed.insert(officer);
    } else if (id == "exchanged" || id == "ransomed" || id == "officer_mends") {
        if (id == "officer_mends" ? m_missed.erase(officer) > 0 : m_named.contains(officer))
            episode("people").facts.push_back(fact(id == "exchanged"  ? "exchanged"
                                                   : id == "ransomed" ? "ransomed"
                                                                      : "mends"));
    } else if (id == "seasoned" || id == "diluted") {
        std::vector<Fact> &facts = episode("people").facts;
        const std::string_view kind = id == "seasoned" ? "seasoned" : "diluted";
        const auto same = std::ranges::find(facts, kind, &Fact::kind);
        std::vector<Value> &values = (same == facts.end() ? facts.emplace_back(fact(kind)) : *same).values.values;
        if (std::ranges::count(values, "regiments", &Value::name) < 2)
            values.emplace_back(Argument("regiments", text("regiment")));
    } else {
        return false;
    }
    return true;
}

void FactFinder::finish()
{
    tellSkirmishing();
    for (Episode &each : m_episodes)
        if (each.headline && each.headline->kind == "h_facing" && &each == &episode(each.subject) && !m_meeting
            && (after().battles.empty() || after().battles.back().month < m_month) && m_month < after().monthsPlayed
            && std::ranges::none_of(
                each.facts, [](const Fact &told) { return told.kind == "breaks_off" || told.kind == "slips_away"; }))
            each.facts.push_back({"no_battle", {}, each.headline->entry});

    const auto isOfTheGone = [&](const Fact &each) { return m_gone.contains(m_cast.named(each.values, "general")); };
    std::erase_if(m_marches, [&](const auto &march) { return isOfTheGone(march.second); });
    std::erase_if(m_routine, isOfTheGone);

    // A march that led to nothing, by the player's generals first.
    std::vector<Fact> marches;
    std::vector<std::pair<Actor, Fact>> untold(m_marches.begin(), m_marches.end());
    std::ranges::stable_sort(untold, {}, [](const auto &march) { return march.first.name; });
    for (const auto &[general, march] : untold) {
        if (const auto host =
                std::ranges::find(m_episodes.rbegin(), m_episodes.rend(), subjectOf(general), &Episode::subject);
            host != m_episodes.rend() && !host->facts.empty() && host->facts.back().entry < march.entry)
            host->facts.push_back(march);
        else if (host == m_episodes.rend())
            marches.insert(general.side == Side::Own ? marches.begin() : marches.end(), march);
    }
    Episode &moves = episode("marches", 10);
    if (!marches.empty() && marches.front().kind == "marches")
        moves.headline = Fact{"h_march", marches.front().values, marches.front().entry};
    moves.facts.insert(moves.facts.begin(), marches.begin(), marches.end());

    std::erase_if(m_routine, [&](const Fact &each) {
        return each.kind == "makes_for"
               && std::ranges::count(m_episodes, "siege-" + std::to_string(each.values.number("place")),
                                     &Episode::subject)
                      > 0;
    });
    // The busier the month, the less room for routine.
    int told = 0;
    for (const Episode &each : m_episodes)
        told += countOf(each.facts);
    constexpr std::array<std::string_view, 9> order{"hunger",   "rising", "makes_for", "draft",   "ambush",
                                                    "searched", "foul",   "own_draft", "sickness"};
    std::ranges::stable_sort(m_routine, {}, [&](const Fact &each) { return std::ranges::find(order, each.kind); });
    m_routine.resize(std::min(countOf(m_routine), told > 10 ? 1 : told > 4 ? 2 : 3));
    std::ranges::stable_sort(m_routine, {}, &Fact::entry);
    std::ranges::copy(m_routine, std::back_inserter(moves.facts));

    const auto army = std::ranges::find_if(after().forces, &Force::isArmy);
    if (told == 0 && army != after().forces.end() && m_month < after().monthsPlayed) {
        moves.facts.insert(moves.facts.begin(),
                           {"idle", Message("", {{"place", army->location}, {"general", army->general}})});
    }
}

} // namespace scoutmaster
