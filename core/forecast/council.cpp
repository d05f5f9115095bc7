#include "core/forecast/council.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/hiding.h"
#include "core/campaign/hosts.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"

#include <cmath>
#include <mutex>

namespace scoutmaster {
namespace {

constexpr std::uint64_t councilSeed = 0xc0'11c1'10fa'a121;

State trialState(const View &view, int trial)
{
    State state;
    state.board = view.board;
    state.agenda = view.agenda;
    // Every option meets the same dice, so that they differ by less chance.
    state.generator = Generator::seeded(councilSeed, trial);
    guessHidingPlaces(state.board, state.generator);
    for (Host &each : state.board.hosts)
        each.objective.centre = std::exchange(each.marchingOn, {});
    return state;
}

/// This work for a week, and then whatever the staff advise, until the siege or the next month ends.
Prospect trySiege(const View &view, const Prompt &prompt, const Option &option, int trial)
{
    State state = trialState(view, trial);
    const CentreId id = prompt.centre;
    const Siege &before = *view.board.siegeOf(id);
    const auto siege = [&]() -> const Siege & { return state.board.sieges[&before - view.board.sieges.data()]; };
    TrialUmpire umpire(
        state,
        [&](const View &now, const Prompt &asked) {
            if (asked.kind == PromptKind::Siege && asked.centre == id && siege().weeks.size() == before.weeks.size()
                && asked.offers(option))
                return asked.answer({option});
            return asked.kind == PromptKind::Orders ? asked.plainAnswer() : staffAdvice(now, asked).answer;
        },
        Orders::Unlisted);
    state.next({{.kind = TaskKind::SiegeWeek, .centre = id}});
    while (!state.agenda.empty() && !siege().end && state.board.monthsPlayed < view.board.month + 2)
        runStep(state, umpire);
    const bool taken = siege().tookThePlace();
    return {.option = option,
            .trials = 1,
            .battles = 1,
            .victories = taken ? 1 : 0,
            .menLost = {state.board.ledger.lost - view.board.ledger.lost, siege().lost.enemy - before.lost.enemy},
            .weeks = taken ? countOf(siege().weeks) - countOf(before.weeks) : 0};
}

Prospect tryOut(const View &view, const Prompt &prompt, const Option &option, int trial)
{
    if (prompt.kind == PromptKind::Siege)
        return trySiege(view, prompt, option, trial);
    State state = trialState(view, trial);
    TrialUmpire umpire(state, keepingTo(option, view.board.month), Orders::Unlisted);
    Board &board = state.board;
    const Host &host = *view.board.host(prompt.host);
    if (view.meeting) {
        Engagement &engagement = state.engagement.emplace(*view.meeting);
        // What is sealed is rolled afresh, as it was on the day.
        if (engagement.regiments.enemy.empty() && board.scenario->isCampaign())
            engagement.regiments.enemy = rollHostOnTheDay(board, umpire, host, Roller::Sealed);
        state.next({{TaskKind::HowToFight}});
    } else {
        state.next({{.kind = prompt.kind == PromptKind::FallOn   ? TaskKind::FallOn
                             : prompt.kind == PromptKind::Relief ? TaskKind::Relief
                                                                 : TaskKind::ChooseManoeuvres,
                     .host = host.id}});
    }

    const int horizon = view.board.month + (option.verb == Verb::WaitAMonth ? 3 : 2);
    const auto goesOn = [&] {
        const Host *opponent = board.host(host.id);
        return !state.agenda.empty() && opponent && opponent->contact && board.monthsPlayed < horizon
               && (board.battles.size() == view.board.battles.size() || board.battles.back().host != host.id);
    };
    while (goesOn())
        runStep(state, umpire);

    Prospect result{option, 1};
    result.menLost = {board.ledger.lost - view.board.ledger.lost, board.hosts[host.id.index()].tally - host.tally};
    if (board.battles.size() > view.board.battles.size() && board.battles.back().host == host.id) {
        const PastBattle &battle = board.battles.back();
        result.battles = 1;
        result.victories = winnerOf(battle.outcome) == Side::Own ? 1 : 0;
        result.draws = winnerOf(battle.outcome) ? 0 : 1;
        result.menLost.enemy = battle.believed.tally - host.tally + menLost(battle.regiments.enemy);
    }
    if (const CentreId id = centreWithinReach(board, host.location))
        result.control = board.centre(id).balance - view.board.centre(id).balance;
    return result;
}

void addTo(Prospect &sum, const Prospect &more)
{
    sum.trials += more.trials;
    sum.battles += more.battles;
    sum.victories += more.victories;
    sum.draws += more.draws;
    sum.control += more.control;
    sum.weeks += more.weeks;
    for (const Side side : bothSides)
        sum.menLost[side] += more.menLost[side];
}

} // namespace

double Share::value() const
{
    return sample == 0 ? 0 : static_cast<double>(count) / sample;
}

double Share::error() const
{
    constexpr double z = 1.96;
    return z * std::sqrt(count * (1 - value()) + z * z / 4) / (sample + z * z);
}

int Prospect::meanLoss(Side side) const
{
    return rounded(menLost[side], std::max(1, trials), menInFigure);
}

double Prospect::meanControl() const
{
    return static_cast<double>(control) / std::max(1, trials);
}

Player keepingTo(const Option &option, int month)
{
    return [option, month](const View &view, const Prompt &prompt) {
        const bool waits = option.verb == Verb::WaitAMonth && view.board.month == month;
        const Option manoeuvre =
            option.verb == Verb::Manoeuvre ? option : option::manoeuvre(waits ? Manoeuvre::Hold : Manoeuvre::Close);
        if (prompt.kind != PromptKind::Manoeuvre && prompt.kind != PromptKind::Orders
            && prompt.kind != PromptKind::FallOn && !prompt.offers(option))
            return staffAdvice(view, prompt).answer;
        for (const Option &wanted : {option, manoeuvre})
            if (prompt.offers(wanted))
                return prompt.answer({wanted});
        return prompt.plainAnswer();
    };
}

bool fightsNow(const Option &option)
{
    return option.verb == Verb::FallOn || option == option::manoeuvre(Manoeuvre::Close);
}

bool councilSits(const Prompt &prompt)
{
    return prompt.kind == PromptKind::Manoeuvre || prompt.kind == PromptKind::HowToFight
           || prompt.kind == PromptKind::FallOn || prompt.kind == PromptKind::Siege
           || prompt.kind == PromptKind::Relief;
}

std::vector<Prospect> holdCouncil(const View &view, const Prompt &prompt, int trials, const Workers &workers,
                                  const std::function<void(const std::vector<Prospect> &)> &progress)
{
    std::vector<Prospect> prospects;
    for (const Option &option : prompt.options)
        if (prompt.kind == PromptKind::Siege
                ? !option::siegeWork.detailOf(option) && option::siegeWork.of(option) != SiegeWork::Raise
                : prompt.kind != PromptKind::HowToFight || option.verb == Verb::HandOver)
            prospects.push_back({option});
    const Board &board = view.board;
    if ((prompt.kind == PromptKind::Manoeuvre || prompt.kind == PromptKind::FallOn) && board.scenario->has(Chapter::War)
        && board.month + 1 < board.scenario->calendar.months)
        prospects.push_back({{Verb::WaitAMonth}});
    const std::vector<Prospect> untried = prospects;

    std::mutex counting;
    runTrials(trials, workers, [&](int trial) {
        std::vector<Prospect> results = untried;
        for (Prospect &result : results)
            if (!workers.stop.stop_requested())
                result = tryOut(view, prompt, result.option, trial);

        const std::scoped_lock lock(counting);
        for (std::size_t i = 0; i < results.size(); ++i)
            addTo(prospects[i], results[i]);
        if (progress)
            progress(prospects);
    });
    return prospects;
}

} // namespace scoutmaster
