// What the table of contents comes to: which steps, orders and amendments a game has.
#include "core/campaign/month/victory.h"
#include "core/campaign/rival.h"
#include "core/campaign/rulebook/rulebook.h"

namespace scoutmaster {

#define STEP(id, function, ...) void function(const Step &step);
#define ORDER(id, word, may, give, games)                                                                              \
    bool may(const Board &board, const Column &column);                                                                \
    void give(const Step &step, Column &column);
#define UPKEEP(function, games) void function(Board &board, Umpire &umpire);
#define AMENDS(function, games) void function(Amendments &rules);
#include "core/contents.h"

namespace {

#define GAMES(name, test)                                                                                              \
    bool name(const Board &board)                                                                                      \
    {                                                                                                                  \
        [[maybe_unused]] const Scenario &scenario = *board.scenario;                                                   \
        return test;                                                                                                   \
    }
#include "core/contents.h"

using Games = bool (*)(const Board &);

struct StepListing {
    void (*run)(const Step &);
    When when;
    Games games;
};
constexpr std::array stepListings{
#define STEP(id, function, word, when, games) StepListing{function, When::when, games},
#include "core/contents.h"
};

struct OrderListing {
    bool allows(const Board &board, const Column &column) const { return games(board) && may(board, column); }

    Verb verb;
    bool (*may)(const Board &, const Column &);
    void (*give)(const Step &, Column &);
    Games games;
};
constexpr std::array orderListings{
#define ORDER(id, word, may, give, games) OrderListing{Verb::id, may, give, games},
#include "core/contents.h"
};

std::vector<Task> tasksAt(When when, const Board &board, const Task &about)
{
    std::vector<Task> tasks;
    for (std::size_t i = 0; i < stepListings.size(); ++i)
        if (stepListings[i].when == when && stepListings[i].games(board))
            tasks.emplace_back(about).kind = static_cast<TaskKind>(i);
    return tasks;
}

const OrderListing &listingOf(Verb order)
{
    return *std::ranges::find(orderListings, order, &OrderListing::verb);
}

void keepUp(Board &board, Umpire &umpire)
{
#define UPKEEP(function, games)                                                                                        \
    if (games(board))                                                                                                  \
        function(board, umpire);
#include "core/contents.h"
}

} // namespace

Amendments Board::amendments() const
{
    Amendments amended;
#define AMENDS(function, games)                                                                                        \
    if (games(*this))                                                                                                  \
        function(amended);
#include "core/contents.h"
    return amended;
}

When whenOf(TaskKind kind)
{
    return stepListings[static_cast<std::size_t>(kind)].when;
}

void Step::schedule(When when, const Task &about) const
{
    state.next(tasksAt(when, board, about));
}

void Step::scheduleForBoth(When when) const
{
    // The second general's go ahead of the first's, among which are those that settle the moment for both.
    schedule(when);
    if (!board.rival)
        return;
    // Only the board that is uppermost knows that it has a rival.
    swapBoards(board);
    schedule(when);
    swapBoards(board);
}

void Step::scheduleMonth() const
{
    for (int moment = static_cast<int>(When::Verdict); moment >= 0; --moment)
        scheduleForBoth(static_cast<When>(moment));
}

void Step::afterSiege(Side side, CentreId centre) const
{
    if (board.rival)
        state.next({{.kind = TaskKind::Keys, .centre = centre}}, board.rival->general());
    schedule(When::AfterSiege, {.side = side, .centre = centre});
}

void Step::passToHim(TaskKind kind) const
{
    Task his{.kind = kind, .side = opposite(task.side)};
    if (const Host *host = board.host(task.host)) {
        const ForceId army = board.fieldArmyAt(host->location)->id;
        onHisSide(board, [&] { his.host = hostFor(board, army)->id; });
        his.force = host->counterpart;
    }
    state.next({his}, board.rival->general());
}

std::vector<Option> ordersFor(const Board &board, const Column &column)
{
    std::vector<Option> options;
    for (const OrderListing &order : orderListings)
        if (order.allows(board, column))
            options.push_back({order.verb, column.forceId()});
    return options;
}

bool mayOrder(const Board &board, const Column &column, Verb order)
{
    return listingOf(order).allows(board, column);
}

void carryOut(const Step &step, Column &column, Verb order)
{
    listingOf(order).give(step, column);
}

void runStep(State &state, Umpire &umpire)
{
    const Task task = std::move(state.agenda.front());
    state.agenda.erase(state.agenda.begin());
    state.turnTo(task.general);
    const Step step{state, state.board, *state.board.rules, umpire, task};
    // Before as well as after, since a game may be taken up from any board.
    keepUp(state.board, umpire);
    stepListings[static_cast<std::size_t>(task.kind)].run(step);
    keepUp(state.board, umpire);
    checkSuddenEnd(step);
}

} // namespace scoutmaster
