// The facts of two armies in contact, their battle, and what came of it.
#include "core/campaign/saidlist.h"
#include "ui/pages/prose/facts.h"

#include <algorithm>

namespace scoutmaster {

namespace {

constexpr int mostTurnsTold = 3;
constexpr int mostFatesTold = 2;
constexpr int weightOfABattle = 100;

const Regiment *regimentCalled(const Regiments &regiments, const std::string &name)
{
    const auto found = std::ranges::find(regiments, name, &Regiment::name);
    return found == regiments.end() ? nullptr : &*found;
}

/// A turn of the battle as it is to be told, now that it is known whose regiments they were. None if it cannot be told
/// for sure.
std::optional<Fact> turnOf(const PastBattle &battle, const Rules &rules, const Cast &cast, Fact turn)
{
    const Value *name = turn.values.find("regiment");
    if (!name)
        return turn;
    const Regiment *own = regimentCalled(battle.regiments.own, name->text);
    const Regiment *his = regimentCalled(battle.regiments.enemy, name->text);
    if (!own == !his)
        return std::nullopt;
    // Without the chapter of the story, a colonel is only a name on the roster.
    const bool led = own && !own->colonel.empty() && (!cast.hasPeople() || cast.colonelWith(own->id));
    if (turn.kind == "his_breaks") {
        const TroopType type = (own ? own : his)->troops.type;
        if (classOf(rules, type) == TroopClass::Train || has(rules, type, TroopTrait::Light))
            return std::nullopt;
        const Value *why = turn.values.find("why");
        turn.kind = own                                 ? (led ? "own_breaks" : "own_breaks_unled")
                    : why && why->text == "shock.flank" ? "his_flanked"
                                                        : "his_breaks";
    } else if (!led) {
        return std::nullopt;
    }
    if (led)
        turn.values.values.emplace_back(Argument("officer", own->colonel));
    return turn;
}

} // namespace

Fact FactFinder::ofEncounter(std::string_view kind, Arguments more) const
{
    Fact made = fact(kind, more);
    const Message sides("", {{"general", m_generals.own}, {"other", m_generals.enemy}, {"place", m_field}});
    made.values.values.insert(made.values.values.begin(), sides.values.begin(), sides.values.end());
    return made;
}

Episode &FactFinder::encounter()
{
    const std::string key = subjectOf(m_generals.enemy);
    Episode &told = resume(key);
    m_encounter = key;
    if (message().id != said::contact.id && told.facts.empty())
        told.facts.push_back(ofEncounter("still_facing"));
    if (told.weight < 40) {
        told.weight = 40;
        told.headline = ofEncounter("h_facing");
    }
    m_aftermath = key;
    return told;
}

void FactFinder::tellSkirmishing()
{
    if (const std::optional<Fact> told = std::exchange(m_skirmishing, std::nullopt);
        told && m_edge != 0 && !m_encounter.empty())
        episode(m_encounter).facts.emplace_back(*told).kind = m_edge > 0 ? "skirmish_won" : "skirmish_lost";
    m_edge = 0;
}

bool FactFinder::readContact()
{
    const std::string &id = message().id;
    const Actor general = actor("general");
    if (id == said::contact.id) {
        tellSkirmishing();
        m_generals = {general, actor("other")};
        m_field = place();
        const bool moved =
            m_marches.contains(m_lastMover) && m_marches.at(m_lastMover).values.number("place") == m_field.value;
        Episode &told = encounter();
        told.facts.emplace_back(ofEncounter(!moved                   ? "facing"
                                            : m_lastMover == general ? "sought"
                                                                     : "came_on"))
            .beginsParagraph = told.weight >= weightOfABattle;
        m_marches.erase(m_generals.own);
        m_marches.erase(m_generals.enemy);
    } else if (id == "round_begins") {
        if (general != m_generals.enemy) {
            tellSkirmishing();
            for (const Host &host : before().hosts)
                if (const Force *army = before().fieldArmyAt(host.location);
                    army && !host.destroyed && host.general.id == general.officer) {
                    m_generals = {m_cast.general(army->general.id), general};
                    m_field = host.location;
                }
        }
        encounter();
    } else {
        return !m_encounter.empty() && readRound();
    }
    return true;
}

bool FactFinder::readRound()
{
    const std::string &id = message().id;
    if (id == "skirmish_won" || id == "skirmish_lost" || id == "table_skirmish_won" || id == "table_skirmish_lost") {
        m_edge += id.ends_with("won") ? 1 : -1;
    } else if ((id == said::estimateMoves.id || id == said::estimateHolds.id) && actor("general") == m_generals.enemy) {
        m_skirmishing = ofEncounter({}, {{"estimate", message().number("after")}});
    } else if (id == "falls_on_unawares" || id == "quarters_beaten_up") {
        encounter().facts.push_back(fact(id == "quarters_beaten_up" ? "beaten_up" : "unawares"));
    } else if (id == "digs_in") {
        if (std::ranges::count(encounter().facts, "digs_in", &Fact::kind) == 0)
            encounter().facts.push_back(fact("digs_in"));
    } else if (id == "breaks_off") {
        tellSkirmishing();
        encounter().facts.push_back(fact("breaks_off"));
    } else {
        return false;
    }
    return true;
}

bool FactFinder::readBattle()
{
    const std::string &id = message().id;
    if (id == said::meeting.id) {
        encounter();
        tellSkirmishing();
        m_meeting = fact(text("own") == "posture.marching"     ? "was_caught"
                         : text("enemy") == "posture.marching" ? "caught_him"
                                                               : "drawn_up");
        m_turns.clear();
    } else if (id == said::battleResult.id && m_battles < countOf(after().battles)) {
        tellBattle();
        m_meeting.reset();
    } else if (!m_meeting) {
        return false;
    } else if (id == "regiment_breaks") {
        m_turns.push_back(ofEncounter("his_breaks"));
    } else if (id == "pursues" || id == "held_in_hand") {
        if (const Value *other = message().find("other"); other && other->kind == ValueKind::Text)
            m_turns.push_back(fact(id == "pursues" ? "rode_off" : "rode_down"));
    } else if (id == "flankers" || id == "corps_breaks") {
        m_turns.push_back(fact(id == "flankers" ? "flankers" : "wing_breaks"));
    } else {
        return id != said::note.id;
    }
    return true;
}

void FactFinder::tellBattle()
{
    const PastBattle &battle = after().battles[m_battles++];
    m_generals = {m_cast.commander(battle, Side::Own), m_cast.commander(battle, Side::Enemy)};
    m_field = battle.place;
    Episode &told = encounter();
    const int estimate = battle.believed.estimate;
    const int men = menIn(battle.regiments.enemy);
    told.facts
        .emplace_back(ofEncounter(m_meeting ? m_meeting->kind : "drawn_up", {{"own", menIn(battle.regiments.own)}}))
        .beginsParagraph = true;
    told.facts.push_back(ofEncounter(6 * std::abs(men - estimate) < estimate ? "as_thought"
                                     : men > estimate                        ? "stronger"
                                                                             : "weaker",
                                     {{"men", men}, {"estimate", estimate}}));

    // The first of each kind is the one that turned the day.
    std::set<std::string_view> families;
    for (const Fact &each : m_turns) {
        const std::optional<Fact> turn = turnOf(battle, *after().rules, m_cast, each);
        const auto names = [&](const Fact &charge) {
            return charge.kind.starts_with("rode") && each.kind == "his_breaks" && each.values.find("regiment")
                   && charge.values.find("other")->text == each.values.find("regiment")->text
                   && turnOf(battle, *after().rules, m_cast, charge);
        };
        const bool wingsDecide = winnerOf(battle.outcome) && !battle.encounter;
        if (turn && std::ranges::none_of(m_turns, names) && (turn->kind != "wing_breaks" || wingsDecide)
            && (countOf(families) < mostTurnsTold || turn->kind == "flankers")
            && families.insert(turn->kind.substr(0, turn->kind.find('_'))).second)
            told.facts.push_back(*turn);
    }
    const std::optional<Side> winner = winnerOf(battle.outcome);
    told.facts.push_back(ofEncounter(!winner                                       ? "draw"
                                     : battle.outcome == BattleOutcome::EnemyBroke ? "enemy_broke"
                                     : battle.outcome == BattleOutcome::OwnBroke   ? "own_broke"
                                     : winner == Side::Own                         ? "enemy_withdrew"
                                                                                   : "own_withdrew"));
    const int weight = weightOfABattle + menLost(battle.regiments.own) + menLost(battle.regiments.enemy);
    if (weight < told.weight)
        return;
    told.weight = weight;
    told.headline = ofEncounter(!winner ? "h_drawn" : winner == Side::Own ? "h_won" : "h_lost");
}

bool FactFinder::readAftermath()
{
    const std::string &id = message().id;
    const Actor general = actor("general");
    const bool own = text("side") == "side.own";
    std::string_view kind;
    if (id == "officer_wounded" || id == "officer_taken" || id == "officer_killed") {
        if (id != "officer_wounded")
            m_gone.insert(actor("officer"));
        const int fate = id == "officer_wounded" ? 0 : id == "officer_taken" ? 1 : 2;
        constexpr std::array<std::array<std::string_view, 3>, 3> kinds{
            {{"general_wounded", "general_taken", "general_killed"},
             {"own_wounded", "own_taken", "own_killed"},
             {"", "his_taken", "his_killed"}}};
        kind = text("rank") == "rank.governor" ? "governor_taken"
                                               : kinds.at(text("rank") == "rank.general" ? 0
                                                          : own                          ? 1
                                                                                         : 2)
                                                     .at(fate);
    } else if (id == "succeeds") {
        kind = "succeeds";
        for (Actor *holder : {&m_commander, &m_generals.own, &m_generals.enemy})
            if (*holder == actor("other"))
                *holder = actor("officer");
        for (auto &[besieged, besieger] : m_besiegers)
            if (besieger == actor("other"))
                besieger = actor("officer");
    } else {
        static const std::map<std::string_view, std::string_view> kinds{{"colours_taken", "colours_taken"},
                                                                        {"colours_lost", "colours_lost"},
                                                                        {"promoted", "promoted"},
                                                                        {"falls_back", "falls_back"},
                                                                        {"slips_away", "slips_away"},
                                                                        {"host_destroyed", "host_destroyed"},
                                                                        {"army_destroyed", "army_destroyed"},
                                                                        {"army_surrenders", "surrenders"}};
        const auto found = kinds.find(id);
        if (found == kinds.end())
            return false;
        kind = id == "promoted" && !own ? "" : found->second;
    }
    if (kind == "falls_back")
        m_marches.erase(general);
    if (kind == "slips_away")
        tellSkirmishing();

    Episode &told = episode(m_aftermath.empty() ? "marches" : m_aftermath, 10);
    const auto isLesserFate = [](std::string_view each) {
        return each == "own_wounded" || each == "his_taken" || each == "his_killed" || each.starts_with("colours");
    };
    const bool enough = std::ranges::count(told.facts, kind, &Fact::kind) > 0
                        || std::ranges::count_if(told.facts, isLesserFate, &Fact::kind) >= mostFatesTold;
    if (kind.empty() || (isLesserFate(kind) && enough))
        return true;
    if (kind == "own_wounded")
        m_missed.insert(actor("officer"));
    if (kind.ends_with("taken"))
        m_named.insert(actor("officer"));
    told.facts.push_back(kind == "host_destroyed" ? fact(kind, {{"other", general}}) : fact(kind));
    return true;
}

} // namespace scoutmaster
