// The weeks of a siege, for either side.

#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/fall.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/month/waiting.h"
#include "core/campaign/reports.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

void hearOfGarrison(const Board &board, Umpire &umpire, Siege &siege, int reports)
{
    if (!siege.garrison || reports == 0)
        return;
    addReports(
        board, *siege.garrison,
        {reports, rollReport(board, umpire, board.rival ? trueGarrison(board, siege.centre) : siege.garrison->datum)});
    umpire.tell(Side::Own, said::garrisonReported,
                {.place = placeOf(board, siege),
                 .men = siege.garrison->estimate(),
                 .reports = reportsIn(siege.garrison->batches)});
}

Siege &openSiege(const Step &step, Side side, CentreId id)
{
    Board &board = step.board;
    Siege siege;
    siege.centre = id;
    siege.besieger = side;
    siege.began = siege.month = board.month;
    siege.victuals = board.amendments().victualsLaidIn(board, *besiegersOf(board, siege), victualsOf(board, id));
    // A month is not long enough to mend a breach.
    for (const Siege &earlier : board.sieges)
        if (earlier.centre == id && earlier.month + 1 >= board.month)
            siege.damage = earlier.damage;
    if (playerGoverns(board, siege) || isRivals(board, id))
        siege.temper = Temper::Steady;
    step.umpire.say(
        said::siegeOpens,
        {.general = besiegersOf(board, siege)->general, .place = placeOf(board, siege), .weeks = siege.victuals});
    if (board.isFedBySea(id))
        step.umpire.say(said::fedBySea, {.place = placeOf(board, siege)});
    // The roll comes first: the player may be asked for it, and must never be shown a garrison without reports.
    if (side == Side::Own) {
        siege.garrison.emplace().datum = std::max(1, garrisonOf(board, id));
        hearOfGarrison(board, step.umpire, siege, step.rules.value(TableId::Siege, "first_reports"));
    }
    return board.sieges.emplace_back(std::move(siege));
}

Message weekQuestion(std::string_view id, const Board &board, const Siege &siege)
{
    return Message(id,
                   {{"place", placeOf(board, siege)}, {"week", countOf(siege.weeks) + 1}, {"weeks", siege.weeksLeft}});
}

SiegeWork besiegersChoice(const Step &step, Siege &siege)
{
    Board &board = step.board;
    // Only the player lets time pass.
    const bool mayWait = siege.besieger == Side::Own;
    if (mayWait)
        keepWaiting(board, step.umpire);
    if (mayWait && siege.carriesOn && !siege.weeks.empty() && mayDo(board, siege, siege.weeks.back()))
        return siege.weeks.back();

    Prompt prompt = promptFor(*besiegersOf(board, siege), PromptKind::Siege, weekQuestion("siege", board, siege));
    prompt.centre = siege.centre;
    for (const SiegeWork work : allOf<SiegeWork>()) {
        if (!mayDo(board, siege, work))
            continue;
        prompt.options.push_back(option::siegeWork(work));
        if (work == SiegeWork::Blockade || work == SiegeWork::Batter)
            prompt.options.push_back(option::siegeWork(work, true));
    }
    const Option chosen = step.umpire.choose(prompt);
    if (mayWait)
        siege.carriesOn = option::siegeWork.detailOf(chosen);
    if (mayWait && siege.carriesOn)
        beginWaiting(board);
    return option::siegeWork.of(chosen);
}

/// The enemy answers for a neutral town as well as his own.
Defence governorsChoice(const Step &step, Siege &siege, SiegeWork work)
{
    const bool players = playerGoverns(step.board, siege);
    if (players && siege.carriesOn)
        return Defence::HoldOut;
    Prompt prompt{.kind = PromptKind::Governor,
                  .side = players ? Side::Own : Side::Enemy,
                  .question = weekQuestion("governor", step.board, siege),
                  .options = {option::defend(Defence::HoldOut, true), option::defend(Defence::HoldOut),
                              option::defend(Defence::Sally), option::defend(Defence::Yield)},
                  .centre = siege.centre};
    // Nobody sallies while a parley or a storm is at his gates, unless the player orders it.
    if (!players && work != SiegeWork::Blockade && work != SiegeWork::Batter)
        std::erase(prompt.options, option::defend(Defence::Sally));
    const Option chosen = step.umpire.choose(prompt);
    if (players)
        siege.carriesOn = option::defend.detailOf(chosen);
    return option::defend.of(chosen);
}

/// Whether it spoils the week.
bool makeSally(const Step &step, Siege &siege)
{
    const bool succeeds = rollSally(step.board, step.umpire, siege);
    const int men = percentOf(menWithin(step.board, siege),
                              step.rules.value(TableId::Sally, succeeds ? "sally_kills" : "sally_loses"));
    step.umpire.say(succeeds ? said::sallySucceeds : said::sallyFails,
                    {.place = placeOf(step.board, siege), .men = men});
    (succeeds ? loseFromBesiegers : loseFromGarrison)(step.board, step.umpire, siege, men, Fate::Sally);
    hearOfGarrison(step.board, step.umpire, siege, step.rules.value(TableId::Sally, "sally_reports"));
    siege.carriesOn = siege.carriesOn && !succeeds;
    return succeeds;
}

void batter(const Step &step, Siege &siege)
{
    const Breach before = breachOf(step.board, siege);
    const int walls = wallsOf(step.board, siege.centre);
    const int damage = rollBattery(step.board, step.umpire, siege);
    siege.damage = std::min(walls, siege.damage + damage);
    const Breach after = breachOf(step.board, siege);
    step.umpire.say(after == Breach::Practicable ? said::breachMade
                    : after != before            ? said::wallsShaken
                                                 : said::battered,
                    {.place = placeOf(step.board, siege), .damage = siege.damage, .walls = walls});
    siege.carriesOn = siege.carriesOn && after != Breach::Practicable;
}

void eatVictuals(const Step &step, Siege &siege, int weeks, bool blockaded = true)
{
    if (step.board.isFedBySea(siege.centre)) {
        if (blockaded)
            step.umpire.say(said::fedBySea, {.place = placeOf(step.board, siege)});
        return;
    }
    const bool wasShort = isShortOfVictuals(step.board, siege);
    siege.victuals = std::max(0, siege.victuals - weeks);
    const bool runsShort = !wasShort && isShortOfVictuals(step.board, siege);
    if (blockaded || runsShort || siege.victuals == 0)
        step.umpire.say(siege.victuals == 0 ? said::starvedOut
                        : runsShort         ? said::victualsShort
                                            : said::blockaded,
                        {.place = placeOf(step.board, siege), .weeks = siege.victuals});
    if (runsShort && siege.besieger == Side::Enemy)
        siege.carriesOn = false;
    if (siege.victuals == 0)
        takePlace(step, siege, SiegeEnd::Starved);
}

/// The garrison eats whatever the besiegers have been doing. A blockade has its own roll for that.
void passTheWeek(const Step &step, Siege &siege)
{
    if (!siege.end && besiegersOf(step.board, siege))
        eatVictuals(step, siege, 1, false);
}

void blockade(const Step &step, Siege &siege)
{
    const Table &table = step.rules[TableId::Blockade];
    const TableRow &row = rollBlockade(step.rules, step.umpire);
    loseFromGarrison(step.board, step.umpire, siege,
                     percentOf(trueGarrison(step.board, siege.centre), table.cell(row, "deserters")), Fate::Wastage);
    eatVictuals(step, siege, table.cell(row, "victuals_eaten"));
    if (!siege.end)
        hearOfGarrison(step.board, step.umpire, siege, table.cell(row, "deserters_reports"));
}

void summon(const Step &step, Siege &siege, bool generous)
{
    Board &board = step.board;
    const bool known = siege.temper.has_value();
    const bool yields = rollSummons(step.rules, step.umpire, playerGoverns(board, siege) ? Roller::Own : Roller::Enemy,
                                    summonsModifiers(board, siege, generous), siege.temper);
    const LocationId place = placeOf(board, siege);
    step.umpire.say(!yields    ? said::summonsRefused
                    : generous ? said::yieldsOnTerms
                               : said::yields,
                    {.place = place, .general = besiegersOf(board, siege)->general, .weeks = countOf(siege.weeks)});
    if (yields) {
        takePlace(step, siege, generous ? SiegeEnd::OnTerms : SiegeEnd::Surrendered);
        return;
    }
    ++siege.refusals;
    if (!known)
        step.umpire.say(said::governorTemper, {.place = place, .temper = *siege.temper});
}

/// Those of the task's side at its centre, if they are free to press it.
Siege *siegeInHand(const Step &step)
{
    const LocationId place = step.task.centre ? step.board.site(step.task.centre).location : LocationId();
    Siege *siege = step.board.siegeWorksAt(place);
    return siege && siege->besieger == step.task.side && besiegersOf(step.board, *siege)
                   && !step.board.armyAt(opposite(siege->besieger), place)
               ? siege
               : nullptr;
}

struct StormResult {
    bool carried = false;
    int stormers = 0;
    int defenders = 0;
};

StormResult stormOnTable(const Step &step, const Siege &siege, int garrison)
{
    const Answer answer =
        step.umpire.ask({.kind = PromptKind::StormResult,
                         .question = Message("storm_result", {{"place", placeOf(step.board, siege)},
                                                              {"men", garrison},
                                                              {"breach", breachOf(step.board, siege)}}),
                         .options = {{Verb::Carried}, {Verb::Repulsed}},
                         .blanks = {{Message("stormers_lost", {{"side", siege.besieger}}), 0,
                                     besiegersOf(step.board, siege)->men() - 1},
                                    {Message("defenders_lost", {{"side", opposite(siege.besieger)}}), 0, garrison}},
                         .centre = siege.centre});
    return {answer.picks.front().verb == Verb::Carried, answer.numbers[0], answer.numbers[1]};
}

StormResult stormByDice(const Step &step, const Siege &siege, int garrison)
{
    const bool carried = rollStorm(step.board, step.umpire, siege, garrison);
    return {carried, costOfStorm(step.board, siege, garrison, carried),
            carried ? 0 : percentOf(garrison, step.rules.value(TableId::Storm, "defenders_lost"))};
}

/// When both sides have marched.
void lookToTheLines(const Step &step)
{
    Board &board = step.board;
    for (Siege &siege : board.sieges) {
        if (siege.end || isRivals(board, siege))
            continue;
        if (std::exchange(siege.month, board.month) != board.month)
            siege.weeksThisTurn = 0;
        if (menBefore(board, siege.besieger, siege.centre) <= garrisonOf(board, siege.centre))
            raiseSiege(board, step.umpire, siege);
        else if (siege.inTheLines > 0 && siege.weeksThisTurn == 0)
            if (const int weeks = board.shareOfMonth(step.rules.value(TableId::Siege, "lines_eat")); weeks > 0)
                eatVictuals(step, siege, weeks);
    }
}

} // namespace

void invest(const Step &step)
{
    Board &board = step.board;
    const CentreId id = step.task.centre;
    const Side side = step.task.side;
    if (!id || !mayInvest(board, side, id))
        return;
    Column &army = *board.armyAt(side, board.site(id).location);
    Siege *open = board.siegeWorksAt(army.location);
    Siege &siege = open ? *open : openSiege(step, side, id);
    if (std::exchange(siege.month, board.month) != board.month)
        siege.weeksThisTurn = 0;
    siege.weeksLeft = std::min(weeksInHand(board, army), weeksInTurn(board) - siege.weeksThisTurn);
    siege.inTheLines = 0;
    army.halted = true;
    if (side == Side::Own)
        board.centre(id).assaulted = true;
    step.state.next({{.kind = TaskKind::SiegeWeek, .side = side, .centre = id}});
}

/// A place that falls early in the turn leaves time for orders.
void carryOn(const Step &step)
{
    for (const Siege &siege : step.board.sieges) {
        if (!siege.end && siege.besieger == Side::Own && !step.board.centre(siege.centre).assaulted
            && mayInvest(step.board, Side::Own, siege.centre)) {
            step.state.next({{TaskKind::Orders}});
            step.schedule(When::OnInvesting, {.centre = siege.centre});
            return;
        }
    }
}

void pressSieges(const Step &step)
{
    for (const Siege &siege : step.board.sieges)
        if (!siege.end && siege.besieger == Side::Own && !step.board.centre(siege.centre).assaulted)
            step.schedule(When::OnInvesting, {.centre = siege.centre});
}

void siegeWeek(const Step &step)
{
    Siege *siege = siegeInHand(step);
    if (!siege || siege->weeksLeft <= 0)
        return;
    const LocationId place = placeOf(step.board, *siege);
    if (trueGarrison(step.board, siege->centre) == 0) {
        step.umpire.say(said::gatesOpened, {.place = place});
        takePlace(step, *siege, SiegeEnd::Surrendered);
        return;
    }
    const SiegeWork work = besiegersChoice(step, *siege);
    if (work == SiegeWork::Raise) {
        raiseSiege(step.board, step.umpire, *siege);
        if (siege->weeksThisTurn == 0)
            besiegersOf(step.board, *siege)->halted = false;
        return;
    }
    Defence defence{};
    const auto askGovernor = [&, id = siege->centre] {
        defence = governorsChoice(step, *step.board.siegeOf(id), work);
    };
    if (isRivals(step.board, siege->centre))
        onHisSide(step.board, askGovernor);
    else
        askGovernor();
    if (defence == Defence::Yield) {
        step.umpire.say(said::asksForTerms, {.place = place});
        takePlace(step, *siege, SiegeEnd::OnTerms);
        return;
    }

    siege->weeks.push_back(work);
    ++siege->weeksThisTurn;
    --siege->weeksLeft;
    step.state.next({step.task});
    if (defence == Defence::Sally && makeSally(step, *siege)) {
        passTheWeek(step, *siege);
    } else if (work == SiegeWork::Blockade) {
        blockade(step, *siege);
    } else if (work == SiegeWork::Storm) {
        step.state.next({{.kind = TaskKind::Storm, .side = siege->besieger, .centre = siege->centre}});
    } else {
        if (work == SiegeWork::Batter)
            batter(step, *siege);
        else
            summon(step, *siege, work == SiegeWork::OfferTerms);
        passTheWeek(step, *siege);
    }
}

void storm(const Step &step)
{
    Siege *siege = siegeInHand(step);
    if (!siege)
        return;
    Board &board = step.board;
    const LocationId place = placeOf(board, *siege);
    const int garrison = countGarrison(board, step.umpire, *siege);
    const General general = besiegersOf(board, *siege)->general;
    const Prompt how{.kind = PromptKind::HowToStorm,
                     .question = Message("how_to_storm", {{"general", general}, {"place", place}, {"men", garrison}}),
                     .options = {{Verb::RollIt}, {Verb::OnTable}},
                     .centre = siege->centre};
    const bool onTable =
        (siege->besieger == Side::Own || playerGoverns(board, *siege)) && step.umpire.choose(how).verb == Verb::OnTable;
    const StormResult result = (onTable ? stormOnTable : stormByDice)(step, *siege, garrison);
    step.umpire.say(result.carried ? said::assaultCarried : said::assaultRepulsed,
                    {.general = general, .place = place, .men = result.stormers});
    loseFromGarrison(board, step.umpire, *siege, result.defenders, Fate::Assault);
    loseFromBesiegers(board, step.umpire, *siege, result.stormers, Fate::Assault);
    if (result.carried && besiegersOf(board, *siege)) {
        takePlace(step, *siege, SiegeEnd::Stormed);
    } else {
        ++siege->refusals;
        siege->carriesOn = false;
        passTheWeek(step, *siege);
    }
}

void siegesGoOn(const Step &step)
{
    if (step.board.marchesLeftInMonth() == 1)
        return;
    lookToTheLines(step);
    for (Siege &siege : step.board.sieges)
        if (!siege.end && !isRivals(step.board, siege))
            siege.weeksThisTurn = 0;
    for (Centre &centre : step.board.centres)
        centre.assaulted = false;
}

void siegeLines(const Step &step)
{
    step.board.phase = Phase::MonthEnd;
    lookToTheLines(step);
}

} // namespace scoutmaster
