#include "core/campaign/month/victory.h"
#include "core/campaign/hiding.h"
#include "core/campaign/hosts.h"
#include "core/campaign/month/waiting.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

bool suesForPeace(const Step &step)
{
    const Board &board = step.board;
    if (board.rival || board.hosts.empty() || !std::ranges::all_of(board.hosts, &Host::destroyed))
        return false;
    Prompt prompt{.kind = PromptKind::Resolve, .side = Side::Enemy};
    for (const Resolve choice : allOf<Resolve>())
        prompt.options.push_back(option::resolve(choice));
    const Resolve resolve = option::resolve.of(step.umpire.choose(prompt));
    if (resolve == Resolve::Peace && board.victoryPoints() < board.scenario->victory.pointsToWin) {
        step.umpire.say(said::enemyHoldsOut, {.target = board.scenario->victory.pointsToWin});
        return false;
    }
    step.umpire.say(said::enemyResolve, {.resolve = resolve});
    if (resolve == Resolve::NewHost)
        bringOnHost(step.board, step.umpire, true);
    return resolve == Resolve::Peace;
}

void closeBoard(const Step &step, Ending ending)
{
    for (Host &host : step.board.hosts) {
        if (host.hiding)
            regainTouch(step.board, host);
        // The sealed dice are opened now, so in another year he must think again.
        if (step.board.amendments().hisMindIsSealed)
            host.objective = {};
    }
    step.board.ending = ending;
    step.board.monthsPlayed = step.board.month + 1;
    step.board.phase = Phase::MonthEnd;
    step.state.agenda.clear();
    if (!step.board.scenario->isCampaign())
        return;
    step.umpire.say(said::campaignEnds,
                    {.verdict = ending.verdict, .cause = ending.cause, .score = step.board.victoryPoints()});
    if (ending.verdict != Verdict::Draw)
        step.umpire.say(said::standing, {.standing = standingOf(step.board)});
}

Ending turned(Ending ending)
{
    using enum EndCause;
    ending.verdict = static_cast<Verdict>(static_cast<int>(Verdict::Loss) - static_cast<int>(ending.verdict));
    for (const auto &[one, other] : {std::pair{CapitalLost, CapitalTaken}, {ArmiesLost, HostsDestroyed}})
        ending.cause = ending.cause == one ? other : ending.cause == other ? one : ending.cause;
    return ending;
}

void endCampaign(const Step &step, Ending ending)
{
    Board &board = step.board;
    if (!board.rival) {
        closeBoard(step, ending);
        return;
    }
    if (board.general() == Side::Enemy) {
        ending = turned(ending);
        step.state.turnTo(Side::Own);
    }
    closeBoard(step, ending);
    ending.decisive = standingOf(board) == Standing::DecisiveWin || standingOf(board) == Standing::DecisiveLoss;
    onHisSide(board, [&] { closeBoard(step, turned(ending)); });
}

Verdict verdictOn(const Board &board)
{
    const auto hasWon = [](const Board &each) { return each.victoryPoints() >= each.scenario->victory.pointsToWin; };
    if (board.rival && board.scenario->victory.enemyToWin > 0)
        return hasWon(board) == hasWon(*board.rival) ? Verdict::Draw : hasWon(board) ? Verdict::Win : Verdict::Loss;
    return hasWon(board)                                                   ? Verdict::Win
           : board.victoryPoints() >= board.scenario->victory.pointsToDraw ? Verdict::Draw
                                                                           : Verdict::Loss;
}

/// Of those that were this owner's at the start, and are so no longer.
bool hasLostCapital(const Board &board, Owner owner)
{
    for (std::size_t i = 0; i < board.centres.size(); ++i)
        if (const CentreSite &site = board.scenario->centres[i];
            site.owner == owner && board.centres[i].owner != owner && isFatalToLose(board, site))
            return true;
    return false;
}

bool hasBeatenTheDice(const Board &board)
{
    return !board.scenario->general && !anyHostLeft(board) && std::ranges::all_of(board.hosts, &Host::destroyed)
           && (board.scenario->objectives() == 0 || board.victoryPoints() >= board.scenario->victory.pointsToWin);
}

bool hasNoArmy(const Board &board)
{
    return std::ranges::none_of(board.forces, &Force::isArmy) && board.toCome.empty();
}

} // namespace

int pointsToWinDecisively(const Board &board)
{
    int all = 0;
    int notHis = 0;
    for (const CentreId id : board.centreIds()) {
        all += board.pointsFor(id);
        notHis += board.site(id).owner == Owner::Enemy ? 0 : board.pointsFor(id);
    }
    const int toWin = board.scenario->victory.pointsToWin;
    return std::clamp(std::max(toWin + board.rules->value(TableId::Verdicts, "decisive_win"), notHis + 1), toWin,
                      std::max(toWin, all));
}

bool isFatalToLose(const Board &board, const CentreSite &site)
{
    const Scenario &scenario = *board.scenario;
    const bool isFirstSides = site.owner == ownerFor(board.general());
    // Where an invader has objectives, a capital is only one of them.
    const bool secondHasNone = scenario.general && scenario.objectives() == 0;
    return site.kind == CentreKind::Capital && site.owner != Owner::Neutral && (isFirstSides || secondHasNone);
}

int pointsToLoseDecisively(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    return scenario.objectives() > 0
               ? (scenario.objectives() - 1) / 2
               : scenario.victory.pointsToDraw - board.rules->value(TableId::Verdicts, "decisive_loss");
}

Standing standingOf(const Board &board)
{
    const auto [verdict, cause, decisive] = *board.ending;
    const bool sudden = cause != EndCause::Points && cause != EndCause::Objectives;
    if (verdict == Verdict::Draw)
        return Standing::Draw;
    if (board.general() == Side::Enemy)
        return verdict == Verdict::Win ? (decisive ? Standing::DecisiveWin : Standing::NarrowWin)
                                       : (decisive ? Standing::DecisiveLoss : Standing::NarrowLoss);
    if (verdict == Verdict::Loss)
        return sudden || board.victoryPoints() <= pointsToLoseDecisively(board) ? Standing::DecisiveLoss
                                                                                : Standing::NarrowLoss;
    const auto isBeaten = [&](const Host &host) {
        return host.destroyed || lastWinnerAgainst(board, host) == Side::Own;
    };
    const bool ample = cause == EndCause::Objectives ? std::ranges::all_of(board.hosts, isBeaten)
                                                     : board.victoryPoints() >= pointsToWinDecisively(board);
    return sudden || ample ? Standing::DecisiveWin : Standing::NarrowWin;
}

void victory(const Step &step)
{
    Board &board = step.board;
    const Scenario &scenario = *board.scenario;
    if (board.month + 1 >= scenario.calendar.months) {
        if (board.rival)
            showRival(board);
        endCampaign(step, {verdictOn(board), scenario.objectives() > 0 ? EndCause::Objectives : EndCause::Points});
        return;
    }
    if (suesForPeace(step)) {
        endCampaign(step, {Verdict::Win, EndCause::Peace});
        return;
    }
    board.monthsPlayed = board.month + 1;
    forEachGeneral(board, [&] {
        step.umpire.say(board.scenario->objectives() > 0 ? said::monthEndsObjectives : said::monthEnds,
                        {.month = MonthIndex{board.month},
                         .score = board.victoryPoints(),
                         .target = board.scenario->victory.pointsToWin});
    });
    step.state.next({{TaskKind::NextMonth}});
}

void nextMonth(const Step &step)
{
    const bool byPost = step.umpire.awaitsPost();
    forEachGeneral(step.board, [&] {
        if (byPost || !timePasses(step.board, step.umpire))
            step.umpire.ask(
                {.kind = byPost ? PromptKind::Post : PromptKind::NextMonth,
                 .question = Message(byPost ? "post" : "next_month",
                                     {{"month", MonthIndex{byPost ? step.board.monthsPlayed : step.board.month}}}),
                 .options = {{Verb::Done}}});
    });
    step.state.next({{TaskKind::BeginMonth}});
}

void checkSuddenEnd(const Step &step)
{
    const Board &board = step.board;
    if (board.ending)
        return;
    if (!board.scenario->isCampaign() && !board.battles.empty()) {
        const std::optional<Side> winner = winnerOf(board.battles.front().outcome);
        endCampaign(step, {!winner               ? Verdict::Draw
                           : winner == Side::Own ? Verdict::Win
                                                 : Verdict::Loss,
                           EndCause::Battle});
        return;
    }
    if (hasLostCapital(board, Owner::Player))
        endCampaign(step, {Verdict::Loss, EndCause::CapitalLost});
    else if (hasNoArmy(board))
        endCampaign(step, {Verdict::Loss, EndCause::ArmiesLost});
    else if (board.rival && hasLostCapital(board, Owner::Enemy))
        endCampaign(step, {Verdict::Win, EndCause::CapitalTaken});
    else if (board.rival ? hasNoArmy(*board.rival) : hasBeatenTheDice(board))
        endCampaign(step, {Verdict::Win, EndCause::HostsDestroyed});
}

} // namespace scoutmaster
