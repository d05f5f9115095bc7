#include "tests/support/invariants.h"

#include "core/campaign/centres.h"
#include "core/campaign/strength.h"
#include "core/storage/structure.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"

namespace scoutmaster {

namespace {

void expectOwnMenConserved(const Board &board)
{
    const Ledger &ledger = board.ledger;
    EXPECT_EQ(ledger.start + ledger.recruited, board.ownMen() + ledger.lost);
    for (const Force &force : board.forces) {
        EXPECT_TRUE(force.men() > 0 || !board.scenario->isCampaign()) << "a force of nobody";
        for (const Regiment &regiment : force.regiments)
            EXPECT_TRUE(regiment.men >= 0 && regiment.hurt >= 0 && regiment.establishment >= 0) << regiment.name;
    }
}

void expectHostsAccountedFor(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    int inBeing = countOf(scenario.hosts) - board.listedHosts();
    for (const Host &host : board.hosts) {
        const Host *whole = &host;
        while (whole->joined)
            whole = &board.hosts[whole->joined.index()];
        inBeing += whole->destroyed || host.cameByEvent ? 0 : 1;
        EXPECT_TRUE(!host.isOnMap() || board.hostAt(host.location) == &host) << "two hosts in one place";
        EXPECT_TRUE(host.destroyed || host.datum == host.history.back().known.datum) << "men came or went unrecorded";
    }
    EXPECT_LE(inBeing, countOf(scenario.hosts) - (scenario.sequel ? countOf(scenario.sequel->raisedAgain) : 0))
        << "a host that was not destroyed is raised again";
}

void expectPiecesInTheirPlaces(const Board &board)
{
    for (const Column *army : board.armies()) {
        const bool atHome = board.heldBy(ownerFor(army->side), army->location);
        EXPECT_TRUE(atHome || !army->wintering) << "quarters in a place that is not friendly";
        EXPECT_TRUE(atHome || !army->sheltering) << "shelter in a place that is not friendly";
    }
    for (const Stack &stack : board.stacks)
        // An army may halt on a feint of its own side's, which stays until that side has marched.
        EXPECT_FALSE(board.anyForceAt(stack.location) || (board.hostAt(stack.location) && !board.rival)
                     || (board.centreAt(stack.location) && !stack.trailOf))
            << "markers in a place that is taken";
    for (const CentreId id : board.centreIds()) {
        const Centre &centre = board.centre(id);
        const LocationId place = board.site(id).location;
        const std::optional<Side> besieger = board.besiegerOf(id);
        EXPECT_TRUE(!besieger || board.armyAt(*besieger, place)) << "a siege with no besieger";
        EXPECT_TRUE(!besieger || centre.owner != ownerFor(*besieger)) << "a siege by its own side";
        EXPECT_TRUE(centre.owner == Owner::Player || menIn(centre.garrison) == 0) << "a garrison in another's place";
    }
}

void expectFormationsAllowed(const Battle &battle)
{
    for (const Unit &unit : battle.units) {
        if (unit.regiment >= 0) {
            const TroopType type = battle.regiments[unit.side][unit.regiment].troops.type;
            EXPECT_EQ(std::ranges::count(formationsFor(battle.rules(), type), unit.formation), 1)
                << nameOf(type) << " in " << nameOf(unit.formation);
        }
    }
}

} // namespace

void expectInvariants(const State &state)
{
    const Board &board = state.board;
    EXPECT_EQ(refusalOf([&] { checkState(state); }), "");
    expectOwnMenConserved(board);
    if (board.rival)
        expectOwnMenConserved(*board.rival);
    else
        expectHostsAccountedFor(board);
    expectPiecesInTheirPlaces(board);
    if (state.battle) {
        expectSound(*state.battle);
        expectFormationsAllowed(*state.battle);
    }
    if (board.battles.empty())
        return;
    for (const Side side : bothSides)
        for (const Regiment &regiment : board.battles.back().regiments[side])
            EXPECT_TRUE(regiment.lost >= 0 && regiment.lost <= regiment.men) << regiment.name;
}

std::int64_t enemyMen(const Board &board)
{
    std::int64_t men = 0;
    for (const Host &host : board.hosts)
        men += host.destroyed ? 0 : host.datum + host.hurt;
    for (const CentreId id : board.centreIds())
        men += board.centre(id).owner == Owner::Enemy ? menOfThePlace(board, id) : 0;
    return men;
}

} // namespace scoutmaster
