#include "core/post/saidlist.h"
#include "ui/common/text/checkedlines.h"

namespace scoutmaster {

Wording postWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofThePost, {
        {said::letter, Notes, Main, Phrase("{name} writes: “{text}”")},
        {said::noOrdersCame, Notes, Main, Phrase("The month was played without orders from {name}, whose staff acted.")},
        {said::cunningStoodIn, Notes, Main, Phrase("The month was played without orders from {name}, for whom a cunning general acted.")},
        {said::secondOrders, Notes, Main, Phrase("The keeper took a second set of orders from {name}, in place of the first.")},
        {said::seatGiven, Notes, Main, Phrase("The keeper has given the seat of {name} to {other}.")},
        {said::battleNotAwaited, Notes, Main, Phrase("The keeper has left the battle at {place} to the officers.")},
    });
    Wording wording{lines, [](const Board &, const Prompt &, const Option &, const Force *) { return OptionText(); }, [](TableId) { return QString(); }};
    wording.terms = {
        {"stance.staff", Phrase("as the staff think best")}, {"stance.seek", Phrase("seek it")},
        {"stance.at_odds", Phrase("accept it at these odds")}, {"stance.avoid", Phrase("avoid it")},
        {"skirmishing.staff", Phrase("as the staff think best")}, {"skirmishing.nobody", Phrase("send nobody")},
        {"skirmishing.one_squadron", Phrase("send one squadron")}, {"skirmishing.all_horse", Phrase("send all the horse")},
        {"on_finding.keep_on", Phrase("keep to the route")}, {"on_finding.halt", Phrase("halt")},
        {"on_finding.march_on_him", Phrase("march on him")}, {"on_finding.staff", Phrase("as the staff think best")},
        {"besieging.staff", Phrase("as the staff think best")}, {"besieging.blockade", Phrase("starve them out")},
        {"besieging.batter", Phrase("batter a breach")}, {"besieging.storm", Phrase("storm at once")},
        {"besieging.never", Phrase("lay no siege")},
        {"holding.staff", Phrase("as the staff think best")}, {"holding.for_weeks", Phrase("for so many weeks")},
        {"holding.to_the_last", Phrase("to the last")},
        {"at_end.staff", Phrase("as the staff think best")}, {"at_end.stand", Phrase("stay there")},
        {"at_end.garrison", Phrase("leave a garrison")}, {"at_end.shelter", Phrase("shelter in the walls")},
        {"at_end.quarters", Phrase("take winter quarters")}, {"at_end.rejoin", Phrase("rejoin the army")},
        {"flaw.seed", Phrase("the seed, the scenario or the first tables are not those that the keeper pledged")},
        {"flaw.pledge", Phrase("the keeper's orders, the tables or the record so far are not those that the dispatches pledged")},
        {"flaw.orders", Phrase("it holds orders that are altered, illegal, or not that player's")},
        {"flaw.deed", Phrase("the keeper did something that the rules of the post do not allow")},
        {"flaw.journal", Phrase("the journal is not what the orders and the dice give")},
        {"flaw.board", Phrase("the armies or the centres are not what the orders and the dice give")},
        {"flaw.kept_dispatch", Phrase("a dispatch that you kept is not the one that this record would have sent")},
        {"flaw.kept_orders", Phrase("the orders that were played for you are none of those that you kept")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
