// The orders of every game. Each has a test of whether it may be given, and a function that carries it out.
#include "core/campaign/agenda/step.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

std::vector<Option> regimentsWithMen(const Column &army)
{
    std::vector<Option> options;
    for (int i = 0; i < countOf(army.regiments); ++i)
        if (army.regiments[i].men > 0)
            options.push_back(option::regiment(i));
    return options;
}

/// An army must keep some men.
int mostScoutsFrom(const Board &board, const Force &army)
{
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    const std::vector<int> fit = squadronsFitToScout(board, army);
    int menFit = 0;
    for (const int position : fit)
        menFit += detachments[position].men;
    return std::min(mostScoutSquadrons, countOf(fit) - (menFit == army.men() ? 1 : 0));
}

} // namespace

bool maySearchInPlace(const Board &board, const Column &column)
{
    return column.asForce() && !column.sheltering && !column.halted && !board.stacksNextTo(column.location).empty();
}

void searchInPlace(const Step &step, Column &column)
{
    step.state.next({{TaskKind::Search, column.forceId()}});
}

bool mayRejoin(const Board &board, const Column &column)
{
    return !column.isArmy() && board.fieldArmyAt(column.location);
}

void rejoinArmy(const Step &step, Column &column)
{
    join(step.board, step.umpire, step.board.fieldArmyAt(column.location)->id, column.forceId());
}

bool maySally(const Board & /*board*/, const Column &column)
{
    return column.isArmy() && column.sheltering && !column.halted;
}

void sally(const Step &step, Column &column)
{
    column.sheltering = false;
    step.umpire.say(said::sallies, {.general = column.general, .place = column.location});
    if (Host *host = step.board.hostAt(column.location))
        makeContact(step.board, step.umpire, *host, Range::Close);
}

bool maySendScouts(const Board &board, const Column &column)
{
    return column.asForce() && column.isFieldArmy() && mostScoutsFrom(board, *column.asForce()) > 0;
}

void sendScouts(const Step &step, Column &column)
{
    Board &board = step.board;
    Umpire &umpire = step.umpire;
    const Force &army = *column.asForce();
    Prompt prompt{.kind = PromptKind::Detach,
                  .question = Message("detach", {{"general", army.general}}),
                  .fewest = 0,
                  .most = mostScoutsFrom(board, army),
                  .force = army.id};
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    for (const int position : squadronsFitToScout(board, army))
        offerDetachment(prompt, detachments, position);
    std::vector<Detachment> squadrons;
    for (const Option &pick : umpire.ask(prompt).picks)
        squadrons.push_back(detachments[option::squadron.of(pick)]);
    if (squadrons.empty())
        return;
    umpire.tell(Side::Own, said::scoutsSent,
                {.general = army.general, .squadrons = countOf(squadrons), .place = army.location});
    detachScouts(board, army.id, squadrons);
}

bool maySplit(const Board &board, const Column &column)
{
    return column.asForce() && column.isFieldArmy() && !board.spareGenerals.empty() && !board.inContact(column)
           && regimentsWithMen(column).size() > 1;
}

void splitInTwo(const Step &step, Column &column)
{
    Board &board = step.board;
    Umpire &umpire = step.umpire;
    const Force &army = *column.asForce();
    const std::vector<Option> regiments = regimentsWithMen(army);
    const General &general = board.spareGenerals.front();
    Prompt prompt{.kind = PromptKind::Split,
                  .question = Message("split", {{"general", general}, {"ability", general.ability}}),
                  .options = regiments,
                  .fewest = 0,
                  .most = countOf(regiments) - 1,
                  .force = army.id};
    for (const Option &offered : regiments)
        prompt.nameItem(offered.verb, offered.item, {army.regiments[offered.item].id.value});
    const Answer answer = umpire.ask(prompt);
    if (answer.picks.empty())
        return;
    std::vector<int> positions(answer.picks.size());
    std::ranges::transform(answer.picks, positions.begin(), &Option::item);
    const Force &wing = *board.force(splitArmy(board, army.id, positions));
    umpire.say(said::armySplits, {.general = wing.general, .men = wing.men(), .place = wing.location});
}

bool mayTakeShelter(const Board &board, const Column &column)
{
    return mayShelter(board, column);
}

void shelter(const Step &step, Column &column)
{
    takeShelter(step.board, step.umpire, *column.asForce());
}

} // namespace scoutmaster
