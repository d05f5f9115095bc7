#include "core/opponent/dice/reckoning.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"

namespace scoutmaster {

namespace {

int rollPerceivedOdds(const Rules &rules, Umpire &umpire, int estimate, int ownMen, bool atHome)
{
    int error = 0;
    for (int i = 0; i < (atHome ? 1 : 2); ++i) {
        Roll roll = umpire.roll("perception", Roller::Enemy, {2, 6});
        roll.modifiers.add("signed_roll", -7);
        error += roll.total();
        umpire.explain(roll, "misjudges", {{"sum", error}});
    }
    return std::clamp(ladderRung(estimate, ownMen) + error / rules.value(TableId::Manoeuvres, "points_a_rung"), -3, 3);
}

} // namespace

int rollHisOdds(const Board &board, Umpire &umpire, const Host &host, const Column &army)
{
    const int odds =
        rollPerceivedOdds(*board.rules, umpire, host.estimate(), army.men(), board.amendments().hostsJudgeOddsWell);
    const auto last = std::find_if(board.battles.rbegin(), board.battles.rend(), [&](const PastBattle &battle) {
        return board.story && battle.commanders[Side::Enemy] == host.general.id;
    });
    if (last == board.battles.rend() || !winnerOf(last->outcome))
        return odds;
    const int change = -signFor(*winnerOf(last->outcome)) * board.rules->value(TableId::Officers, "memory");
    umpire.say(said::remembers, {.general = host.general, .place = last->place, .change = change});
    return std::clamp(odds + change, -3, 3);
}

int weighArmy(const Board &board, Umpire &umpire, const Host &host, const Column &army)
{
    const int odds = rollHisOdds(board, umpire, host, army);
    umpire.say(said::hostWeighsArmy, {.general = host.general, .other = army.general, .rung = odds});
    return odds;
}

bool awaitsDrafts(const Board &board, const Host &host, const Column &army)
{
    return host.estimate() < army.men() && roomForDrafts(board, host) > 0 && mayMuster(board, host);
}

const Column *invaderNear(const Board &board, const Host &host)
{
    if (!board.scenario->isInvasion() || board.siegeWorksAt(host.location) || isBadlyHurt(board, host))
        return nullptr;
    return nearestArmy(board, Side::Own, host.location);
}

} // namespace scoutmaster
