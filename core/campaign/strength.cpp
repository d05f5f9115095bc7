#include "core/campaign/strength.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

#include <numeric>

namespace scoutmaster {

namespace {

/// Of each regiment: half its men, and only the foot if there are any.
std::vector<int> spareIn(const Rules &rules, const Regiments &regiments)
{
    const auto isFoot = [&](const Regiment &regiment) {
        return regiment.men > 1 && classOf(rules, regiment.troops.type) == TroopClass::Foot
               && !rides(rules, regiment.troops.type);
    };
    const bool anyFoot = std::ranges::any_of(regiments, isFoot);
    std::vector<int> men(regiments.size());
    std::ranges::transform(regiments, men.begin(), [&](const Regiment &regiment) {
        return isFoot(regiment) || !anyFoot ? std::min(regiment.men, regiment.establishment) / 2 : 0;
    });
    return men;
}

void loseAmong(Board &board, Umpire &umpire, Force &force, int men, const std::vector<int> &weights, Fate fate)
{
    const std::vector<int> shares = shareOut(men, weights);
    for (std::size_t i = 0; i < shares.size(); ++i)
        loseMen(board, force, force.regiments[i].id, shares[i], fate);
    disbandIfSpent(board, umpire, force.id);
}

/// Of each regiment, who may fall in a storm that costs so many: the foot, and the rest only when those are all down.
std::vector<int> stormersOf(const Rules &rules, const Regiments &regiments, int men)
{
    std::vector<int> foot = footOf(rules, regiments);
    std::vector<int> others = strengthsOf(regiments);
    for (std::size_t i = 0; i < regiments.size(); ++i) {
        if (classOf(rules, regiments[i].troops.type) != TroopClass::Foot)
            foot[i] = 0;
        others[i] -= foot[i];
    }
    if (const int beyond = men - std::accumulate(foot.begin(), foot.end(), 0); beyond > 0)
        std::ranges::transform(foot, shareOut(beyond, others), foot.begin(), std::plus());
    return foot;
}

/// Its regiments are proportions, in which the foot must count for less.
void thinTheFoot(const Rules &rules, Host &host, int men)
{
    const std::vector<int> strengths = shareOut(std::max(men + 1, host.men()), strengthsOf(host.regiments));
    for (std::size_t i = 0; i < strengths.size(); ++i)
        host.regiments[i].men = strengths[i];
    const std::vector<int> shares = shareOut(men, stormersOf(rules, host.regiments, men));
    for (std::size_t i = 0; i < shares.size(); ++i)
        host.regiments[i].men = std::max(1, strengths[i] - shares[i]);
}

} // namespace

int shareOf(const Column &column, int tenThousandths)
{
    return rounded(std::int64_t{column.men()} * tenThousandths, 10'000);
}

void loseShare(Board &board, Umpire &umpire, Column &column, int tenThousandths, Fate fate)
{
    if (Host *host = column.asHost())
        rescale(board, *host, rounded(std::int64_t{host->datum} * (10'000 - tenThousandths), 10'000));
    else
        loseAmong(board, umpire, *column.asForce(), shareOf(column, tenThousandths), strengthsOf(column.regiments),
                  fate);
}

void loseFoot(Board &board, Umpire &umpire, Column &column, int tenThousandths, Fate fate)
{
    if (Force *force = column.asForce())
        loseAmong(board, umpire, *force, shareOf(column, tenThousandths), footOf(*board.rules, column.regiments), fate);
    else
        loseShare(board, umpire, column, tenThousandths, fate);
}

void loseInAction(Board &board, Umpire &umpire, Column &column, int men, Fate fate)
{
    const bool storms = fate == Fate::Assault;
    if (Host *host = column.asHost()) {
        if (storms)
            thinTheFoot(*board.rules, *host, men);
        loseShare(board, umpire, column, rounded(std::int64_t{10'000} * men, std::max(1, column.men())), fate);
        destroyIfSpent(board, umpire, *host);
    } else {
        loseAmong(board, umpire, *column.asForce(), men,
                  storms ? stormersOf(*board.rules, column.regiments, men) : strengthsOf(column.regiments), fate);
    }
}

void surrender(Board &board, Umpire &umpire, Column &column)
{
    umpire.say(said::armySurrenders, {.general = column.general, .place = column.location});
    if (Host *host = column.asHost())
        destroy(*host);
    else
        disband(board, column.forceId());
}

std::vector<int> footOf(const Rules &rules, const Regiments &regiments)
{
    std::vector<int> men(regiments.size());
    std::ranges::transform(regiments, men.begin(), [&](const Regiment &regiment) {
        return rides(rules, regiment.troops.type) ? 0 : regiment.men;
    });
    return men;
}

void reinforce(Board &board, Column &army, int men, Fate fate)
{
    if (Host *host = army.asHost()) {
        swell(board, *host, men, reportsIn(host->batches), EstimateChange::Rescaled);
        return;
    }
    Regiment &largest = *std::ranges::max_element(army.regiments, {}, &Regiment::men);
    enlist(board, largest, men, fate);
    largest.establishment = std::max(largest.establishment, largest.men + largest.hurt);
}

int establishmentOf(const Column &army)
{
    return army.asHost() ? army.asHost()->listedSize : army.men() + gapsIn(*army.asForce());
}

int roomForDrafts(const Board &board, const Column &army)
{
    const Host *host = army.asHost();
    if (!host)
        return roomForRecruits(*army.asForce());
    const int room = percentOf(host->listedSize, board.rules->value(TableId::Muster, "most_percent")) - host->datum
                     - host->hurt - host->wasted;
    // A handful to make good the month's sick is no draft, and spoils no report.
    return room < percentOf(host->listedSize, board.rules->value(TableId::Muster, "least_percent")) ? 0 : room;
}

int takeDraft(Board &board, Column &army, int men)
{
    men = std::min(men, roomForDrafts(board, army));
    if (Force *force = army.asForce())
        fillRanks(board, *force, men);
    else if (Host &host = *army.asHost(); men > 0)
        swell(board, host, men, reportsIn(host.batches), EstimateChange::Draft);
    return men;
}

int countHurt(Column &army, const Regiments &fought, int percent)
{
    int all = 0;
    if (Host *host = army.asHost()) {
        all = percentOf(menLost(fought), percent);
        host->hurt += all;
        return all;
    }
    for (const Regiment &part : fought) {
        if (Regiment *regiment = findRegiment(army.regiments, part.id); regiment && regiment->men > 0) {
            regiment->hurt += percentOf(part.lost, percent);
            all += percentOf(part.lost, percent);
        }
    }
    return all;
}

int takeBackHurt(Board &board, Column &army)
{
    int all = 0;
    const auto mended = [&all, months = army.monthsToMend--](int &hurt) {
        const int men = roundedUp(hurt, months);
        hurt -= men;
        all += men;
        return men;
    };
    if (Host *host = army.asHost(); !host) {
        for (Regiment &regiment : army.regiments)
            enlist(board, regiment, mended(regiment.hurt), Fate::Rejoined);
    } else if (mended(host->hurt) > 0) {
        reinforce(board, army, all, Fate::Rejoined);
    }
    return all;
}

int menToSpare(const Rules &rules, const Column &army)
{
    if (const Host *host = army.asHost())
        return (host->datum - 1) / 2;
    const std::vector<int> spare = spareIn(rules, army.regiments);
    return std::accumulate(spare.begin(), spare.end(), 0);
}

void moveIntoGarrison(Board &board, Column &army, int men)
{
    Centre &centre = board.centre(board.centreAt(army.location));
    if (Host *host = army.asHost()) {
        centre.occupiers = centre.occupiers.value_or(0) + men;
        rescale(board, *host, host->datum - men);
        return;
    }
    Regiments &from = men > 0 ? army.regiments : centre.garrison;
    const std::vector<int> shares = shareOut(std::abs(men), men > 0 ? spareIn(*board.rules, from) : strengthsOf(from));
    for (std::size_t i = 0; i < shares.size(); ++i)
        if (shares[i] > 0)
            merge(men > 0 ? centre.garrison : army.regiments, {takePart(from[i], shares[i])});
    std::erase_if(centre.garrison, [](const Regiment &regiment) { return regiment.men == 0; });
}

} // namespace scoutmaster
