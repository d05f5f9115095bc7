#include "core/opponent/cunning/guesses.h"

#include "core/base/arithmetic.h"
#include "core/base/umpire/givendice.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/generals/raising.h"
#include "core/campaign/forces.h"
#include "core/campaign/hiding.h"
#include "core/campaign/rival.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/whereabouts.h"
#include "core/opponent/cunning/valuation.h"

namespace scoutmaster {

namespace {

/// The other general is taken to be wrong by up to so many per cent.
constexpr int hisError = 15;

void leaveOutTheStory(Board &board)
{
    std::vector<Chapter> chapters = board.scenario->chapters;
    std::erase(chapters, Chapter::Story);
    board.scenario = withChapters(board.scenario, chapters);
    board.story.reset();
}

/// Every view counts its references, and threads that share one count wait for each other.
template <class T>
void countApart(std::shared_ptr<T> &shared)
{
    T *const object = shared.get();
    shared = {std::make_shared<std::shared_ptr<T>>(std::move(shared)), object};
}

/// Three dice, scaled so that four throws in five fall within the band.
int drawStrength(const StrengthBand &band, Generator &generator)
{
    int total = 0;
    for (int die = 0; die < 3; ++die)
        total += generator.roll(20);
    return std::max(menInFigure, band.low + rounded(std::int64_t{band.high - band.low} * (2 * total - 37), 52));
}

/// He knows of every battle and siege, and has some notion of every army.
void tellHimOfMine(Board &mine, Generator &generator)
{
    Board &his = *mine.rival;
    for (const Force &army : mine.forces)
        if (army.isArmy())
            makeKnown(mine, army, army.regiments,
                      percentOf(army.men(), 99 - hisError + generator.roll(2 * hisError + 1)));
    for (const PastBattle &battle : mine.battles)
        his.battles.add({.month = battle.month,
                         .place = battle.place,
                         .host = HostId(0),
                         .outcome = turned(battle.outcome),
                         .believed = {},
                         .regiments = {},
                         .field = {}});
    showRival(mine);
    for (const CentreId id : mine.centreIds()) {
        if (mine.centre(id).guarded) {
            Regiments &guard = his.centre(id).garrison = {his.scenario->armies.front().regiments.front()};
            guard.front().men = menOfAGuard(mine, id);
        }
        if (Siege *siege = his.siegeOf(id); siege && siege->byWeeks && siege->besieger == Side::Own) {
            Estimate &garrison = siege->garrison.emplace();
            garrison.datum = std::max(1, garrisonOf(mine, id));
            garrison.batches = {{1, garrison.datum}};
        }
    }
}

/// The steps by which an army of the other side is nearer to the place than the largest on this board.
int startFor(LocationId place, const Column &army, const Board &board)
{
    const std::vector<int> steps = stepsFrom(board.map(), {place});
    return board.forces.empty() ? 0 : steps[largestArmy(board).location.index()] - steps[army.location.index()];
}

/// Often he is taken to do as his staff advise. But he may see a siege through, or make a dash for the capital, and the
/// better his start for it, the likelier that is. Nobody walks away from a capital.
Scheme guessHisScheme(const Board &his, const Board &mine, Generator &generator)
{
    const int die = generator.roll(6);
    const LocationId capital = capitalOf(mine);
    Scheme scheme;
    for (const Force &army : his.forces) {
        const CentreId there = his.centreAt(army.location);
        if (capital && (army.location == capital || die <= std::clamp(1 + startFor(capital, army, mine) / 2, 1, 4)))
            scheme.push_back({army.general.id, Aim::Besiege, capital});
        else if (die <= 4 && there && his.besiegerOf(there) == Side::Own)
            scheme.push_back({army.general.id, Aim::Besiege, army.location});
    }
    return scheme;
}

/// What is left of the month, from this general's orders on.
void scheduleFromOrders(State &state)
{
    const Side general = state.board.general();
    const bool wentFirst = state.board.first == Side::Own;
    state.turnTo(Side::Own);
    GivenDiceUmpire none({});
    const Task nothing;
    Step{state, state.board, *state.board.rules, none, nothing}.scheduleMonth();
    std::erase_if(state.agenda, [](const Task &task) { return whenOf(task.kind) <= When::Turns; });
    state.turnTo(general);
    if (wentFirst && state.board.rival)
        state.next({{TaskKind::OwnTurn}}, opposite(general));
    else if (wentFirst)
        state.next({{TaskKind::EnemyTurn}});
    state.next({{TaskKind::Orders}, {TaskKind::EndOrders}, {TaskKind::OwnContacts}});
}

} // namespace

Guesses::Guesses(const Board &known) : m_known(known)
{
    leaveOutTheStory(m_known);
    m_known.waiting.reset();
    m_known.feints.clear();
    if (!known.scenario->general)
        return;
    State opening = openingOfGenerals(known.scenario->campaign, known.rules, 0);
    m_his = known.general() == Side::Own ? std::move(opening.board.rival) : Box(std::move(opening.board));
    m_his->rival = {};
    m_his->toCome = armiesExpected(*m_his, known);
    leaveOutTheStory(*m_his);
    for (const Host &host : known.hosts)
        m_strengths.push_back(host.destroyed ? StrengthBand() : likelyStrength(*known.rules, host.intelligence()));
}

void Guesses::raiseHisArmies(Board &mine, Generator &generator) const
{
    Board &his = *(mine.rival = m_his);
    countApart(his.scenario);
    countApart(his.rules);
    for (Host &host : mine.hosts) {
        if (host.destroyed)
            continue;
        std::erase_if(his.spareGenerals, [&](const General &spare) { return spare.name == host.general.name; });
        Force &army = raiseForce(his, ForceKind::Army, commission(his, host.general),
                                 host.hiding ? host.hiding->truePlace : host.location);
        army.regiments = sizedTo(host.regiments, drawStrength(m_strengths[host.id.index()], generator));
        for (Regiment &regiment : army.regiments)
            regiment.establishment = regiment.men;
        army.sheltering = host.sheltering;
        army.wintering = host.wintering;
        host.counterpart = army.id;
    }
}

State Guesses::draw(Generator generator) const
{
    State state;
    Board &board = state.board = m_known;
    guessHidingPlaces(board, generator);
    for (Host &host : board.hosts)
        host.objective.centre = std::exchange(host.marchingOn, {});
    if (m_his) {
        raiseHisArmies(board, generator);
        tellHimOfMine(board, generator);
        board.rival->scheme = guessHisScheme(*board.rival, board, generator);
    }
    countApart(board.scenario);
    countApart(board.rules);
    if (board.phase == Phase::OwnTurn)
        scheduleFromOrders(state);
    else
        state.next({{TaskKind::BeginMonth}}, Side::Own);
    return state;
}

} // namespace scoutmaster
