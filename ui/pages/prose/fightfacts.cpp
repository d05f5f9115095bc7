// The facts of two armies in contact, their battle, and what came of it.
#include "ui/pages/prose/facts.h"

#include "core/contact/meeting.h"
#include "core/post/saidlist.h"

#include <algorithm>

namespace scoutmaster {

namespace {

constexpr int mostTurnsTold = 3;
constexpr int mostFatesTold = 2;
constexpr int weightOfABattle = 100;

const Regiment *regimentCalled(const Regiments &regiments, std::string_view name)
{
    const auto found = std::ranges::find(regiments, name, &Regiment::name);
    return found == regiments.end() ? nullptr : &*found;
}

/// A turn of the battle as it is to be told, now that it is known whose regiments they were. None if it cannot be told
/// for sure.
std::optional<Fact> turnOf(const PastBattle &battle, const Rules &rules, const Cast &cast, Fact turn)
{
    const auto broke = turn.values.as(said::regimentBreaks);
    const auto rode = turn.values.as(said::pursues, said::heldInHand);
    if (!broke && !rode)
        return turn;
    const std::string_view name = (broke ? broke->regiment : rode->regiment).text;
    const Regiment *own = regimentCalled(battle.regiments.own, name);
    const Regiment *his = regimentCalled(battle.regiments.enemy, name);
    if (!own == !his)
        return std::nullopt;
    // Without the chapter of the story, a colonel is only a name on the roster.
    const bool led = own && !own->colonel.empty() && (!cast.hasPeople() || cast.colonelWith(own->id));
    if (broke) {
        const TroopType type = (own ? own : his)->troops.type;
        if (classOf(rules, type) == TroopClass::Train || has(rules, type, TroopTrait::Light))
            return std::nullopt;
        turn.kind = own                          ? (led ? "own_breaks" : "own_breaks_unled")
                    : broke->why == Shock::Flank ? "his_flanked"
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
    if (!is(said::contact) && told.facts.empty())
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
    if (is(said::contact)) {
        tellSkirmishing();
        m_generals = {m_general, m_other};
        m_field = m_place;
        const bool moved =
            m_marches.contains(m_lastMover) && m_marches.at(m_lastMover).values.read<Subjects>().place == m_field;
        Episode &told = encounter();
        told.facts.emplace_back(ofEncounter(!moved                     ? "facing"
                                            : m_lastMover == m_general ? "sought"
                                                                       : "came_on"))
            .beginsParagraph = told.weight >= weightOfABattle;
        m_marches.erase(m_generals.own);
        m_marches.erase(m_generals.enemy);
    } else if (is(said::roundBegins)) {
        if (m_general != m_generals.enemy) {
            tellSkirmishing();
            for (const Host &host : before().hosts)
                if (const Force *army = before().fieldArmyAt(host.location);
                    army && host.isOnMap() && host.general.id == m_general.officer) {
                    m_generals = {m_cast[army->general], m_general};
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
    if (is(said::skirmishWon, said::tableSkirmishWon)) {
        ++m_edge;
    } else if (is(said::skirmishLost, said::tableSkirmishLost)) {
        --m_edge;
    } else if (const auto estimate = message().as(said::estimateMoves, said::estimateHolds);
               estimate && m_general == m_generals.enemy) {
        m_skirmishing = ofEncounter({}, {{"estimate", estimate->after}});
    } else if (is(said::fallsOnUnawares, said::quartersBeatenUp)) {
        encounter().facts.push_back(fact(is(said::quartersBeatenUp) ? "beaten_up" : "unawares"));
    } else if (is(said::digsIn)) {
        if (std::ranges::count(encounter().facts, "digs_in", &Fact::kind) == 0)
            encounter().facts.push_back(fact("digs_in"));
    } else if (is(said::breaksOff)) {
        tellSkirmishing();
        encounter().facts.push_back(fact("breaks_off"));
    } else {
        return false;
    }
    return true;
}

bool FactFinder::readBattle()
{
    if (const auto met = message().as(said::meeting)) {
        encounter();
        tellSkirmishing();
        m_meeting = fact(met->own == Posture::Marching     ? "was_caught"
                         : met->enemy == Posture::Marching ? "caught_him"
                                                           : "drawn_up");
        m_turns.clear();
    } else if (m_cast.battle()) {
        tellBattle(*m_cast.battle());
        m_meeting.reset();
    } else if (!m_meeting) {
        return false;
    } else if (is(said::regimentBreaks)) {
        m_turns.push_back(ofEncounter("his_breaks"));
    } else if (is(said::pursues, said::heldInHand) && !m_other.name.empty()) {
        m_turns.push_back(fact(is(said::pursues) ? "rode_off" : "rode_down"));
    } else if (is(said::flankers, said::corpsBreaks)) {
        m_turns.push_back(fact(is(said::flankers) ? "flankers" : "wing_breaks"));
    }
    return !is(said::note, said::letter);
}

void FactFinder::tellBattle(const PastBattle &battle)
{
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
            const auto broke = each.values.as(said::regimentBreaks);
            const auto rode = charge.values.as(said::pursues, said::heldInHand);
            return broke && rode && rode->other.text == broke->regiment.text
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
    std::string_view kind;
    if (const auto fall = message().as(said::officerWounded, said::officerTaken, said::officerKilled)) {
        if (!is(said::officerWounded))
            m_gone.insert(m_officer);
        using Kinds = std::array<std::string_view, 3>;
        const Kinds kinds = fall->rank == Rank::General ? Kinds{"general_wounded", "general_taken", "general_killed"}
                            : fall->side == Side::Own   ? Kinds{"own_wounded", "own_taken", "own_killed"}
                                                        : Kinds{"", "his_taken", "his_killed"};
        kind = fall->rank == Rank::Governor ? "governor_taken"
                                            : kinds.at(is(said::officerWounded) ? 0
                                                       : is(said::officerTaken) ? 1
                                                                                : 2);
    } else if (is(said::succeeds)) {
        kind = "succeeds";
        for (const Side side : bothSides)
            if (m_generals[side] == m_other)
                m_generals[side] = m_officer;
    } else if (const auto post = message().as(said::promoted)) {
        kind = post->side == Side::Own ? "promoted" : "";
    } else if (const auto plain = kindAmong({{said::coloursTaken, "colours_taken"},
                                             {said::coloursLost, "colours_lost"},
                                             {said::fallsBack, "falls_back"},
                                             {said::slipsAway, "slips_away"},
                                             {said::fallsAway, "breaks_off"},
                                             {said::hostDestroyed, "host_destroyed"},
                                             {said::armyDestroyed, "army_destroyed"},
                                             {said::armySurrenders, "surrenders"}})) {
        kind = *plain;
    } else {
        return false;
    }
    if (is(said::fallsBack))
        m_marches.erase(m_general);
    if (is(said::slipsAway, said::fallsAway))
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
        m_missed.insert(m_officer);
    if (kind.ends_with("taken"))
        m_named.insert(m_officer);
    told.facts.push_back(is(said::hostDestroyed) ? fact(kind, {{"other", m_general}}) : fact(kind));
    return true;
}

} // namespace scoutmaster
