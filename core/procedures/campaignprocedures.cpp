#include "core/army/regiment.h"
#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/campaign/searching.h"
#include "core/contact/groundchanges.h"
#include "core/contact/meeting.h"
#include "core/contact/skirmish.h"
#include "core/procedures/procedure.h"

namespace scoutmaster {
namespace {

constexpr Bounds menGiven{1, limits::men};
constexpr Bounds edges{-3, 3};
constexpr Bounds reportsGiven{1, 1000};

Skirmish skirmishFrom(const Inputs &in)
{
    return {{in.number("own_sa", abilities), in.number("enemy_sa", abilities)},
            {in.word<Shift>("own_shift"), in.word<Shift>("enemy_shift")},
            in.number("horse", menGiven),
            in.number("musketeers", {0, limits::men}),
            in.flag("rough"),
            in.number("datum", menGiven)};
}

Result resolveSkirmish(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const SkirmishResult result = fightSkirmish(rules, umpire, skirmishFrom(in));
    return {{"enemy_men", result.enemyMen},
            {"own_aggression", result.aggression.own},
            {"enemy_aggression", result.aggression.enemy},
            {"outcome", std::string(nameOf(result.outcome))},
            {"edge", result.edge},
            {"control_points", result.controlPoints},
            {"reports", result.batch.reports},
            {"reported_strength", result.batch.strength},
            {"own_men_lost", result.menLost.own},
            {"enemy_men_lost", result.menLost.enemy}};
}

Result resolveEstimate(const Rules &, Umpire &, const Inputs &in)
{
    std::vector<Batch> batches;
    for (const std::string_view text : split(in.text("batches"), ',')) {
        const std::string lower = keyword(text);
        const std::size_t times = lower.find('x');
        const int reports = wholeNumber(text.substr(0, times)).value_or(0);
        const int strength = times == std::string::npos ? -1 : wholeNumber(text.substr(times + 1)).value_or(-1);
        if (reports < 1 || reports > reportsGiven.most || strength < 0 || strength > limits::men)
            throw InputError(Phrase("\"{text}\" is not a batch of reports, such as 6x3250."), {{"text", text}});
        batches.push_back({reports, strength});
    }
    if (batches.empty())
        throw InputError(Phrase("{key} is missing."), {{"key", "batches"}});
    return {{"reports", reportsIn(batches)}, {"estimate", estimateOf(batches)}};
}

Result resolveActualStrength(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const ActualStrength actual = rollActualStrength(
        rules, umpire,
        {in.number("estimate", menGiven), in.number("reports", reportsGiven), in.number("datum", menGiven),
         in.number("losses", {0, limits::men}), in.number("largest_sent", {0, limits::men})});
    return {{"strength", actual.men}, {"blunder", actual.blunder}};
}

Result resolveOutflanking(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const FlankThreat threat =
        assessFlanks(rules, umpire,
                     {in.number("estimate", menGiven), in.number("visible", menGiven), in.number("own_men", menGiven),
                      in.flag("cautious"), in.number("edge", edges)});
    ResultValue arrivesOn;
    int men = 0;
    for (int move = flankingMoves.least; move <= flankingMoves.most && men == 0; ++move) {
        men = rollFlankers(rules, umpire, threat, move);
        if (men > 0)
            arrivesOn = move;
    }
    return {{"chance", threat.chance}, {"each_move", threat.eachMove}, {"arrives_on", arrivesOn}, {"men", men}};
}

Result resolveGround(const Rules &, Umpire &umpire, const Inputs &in)
{
    const int limit = halfAbility(in.number("sa", abilities));
    const int edge = in.number("edge", edges);
    const std::vector<Try> tries = rollTries(umpire, Side::Own, in.number("tries", {1, mostDice}), edge);
    const auto fromOne = [](std::vector<int> positions) {
        for (int &position : positions)
            ++position;
        return positions;
    };
    return {{"succeeded", fromOne(successesOf(tries))},
            {"changed", fromOne(widestMargins(tries, successesOf(tries), limit))}};
}

Result resolveRange(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const int ability = in.number("sa", abilities);
    return {{"bands", rollRange(rules, umpire, Side::Own, ability, in.word<Intent>("intent"))}};
}

Result resolveArrival(const Rules &rules, Umpire &umpire, const Inputs &)
{
    for (int move = 1; move <= lastArrivalMove(rules); ++move)
        if (rollArrival(rules, umpire, Roller::Own, move))
            return {{"arrives_on", move}};
    return {{"arrives_on", std::monostate()}};
}

Result resolveScreen(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const ScreenResult result =
        rollScreen(rules, umpire,
                   {in.number("squadrons", {1, mostScoutSquadrons}), in.number("markers", {1, fullStack}),
                    in.flag("rough"), in.flag("winter"), in.flag("near_centre")});
    return {{"sp_lost", result.strengthPointsLost}, {"may_search", result.maySearch}};
}

Result resolveSearch(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const Search search{in.word<Searcher>("searcher"), in.number("markers", {1, fullStack}),
                        in.number("hosts", {0, limits::forces})};
    return {{"target", searchTarget(rules, search)}, {"found", rollSearch(rules, umpire, search)}};
}

} // namespace

std::vector<Procedure> campaignProcedures()
{
    return {
        {"screen",
         {{"squadrons", ""}, {"markers", ""}, {"rough", "false"}, {"winter", "false"}, {"near_centre", "false"}},
         {"screen"},
         resolveScreen,
         "sp_lost"},
        {"search", {{"searcher", ""}, {"markers", ""}, {"hosts", "0"}}, {"search"}, resolveSearch, "found"},
        {"skirmish",
         {{"own_sa", ""},
          {"enemy_sa", ""},
          {"horse", ""},
          {"datum", ""},
          {"musketeers", "0"},
          {"rough", "false"},
          {"own_shift", "none"},
          {"enemy_shift", "none"}},
         {"commitment", "own_aggression", "enemy_aggression", "own_clash", "enemy_clash", "reports",
          "reported_strength", "own_losses", "enemy_losses"},
         resolveSkirmish,
         "edge",
         [](const Rules &rules, const Inputs &in) { return skirmishOdds(rules, skirmishFrom(in)); }},
        {"estimate", {{"batches", ""}}, {}, resolveEstimate},
        {"ground", {{"sa", ""}, {"tries", ""}, {"edge", "0"}}, {"targets", "rolls"}, resolveGround},
        {"range", {{"sa", ""}, {"intent", ""}}, {"range"}, resolveRange, "bands"},
        {"actual-strength",
         {{"estimate", ""}, {"reports", ""}, {"datum", ""}, {"losses", "0"}, {"largest_sent", "0"}},
         {"accuracy", "direction", "reported_strength"},
         resolveActualStrength,
         "strength"},
        {"outflanking",
         {{"estimate", ""}, {"visible", ""}, {"own_men", ""}, {"cautious", "false"}, {"edge", "0"}},
         {"move_3", "move_4", "move_5", "move_6", "move_7", "size"},
         resolveOutflanking},
        {"arrival", {}, {"move_1", "move_2", "move_3", "move_4", "move_5"}, resolveArrival},
    };
}

} // namespace scoutmaster
