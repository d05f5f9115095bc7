#include "ui/pages/prose/facts.h"

#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/post/saidlist.h"

#include <algorithm>

namespace scoutmaster {

namespace {

/// Episodes from this weight up keep their order in time.
constexpr int greatMatter = 30;

} // namespace

FactFinder::FactFinder(Journal journal, Boards boards)
    : m_journal(std::move(journal)),
      m_boards(std::move(boards)),
      m_cast(*m_boards.back())
{
}

std::optional<std::string_view>
FactFinder::kindAmong(std::initializer_list<std::pair<Saying, std::string_view>> kinds) const
{
    for (const auto &[saying, kind] : kinds)
        if (is(saying))
            return kind;
    return std::nullopt;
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
        const auto [general, other, officer, place] = message().read<Subjects>();
        m_general = m_cast[general];
        m_other = m_cast[other];
        m_officer = m_cast[officer];
        m_place = place;
        for (const auto read :
             {&FactFinder::readBattle, &FactFinder::readFog, &FactFinder::readMarch, &FactFinder::readContact,
              &FactFinder::readAftermath, &FactFinder::readSiege, &FactFinder::readCountry, &FactFinder::readPeople})
            if ((this->*read)())
                break;
    }
    finish();
    std::erase_if(m_episodes, [](const Episode &each) { return each.facts.empty(); });
    const auto rank = [](const Episode &each) {
        return each.subject == "opening"                                                           ? 0
               : each.subject == "ending"                                                          ? 4
               : each.subject.starts_with("note")                                                  ? 3
               : each.weight >= greatMatter || each.subject == "event" || each.subject == "coming" ? 1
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
    m_scoutsFoe.reset();
    if (m_month > 0)
        return;

    const Scenario &scenario = *before().scenario;
    std::vector<Fact> &facts = episode("opening").facts;
    facts.push_back({"opening", Message("", {{"month", MonthIndex{0}},
                                             {"general", m_cast.commanderInChief()},
                                             {"place", before().forces.front().location},
                                             {"men", before().ownMen()}})});
    // A sequel has changed the date and the objectives since.
    const Sequel sequel =
        scenario.sequel.value_or(Sequel{.objectives = {}, .raisedAgain = {}, .firstMonths = scenario.calendar.months});
    Message aim("", {{"month", MonthIndex{sequel.firstMonths - 1}}});
    for (const CentreId id : before().centreIds())
        if (before().site(id).objective && std::ranges::count(sequel.objectives, id) == 0)
            aim.values.emplace_back(Argument("places", before().site(id).name));
    if (!scenario.general) {
        facts.push_back({aim.find("places") ? "aim_invade" : "aim_defend", aim});
        return;
    }
    const Host &rival = before().hosts.front();
    aim.values.emplace_back(Argument("other", rival.general));
    facts.push_back({!aim.find("places") ? "aim_contest" : scenario.seeksObjectives() ? "aim_wrest" : "aim_deny", aim});
    facts.push_back(
        {"opposed", Message("", {{"other", rival.general}, {"place", rival.location}, {"men", rival.estimate()}})});
}

bool FactFinder::readFog()
{
    const Argument other("other", m_general);
    if (is(said::hostOnItsWay)) {
        Episode &news = m_episodes.emplace_back(Episode{"coming"});
        news.facts.push_back(fact("on_its_way"));
        headline(news, 15, "h_on_its_way");
    } else if (const auto how = kindAmong({{said::hostStrikes, "blow"}, {said::hostMustering, "found_early"}})) {
        m_arrival = fact(*how);
    } else if (is(said::touchLost, said::foundAgain, said::hostReappears)) {
        Episode &told = resume(subjectOf(m_general), greatMatter);
        told.facts.push_back(fact(is(said::touchLost)    ? "touch_lost"
                                  : is(said::foundAgain) ? "found_again"
                                                         : "reappears",
                                  {other}));
        headline(told, 38, is(said::touchLost) ? "h_touch_lost" : "h_found_again", {other});
    } else if (is(said::hisArmyComes, said::armyComes)) {
        const bool his = is(said::hisArmyComes);
        Episode &told = episode(his ? subjectOf(m_general) : "coming");
        told.facts.push_back(fact(his ? "his_army_comes" : "army_comes", {other}));
        headline(told, 50, his ? "h_his_army" : "h_army_comes", {other});
    } else if (is(said::hisWingParts, said::hisArmiesJoin)) {
        episode("marches", 10).facts.push_back(fact(is(said::hisWingParts) ? "his_wing" : "his_armies_join"));
    } else if (const auto unseen = message().as(said::armyUnseen); unseen && unseen->feints > 0) {
        keep(fact("feints"));
    } else if (is(said::falseTrail)) {
        resume(subjectOf(m_general), greatMatter).facts.push_back(fact("false_trail", {other}));
    } else if (is(said::raidersCleared, said::prisonersName)) {
        keep(fact(is(said::raidersCleared) ? "raiders_cleared" : "prisoners_name", {other}));
    } else {
        return false;
    }
    return true;
}

bool FactFinder::readMarch()
{
    const Argument other("other", m_general);
    if (is(said::marches, said::hostMarches)) {
        m_marches.insert_or_assign(m_general, fact(is(said::marches) ? "marches" : "host_marches", {other}));
        m_lastMover = m_general;
    } else if (is(said::hostRevealed)) {
        Episode &found = episode(subjectOf(m_general));
        const std::optional<Fact> arrival = std::exchange(m_arrival, std::nullopt);
        const bool strikes = arrival && arrival->kind == "blow";
        found.facts.push_back(fact(strikes ? "unlooked_for" : "found", {other}));
        if (arrival)
            found.facts.insert(found.facts.end() - (strikes ? 1 : 0), *arrival);
        headline(found, 50, strikes ? "h_blow" : "h_found", {other});
    } else if (is(said::scoutsAttacked)) {
        std::vector<Fact> &facts = resume(subjectOf(m_general)).facts;
        if (std::ranges::count(facts, "scouts_caught", &Fact::kind) == 0)
            facts.push_back(fact("scouts_caught", {other}));
        m_scoutsFoe = m_general;
    } else if (m_scoutsFoe && is(said::evadeClean, said::evadeCaught, said::skirmishDrawn)) {
        m_scoutsFoe.reset();
    } else if (m_scoutsFoe
               && is(said::skirmishWon, said::tableSkirmishWon, said::skirmishLost, said::tableSkirmishLost)) {
        resume(subjectOf(*m_scoutsFoe))
            .facts.push_back(fact(is(said::skirmishWon, said::tableSkirmishWon) ? "scouts_won" : "scouts_beaten",
                                  {{"other", *m_scoutsFoe}}));
        m_scoutsFoe.reset();
    } else if (is(said::marchesToRelieve)) {
        resume(subjectOf(m_general), greatMatter).facts.push_back(fact("relief", {other}));
    } else if (is(said::objectiveCentre)) {
        keep(fact("makes_for", {other}));
    } else if (is(said::hostGivesWay)) {
        m_aftermath = subjectOf(m_general);
        Episode &chase = resume(m_aftermath);
        if (const auto march = m_marches.extract(m_lastMover); march && m_lastMover.side == Side::Own)
            chase.facts.push_back(march.mapped());
        chase.facts.push_back(fact("gives_way", {other}));
        chase.weight = std::max(chase.weight, 35);
    } else if (const auto kind = kindAmong({{said::hostsJoin, "hosts_join"},
                                            {said::armySplits, "splits"},
                                            {said::armiesJoin, "armies_join"},
                                            {said::orderMisread, "misread"},
                                            {said::takesQuarters, "quarters"},
                                            {said::shelters, "shelters"},
                                            {said::scoutsLost, "scouts_lost"}})) {
        if (is(said::takesQuarters, said::shelters))
            m_marches.erase(m_general);
        episode("marches", 10).facts.push_back(fact(*kind));
    } else {
        return false;
    }
    return true;
}

bool FactFinder::readSiege()
{
    const bool opens = is(said::siegeOpens, said::siegeBegins);
    const bool storms = is(said::assaultCarried, said::assaultRepulsed);
    // clang-format off
    const auto kind = kindAmong({
        {said::wallsShaken, "shaken"}, {said::breachMade, "breach"}, {said::victualsShort, "hungry_town"},
        {said::summonsRefused, "refused"}, {said::sallySucceeds, "sally_succeeds"}, {said::sallyFails, "sally_fails"},
        {said::assaultRepulsed, "repulsed"}, {said::assaultCarried, "stormed"}, {said::yields, "yields"},
        {said::yieldsOnTerms, "on_terms"}, {said::starvedOut, "starved"}, {said::sacked, "sacked"},
        {said::siegeLifted, "lifted"}, {said::garrisonCounted, "garrison_wrong"},
        {said::centreTaken, "given_up"}, {said::centreLost, "given_up"}});
    // clang-format on
    if (!kind && !opens && !is(said::battered, said::blockaded, said::siegeContinues, said::siegeStalls))
        return false;

    m_aftermath = "siege-" + std::to_string(m_place.value);
    Episode &told = resume(m_aftermath);
    const Actor besieger = m_cast.besieger(m_place);
    const Argument general("general", besieger);
    if (const std::string governor = m_cast.governor(m_place); opens)
        told.facts.push_back(governor.empty() ? fact("siege_opens") : fact("siege_governed", {{"officer", governor}}));
    else if (told.facts.empty() && !is(said::siegeLifted) && !storms)
        told.facts.push_back(fact("siege_goes_on", {general}));
    if (opens || storms)
        m_marches.erase(m_general);
    if (is(said::siegeLifted)) {
        told.headline.reset();
        told.weight = std::max(told.weight, greatMatter);
    } else {
        headline(told, 45, "h_siege", {general});
    }

    const auto has = [&](std::string_view other) { return std::ranges::count(told.facts, other, &Fact::kind) > 0; };
    if (is(said::centreTaken, said::centreLost)) {
        headline(told, 70, is(said::centreTaken) ? "h_taken" : "h_fallen", {general});
        if (has("stormed") || has("yields") || has("on_terms") || has("starved"))
            return true;
    } else if (is(said::breachMade)) {
        std::erase_if(told.facts, [](const Fact &each) { return each.kind == "shaken"; });
    } else if (const auto count = message().as(said::garrisonCounted);
               count && 4 * std::abs(count->men - count->estimate) < count->estimate) {
        return true;
    }
    if (kind && (!has(*kind) || is(said::assaultRepulsed)))
        told.facts.push_back(fact(*kind, {general}));
    return true;
}

bool FactFinder::readCountry()
{
    const Argument commander("general", m_cast.commanderInChief());
    if (is(said::declaresOwn, said::declaresEnemy)) {
        const bool gained = is(said::declaresOwn);
        const CentreId centre = before().centreAt(m_place);
        const bool isCity = before().site(centre).kind != CentreKind::Town;
        Episode &country = episode(isCity ? "city-" + std::to_string(m_place.value) : "country");
        country.facts.push_back(fact(gained ? "declares" : "defects", {commander}));
        headline(country, isCity ? 55 : 25, gained ? "h_declares" : "h_defects");
        if (isCity) {
            const int leaning = before().centre(centre).balance * (gained ? 1 : -1);
            country.facts.push_back(fact(leaning > 0 ? "long_leaning" : "sudden_turn"));
            country.facts.push_back(fact(gained ? "city_gained" : "city_lost", {commander}));
        }
    } else if (is(said::leftUnheld, said::levy)) {
        episode("country").facts.push_back(fact(is(said::levy) ? "levy" : "unheld"));
    } else if (const auto rising = message().as(said::rising)) {
        keep(fact("rising", {{"place", rising->centre}, commander}));
    } else if (is(said::draft, said::ownDraft)) {
        keep(fact(is(said::draft) ? "draft" : "own_draft", {{"other", m_general}}));
    } else if (const auto wasted = message().as(said::wastage, said::wastageUnsupplied);
               wasted && m_general.side == Side::Own && 25 * wasted->men > before().ownMen()) {
        keep(fact(is(said::wastage) ? "sickness" : "hunger"));
    } else if (const auto sky = message().as(said::weather); sky && sky->weather == Weather::Foul) {
        keep(fact("foul"));
    } else if (is(said::screenHeavy, said::searchEmpty)) {
        keep(fact(is(said::screenHeavy) ? "ambush" : "searched"));
    } else if (is(said::note, said::letter)) {
        episode("note-" + std::to_string(m_notes++)).facts.push_back(fact({}));
    } else if (is(said::newYear)) {
        episode("ending").facts.push_back(fact("new_year"));
    } else if (const auto end = message().as(said::campaignEnds)) {
        headline(episode("ending"), 60, "h_end");
        std::vector<Fact> &facts = episode("ending").facts;
        facts.push_back(fact(end->cause == EndCause::CapitalLost      ? "end_capital_lost"
                             : end->cause == EndCause::CapitalTaken   ? "end_capital_taken"
                             : end->cause == EndCause::ArmiesLost     ? "end_armies_lost"
                             : end->cause == EndCause::HostsDestroyed ? "end_hosts_destroyed"
                             : end->cause == EndCause::Peace          ? "end_peace"
                             : end->verdict == Verdict::Win           ? "end_won"
                             : end->verdict == Verdict::Draw          ? "end_drawn"
                                                                      : "end_lost",
                             {commander}));
        for (const bool gained : {true, false}) {
            Fact change{gained ? "gained" : "forfeited", Message("", {commander})};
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
    const auto leadsAHost = [&](const Host &host) { return !host.destroyed && host.general.id == m_officer.officer; };
    if (is(said::event, said::eventOutcome)) {
        Episode &event = episode("event");
        event.facts.push_back(fact({}));
        headline(event, 20, {});
    } else if (is(said::hasBent) && m_officer == m_cast.commanderInChief() && m_month == 0
               && m_characters.insert(m_officer).second) {
        episode("opening").facts.push_back(fact("character"));
    } else if (is(said::showsBent) && m_characters.size() < 4 && std::ranges::any_of(after().hosts, leadsAHost)
               && m_characters.insert(m_officer).second) {
        episode(m_encounter == subjectOf(m_officer) ? m_encounter : "people").facts.push_back(fact("character"));
    } else if (is(said::eventWound)) {
        m_missed.insert(m_officer);
    } else if (is(said::officerMends) && m_missed.erase(m_officer) > 0) {
        episode("people").facts.push_back(fact("mends"));
    } else if (is(said::exchanged, said::ransomed) && m_named.contains(m_officer)) {
        episode("people").facts.push_back(fact(is(said::exchanged) ? "exchanged" : "ransomed"));
    } else if (const auto changed = message().as(said::seasoned, said::diluted)) {
        std::vector<Fact> &facts = episode("people").facts;
        const std::string_view kind = is(said::seasoned) ? "seasoned" : "diluted";
        const auto same = std::ranges::find(facts, kind, &Fact::kind);
        std::vector<Value> &values = (same == facts.end() ? facts.emplace_back(fact(kind)) : *same).values.values;
        if (std::ranges::count(values, "regiments", &Value::name) < 2)
            values.emplace_back(Argument("regiments", changed->regiment));
    } else {
        return false;
    }
    return true;
}

bool FactFinder::tellsOfSiege(LocationId place) const
{
    return std::ranges::count(m_episodes, "siege-" + std::to_string(place.value), &Episode::subject) > 0;
}

std::vector<Fact> FactFinder::marchesByCities() const
{
    std::vector<Fact> facts;
    for (const CentreId id : before().centreIds()) {
        const CentreSite &site = before().site(id);
        if (before().centre(id).owner != Owner::Player || tellsOfSiege(site.location)
            || (site.kind != CentreKind::Capital && site.kind != CentreKind::City))
            continue;
        const auto cameBy = [&](Mover mover) {
            return std::ranges::any_of(after().marches, [&](const March &march) {
                return march.mover == mover && !march.path.empty()
                       && std::find(march.path.begin() + 1, march.path.end(), site.location) != march.path.end();
            });
        };
        const Message city("", {{"place", site.location}});
        if (cameBy(Mover::Army) && !after().anyForceAt(site.location))
            facts.push_back({"passes", city});
        if (cameBy(Mover::Host))
            facts.push_back({"host_passes", city});
    }
    return facts;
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

    for (const Host &host : after().hosts)
        if (host.hiding && host.hiding->month < m_month && m_month < after().monthsPlayed)
            keep({"still_lost", Message("", {{"other", host.general}})});

    const auto isOfTheGone = [&](const Fact &each) {
        return m_gone.contains(m_cast[each.values.read<Subjects>().general]);
    };
    std::erase_if(m_marches, [&](const auto &march) { return isOfTheGone(march.second); });
    std::erase_if(m_routine, isOfTheGone);
    // Another general's march is heard of only when his turn ends, after the siege to which it led.
    if (before().scenario->general)
        std::erase_if(m_marches, [&](const auto &march) {
            return march.first.side == Side::Enemy && tellsOfSiege(march.second.values.template read<Subjects>().place);
        });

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
    std::ranges::copy(marchesByCities(), std::back_inserter(marches));
    moves.facts.insert(moves.facts.begin(), marches.begin(), marches.end());

    std::erase_if(m_routine, [&](const Fact &each) {
        return (each.kind == "makes_for" || each.kind == "prisoners_name")
               && tellsOfSiege(each.values.read<Subjects>().place);
    });
    // The busier the month, the less room for routine.
    int told = 0;
    for (const Episode &each : m_episodes)
        told += countOf(each.facts);
    constexpr std::array<std::string_view, 13> order{
        "still_lost", "hunger",   "rising", "raiders_cleared", "prisoners_name", "makes_for", "feints", "draft",
        "ambush",     "searched", "foul",   "own_draft",       "sickness"};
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
