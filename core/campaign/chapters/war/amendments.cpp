#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/supply.h"

namespace scoutmaster {

void amendForWar(Amendments &rules)
{
    rules.isFed = [](const Board &board, const Column &army) { return supplyOf(board, army).isSupplied(); };
    rules.takesDrafts = [](const Board &board, const Column &host) { return mayMuster(board, *host.asHost()); };
    rules.orderInContact = Verb::BreakOff;
    rules.defeatCostsAPoint = false;
    rules.reportsAfterBattle = {TableId::Aftermath, "survivor_reports"};
}

} // namespace scoutmaster
