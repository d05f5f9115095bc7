// After a battle: the lightly hurt come back, prisoners change sides, and the news goes round.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/rival.h"
#include "core/campaign/strength.h"

namespace scoutmaster {

void countTheCost(const Step &step)
{
    Board &board = step.board;
    if (board.battles.empty())
        return;
    const PastBattle &battle = board.battles.back();
    const std::optional<Side> winner = winnerOf(battle.outcome);
    const auto value = [&](std::string_view row) { return step.rules.value(TableId::Aftermath, row); };
    const PerSide<Column *> armies{board.force(step.task.force), board.host(step.task.host)};
    for (const Side side : bothSides) {
        Column *army = armies[side];
        if (!army || isRivals(board, *army))
            continue;
        if (const int men = countHurt(*army, battle.regiments[side],
                                      value(winner == opposite(side) ? "loser_hurt" : "winner_hurt")))
            step.umpire.say(said::hurt, {.general = army->general, .men = men});
        army->monthsToMend = value("months_to_rejoin");
    }
    if (!winner || (board.rival && winner != Side::Own))
        return;
    const int prisoners = percentOf(menLost(battle.regiments[opposite(*winner)]), value("prisoners"));
    if (Column *victor = armies[*winner]; victor && prisoners > 0) {
        step.umpire.say(said::prisonersEnlist, {.general = victor->general, .men = prisoners});
        reinforce(board, *victor, prisoners, Fate::Prisoners);
    }
    swayCountry(board, step.umpire, *winner, battle.place, value("news_reach"), value("news"), ControlCause::News);
}

void rejoining(const Step &step)
{
    for (Column *army : step.board.armies())
        if (army->monthsToMend > 0 && supplyOf(step.board, *army).isSupplied())
            if (const int men = takeBackHurt(step.board, *army))
                step.umpire.say(said::hurtRejoin, {.general = army->general, .men = men});
}

} // namespace scoutmaster
