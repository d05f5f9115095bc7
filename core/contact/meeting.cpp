#include "core/contact/meeting.h"

#include "core/base/arithmetic.h"
#include "core/contact/saidlist.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int clearEdge = 2;

std::string_view rollOfMove(int move)
{
    constexpr std::array<std::string_view, 7> names{"move_1", "move_2", "move_3", "move_4",
                                                    "move_5", "move_6", "move_7"};
    return names.at(move - 1);
}

} // namespace

PerSide<Posture> rollMeeting(const Rules &rules, Umpire &umpire, Side closer, int edge, PerSide<bool> dugIn,
                             bool surprises)
{
    const Table &table = rules[TableId::Meeting];
    Roll roll = umpire.roll("meeting", rollerFor(closer), *table.dice);
    roll.modifiers.add("edge", edge);
    rules.modify(roll.modifiers, TableId::FallingOn, "surprise", surprises);
    const TableRow &row = umpire.lookUp(roll, table);
    PerSide<Posture> postures;
    for (const Side side : bothSides)
        postures[side] =
            dugIn[side] ? Posture::Deployed : *table.word<Posture>(row, side == closer ? "closer" : "other");
    return postures;
}

FlankThreat assessFlanks(const Rules &rules, Umpire &umpire, const FlankSigns &signs)
{
    FlankThreat threat;
    threat.shortfall = std::max(0, signs.estimate - signs.visible);
    const int share = threat.shortfall == 0 ? 0 : rounded(std::int64_t{100} * threat.shortfall, signs.estimate, 10);
    if (share == 0) {
        umpire.say(said::flanksSafe);
        return threat;
    }
    Modifiers changes;
    const auto change = [&](std::string_view name, bool applies) {
        rules.modify(changes, TableId::Outflanking, name, applies);
    };
    change("cautious", signs.cautious);
    change("estimate_smaller", signs.estimate < signs.ownMen);
    change("visible_as_large", signs.visible >= signs.ownMen);
    change("skirmish_won", signs.edge >= clearEdge);
    change("skirmish_lost", signs.edge <= -clearEdge);
    threat.chance = std::clamp(share + changes.sum(), 0, 100);
    threat.eachMove = rules[TableId::FlankArrival].band(threat.chance).cells.front();

    umpire.say(said::flankShortfall, {.men = threat.shortfall, .percent = share});
    for (const Modifier &modifier : changes.list())
        umpire.say(said::flankChange, {.cause = Term{"row", modifier.name}, .change = modifier.value});
    umpire.say(said::flankThreat, {.chance = threat.chance, .each_move = threat.eachMove});
    return threat;
}

int flankersFor(const FlankThreat &threat, int tenths)
{
    return percentOf(threat.shortfall, 10 * tenths);
}

int rollFlankers(const Rules &rules, Umpire &umpire, const FlankThreat &threat, int move)
{
    if (threat.eachMove == 0 || move < flankingMoves.least || move > flankingMoves.most)
        return 0;
    const Table &table = rules[TableId::FlankArrival];
    if (!umpire.atOrUnder(umpire.roll(rollOfMove(move), Roller::Enemy, {1, 100}), threat.eachMove, &table,
                          table.band(threat.chance).name)) {
        umpire.say(said::noFlankers, {.move = move});
        return 0;
    }
    const Roll size = umpire.roll("size", Roller::Enemy, flankerTenths);
    const int men = flankersFor(threat, size.total());
    umpire.explain(size, "tenths", {{"men", threat.shortfall}});
    umpire.say(said::flankers, {.move = move, .men = men});
    return men;
}

int arrivalNeeds(const Rules &rules, int move)
{
    return rules.value(TableId::Arrival, "arrives_at") - (move - 1) * rules.value(TableId::Arrival, "later_move");
}

int lastArrivalMove(const Rules &rules)
{
    return rules.value(TableId::Arrival, "last_move");
}

bool rollArrival(const Rules &rules, Umpire &umpire, Roller roller, int move)
{
    const int target = arrivalNeeds(rules, 1);
    Roll roll = umpire.roll(rollOfMove(move), roller);
    roll.modifiers.add("later_move", target - arrivalNeeds(rules, move));
    return umpire.atOrOver(roll, target, &rules[TableId::Arrival]);
}

} // namespace scoutmaster
