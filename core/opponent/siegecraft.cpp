#include "core/opponent/siegecraft.h"

#include "core/base/arithmetic.h"
#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/opponent/judgment.h"
#include "core/opponent/timing.h"

#include <cmath>

namespace scoutmaster {

namespace {

/// Besiegers for every 100 of the garrison.
constexpr int fitToBesiege = 150;
/// The men left for the battle, for every 100 of the relief.
constexpr int fitToKeepTheLines = 115;
constexpr int sallyWorthMaking = 55;

const Siege &siegeInQuestion(const Board &board, const Prompt &prompt)
{
    return *board.siegeOf(prompt.centre);
}

} // namespace

bool isWorthBesieging(const Board &board, const Force &army, CentreId id)
{
    return army.men() > (board.scenario->has(Chapter::Sieges) ? percentOf(garrisonOf(board, id), fitToBesiege)
                                                              : garrisonOf(board, id))
           && mayBeReduced(board, army, id);
}

Advice adviseSiege(const Board &board, const Prompt &prompt, const Habits &habits)
{
    const Siege &siege = siegeInQuestion(board, prompt);
    if (habits.onlySiegeWork)
        return {prompt.answer({option::siegeWork(*habits.onlySiegeWork)}), Message("no_view")};
    const SiegePlan plan = isWorthBesieging(board, *board.force(prompt.force), siege.centre)
                               ? planSiegeWeek(board, siege)
                               : SiegePlan{SiegeWork::Raise, board.isFedBySea(siege.centre) ? SiegeReason::FedBySea
                                                                                            : SiegeReason::Hopeless};
    return {prompt.answer({option::siegeWork(plan.work)}),
            Message(nameOf(plan.reason), {{"percent", plan.percent}, {"weeks", siege.victuals}})};
}

Advice adviseGovernor(const Board &board, const Prompt &prompt)
{
    const Siege &siege = siegeInQuestion(board, prompt);
    const bool holdsYourMen = garrisonOf(board, siege.centre) > menOfThePlace(board, siege.centre);
    if (siege.victuals <= 1 && !board.isFedBySea(siege.centre) && holdsYourMen && !reliefOf(board, siege)
        && board.site(siege.centre).kind != CentreKind::Capital)
        return {prompt.answer({option::defend(Defence::Yield)}), Message("save_the_garrison")};
    if (const auto chance = static_cast<int>(std::lround(100 * sallyChance(board, siege))); chance >= sallyWorthMaking)
        return {prompt.answer({option::defend(Defence::Sally)}), Message("make_a_sally", {{"percent", chance}})};
    return {prompt.plainAnswer(), Message(board.isFedBySea(siege.centre) ? "hold_the_port" : "hold_out")};
}

Advice adviseRelief(const Board &board, const Prompt &prompt)
{
    const Host &host = *board.host(prompt.host);
    const int men = board.force(prompt.force)->men() - menForTheLines(board, *board.siegeWorksAt(host.location));
    const bool keeps = men >= percentOf(host.estimate(), fitToKeepTheLines);
    return {prompt.answer({{keeps ? Verb::KeepTheLines : Verb::RaiseTheSiege}}),
            Message(keeps ? "keep_the_lines" : "need_every_man", {{"own", men}, {"enemy", host.estimate()}})};
}

} // namespace scoutmaster
