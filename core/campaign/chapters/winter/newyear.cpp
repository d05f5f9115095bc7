#include "core/campaign/chapters/winter/newyear.h"

#include "core/base/limits.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/winter/saidlist.h"
#include "core/campaign/hosts.h"

namespace scoutmaster {

namespace {

constexpr int monthsInYear = 12;
constexpr int newObjectives = 2;

/// He who has won is asked for more, and he who has not is asked for the same.
void raiseTheStakes(const Board &board, Sequel &sequel)
{
    const Scenario &scenario = *board.scenario;
    sequel.pointsToWin = scenario.victory.pointsToWin;
    sequel.pointsToDraw = scenario.victory.pointsToDraw;
    std::vector<CentreId> unheld = board.centreIds();
    std::erase_if(unheld, [&](CentreId id) { return board.centre(id).owner == Owner::Player; });
    if (board.victoryPoints() < scenario.victory.pointsToWin)
        return;
    if (scenario.objectives() == 0) {
        sequel.pointsToWin = board.victoryPoints() + (unheld.empty() ? 0 : 1);
        sequel.pointsToDraw = sequel.pointsToWin - 1;
        return;
    }
    std::ranges::stable_sort(unheld, std::greater{}, [&](CentreId id) { return board.pointsFor(id); });
    std::copy_n(unheld.begin(), std::min(newObjectives, countOf(unheld)), std::back_inserter(sequel.objectives));
}

/// Each host of the scenario's own list is raised again, unless it is in being or still to come.
void makeGoodHisLosses(const Board &board, Sequel &sequel)
{
    const int all = countOf(board.scenario->hosts);
    const int listed = all - countOf(sequel.raisedAgain);
    const std::vector<const Host *> come = hostsFromTheList(board);
    std::vector<bool> lost(all, true);
    for (int i = 0; i < all; ++i)
        if (i >= countOf(come) || isInBeing(board, *come[i]))
            lost[i < listed ? i : sequel.raisedAgain[i - listed].value] = false;
    for (int i = 0; i < listed && listed + countOf(sequel.raisedAgain) < limits::forces; ++i)
        if (lost[i])
            sequel.raisedAgain.emplace_back(i);
}

} // namespace

bool mayGoIntoNewYear(const Board &board)
{
    return board.ending && board.scenario->isCampaign() && !board.scenario->general
           && board.ending->cause != EndCause::CapitalLost && board.ending->cause != EndCause::ArmiesLost
           && board.scenario->calendar.months + monthsInYear <= limits::months
           && countOf(board.scenario->hosts) < limits::forces;
}

void newYear(const Step &step)
{
    Board &board = step.board;
    if (!mayGoIntoNewYear(board))
        return;
    Sequel sequel = board.scenario->sequel.value_or(Sequel());
    if (!board.scenario->sequel)
        sequel.firstMonths = board.scenario->calendar.months;
    sequel.months = board.scenario->calendar.months + monthsInYear;
    raiseTheStakes(board, sequel);
    makeGoodHisLosses(board, sequel);
    board.scenario = withSequel(board.scenario, sequel);
    step.state.knownScenario.reset();
    board.ending.reset();
    board.levyRaised = false;
    step.umpire.say(said::newYear,
                    {.month = MonthIndex{sequel.months - 1}, .target = board.scenario->victory.pointsToWin});
    step.state.next({{TaskKind::BeginMonth}});
}

} // namespace scoutmaster
