#include "tests/freezer/frozenpost.h"

#include "core/opponent/standingorders.h"
#include "core/storage/imports/gzip.h"
#include "core/storage/ordersfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "ui/post/posting.h"

#include <fstream>

namespace scoutmaster {
namespace {

/// The staff's, with one of everything that a player can add.
WrittenOrders fullAnswerTo(const GameRecord &dispatch)
{
    Game game(dispatch);
    const Board &board = game.view().board;
    GeneralsOrders orders = staffsDraft(board, game.orders());
    orders.letter = "Wir kommen über die Aller.";
    orders.holding = Holding::ForWeeks;
    for (const Force &army : board.forces) {
        if (!army.isArmy() || !orders.find(army.id))
            continue;
        ForceOrders &his = orders.of(army.id);
        his.conduct.stance = Stance::Seek;
        his.conduct.onTable = true;
        his.feints = {army.location};
        if (board.monthsPlayed == 1 && his.parties.empty())
            his.parties = {{1, {}, {board.placesHeldBy(Owner::Enemy).front()}}};
    }
    game.setOrders(orders);
    return answerToDispatch(game, unguessableHash(), programsSealer());
}

} // namespace

std::set<PromptKind> freezePost(const std::filesystem::path &folder)
{
    const auto scenario = bundledScenario("zell");
    Keeper keeper =
        keeperOf({scenario, layOver(standardRules(), scenario->texts.tables), 1, {.seats = {Seat::Post, Seat::Post}}});
    keeper.deal(Side::Own, keeper.dealtAmong(Side::Own, {"North", "South"}));
    const auto write = [&](const std::string &halt, const std::string &ending, const std::string &bytes) {
        std::ofstream(folder / ("post-" + halt + '.' + ending), std::ios::binary) << bytes;
    };
    std::set<PromptKind> questions;
    const auto writeGame = [&](const std::string &halt) {
        if (const auto &prompt = keeper.game().prompt())
            questions.insert(prompt->kind);
        write(halt + "-keeper", "scoutmaster", saveText(keeper.game().record()));
        if (keeper.hasSent() || !keeper.isBetweenMonths())
            write(halt, dispatchEnding, gzipped(saveText(keeper.dispatchFor({Side::Enemy}))));
    };
    writeGame("unsent");
    while (keeper.isBetweenMonths()) {
        keeper.send();
        for (const Addressee person : keeper.awaited()) {
            const WrittenOrders orders = fullAnswerTo(keeper.dispatchFor(person));
            if (keeper.game().view().board.monthsPlayed == 1 && person.side == Side::Enemy) {
                writeGame("awaiting");
                write("awaiting", ordersEnding, ordersText(orders));
            }
            keeper.receive(orders);
        }
        for (keeper.playMonth(); keeper.battleWaits(); keeper.leaveBattleToOfficers())
            writeGame("battle");
    }
    writeGame("last");
    return questions;
}

} // namespace scoutmaster
