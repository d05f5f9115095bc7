#include "core/army/regiment.h"
#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/base/umpire/exactodds.h"
#include "core/base/umpire/givendice.h"
#include "core/campaign/searching.h"
#include "core/contact/groundchanges.h"
#include "core/contact/meeting.h"
#include "core/contact/skirmish.h"
#include "core/opponent/dice/conduct.h"
#include "core/procedures/procedure.h"

namespace scoutmaster {
namespace {

constexpr Bounds menGiven{1, limits::men};
constexpr Bounds edges{-3, 3};
constexpr Bounds menOrNone{0, limits::men};

Skirmish skirmishFrom(const Inputs &in)
{
    return {{in.number("own_sa"), in.number("enemy_sa")},
            {in.word<Shift>("own_shift"), in.word<Shift>("enemy_shift")},
            in.number("horse"),
            in.number("musketeers"),
            in.flag("rough"),
            in.number("datum")};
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
    const ActualStrength actual = rollActualStrength(rules, umpire,
                                                     {in.number("estimate"), in.number("reports"), in.number("datum"),
                                                      in.number("losses"), in.number("largest_sent")});
    return {{"strength", actual.men}, {"blunder", actual.blunder}};
}

FlankThreat threatFrom(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    return assessFlanks(
        rules, umpire,
        {in.number("estimate"), in.number("visible"), in.number("own_men"), in.flag("cautious"), in.number("edge")});
}

/// The odds of the first of these moves on which a roll succeeds.
Odds oddsOfFirst(Bounds moves, const std::function<bool(Umpire &, int move)> &succeeds)
{
    Odds odds;
    double left = 1;
    for (int move = moves.least; move <= moves.most && left > 0; ++move) {
        const Odds now = exactOdds([&](Umpire &umpire) { return succeeds(umpire, move) ? 1 : 0; });
        if (now.contains(1))
            odds[move] = left * now.at(1);
        left *= chanceOf(now, 0);
    }
    if (left > 0)
        odds[never] = left;
    return odds;
}

Odds outflankingOdds(const Rules &rules, const Inputs &in)
{
    GivenDiceUmpire noDice({});
    const FlankThreat threat = threatFrom(rules, noDice, in);
    return oddsOfFirst(flankingMoves,
                       [&](Umpire &umpire, int move) { return rollFlankers(rules, umpire, threat, move) > 0; });
}

Odds arrivalOdds(const Rules &rules, const Inputs &)
{
    return oddsOfFirst({1, lastArrivalMove(rules)},
                       [&](Umpire &umpire, int move) { return rollArrival(rules, umpire, Roller::Own, move); });
}

Odds groundOdds(const Rules &, const Inputs &in)
{
    const int limit = halfAbility(in.number("sa"));
    const int edge = in.number("edge");
    const Odds oneTry =
        exactOdds([&](Umpire &umpire) { return countOf(successesOf(rollTries(umpire, Side::Own, 1, edge))); });
    Odds odds{{0, 1}};
    for (int tries = in.number("tries"); tries > 0; --tries) {
        Odds next;
        for (const auto &[changed, chance] : odds)
            for (const auto &[more, itsChance] : oneTry)
                next[std::min(limit, changed + more)] += chance * itsChance;
        odds = next;
    }
    return odds;
}

Result resolveOutflanking(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const FlankThreat threat = threatFrom(rules, umpire, in);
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
    const int limit = halfAbility(in.number("sa"));
    const int edge = in.number("edge");
    const std::vector<Try> tries = rollTries(umpire, Side::Own, in.number("tries"), edge);
    std::vector<int> margins(tries.size());
    std::ranges::transform(tries, margins.begin(), &Try::margin);
    const auto fromOne = [](std::vector<int> positions) {
        for (int &position : positions)
            ++position;
        return positions;
    };
    return {{"succeeded", fromOne(successesOf(tries))}, {"changed", fromOne(widestMargins(margins, limit))}};
}

Result resolveRange(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const int ability = in.number("sa");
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
    const ScreenResult result = rollScreen(
        rules, umpire,
        {in.number("squadrons"), in.number("markers"), in.flag("rough"), in.flag("winter"), in.flag("near_centre")});
    return {{"sp_lost", result.strengthPointsLost}, {"may_search", result.maySearch}};
}

Result resolveSearch(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const Search search{in.word<Searcher>("searcher"), in.number("markers"), in.number("hosts")};
    return {{"target", searchTarget(rules, search)}, {"found", rollSearch(rules, umpire, search)}};
}

} // namespace

std::vector<Procedure> campaignProcedures()
{
    return {
        {"screen",
         {numberKey("squadrons", {1, mostScoutSquadrons}), numberKey("markers", {1, fullStack}), flagKey("rough"),
          flagKey("winter"), flagKey("near_centre")},
         {"screen"},
         resolveScreen,
         "sp_lost"},
        {"search",
         {wordKey<Searcher>("searcher"), numberKey("markers", {1, fullStack}),
          numberKey("hosts", {0, limits::forces}, "0")},
         {"search"},
         resolveSearch,
         "found"},
        {"skirmish",
         {numberKey("own_sa", abilities), numberKey("enemy_sa", abilities), numberKey("horse", menGiven),
          numberKey("datum", menGiven), numberKey("musketeers", menOrNone, "0"), flagKey("rough"),
          wordKey<Shift>("own_shift", "none"), wordKey<Shift>("enemy_shift", "none")},
         {"commitment", "own_aggression", "enemy_aggression", "own_clash", "enemy_clash", "reports",
          "reported_strength", "own_losses", "enemy_losses"},
         resolveSkirmish,
         "edge",
         [](const Rules &rules, const Inputs &in) { return skirmishOdds(rules, skirmishFrom(in)); }},
        {"estimate", {{"batches", Parameter::Kind::Batches}}, {}, resolveEstimate},
        {"ground",
         {numberKey("sa", abilities), numberKey("tries", {1, mostDice}), numberKey("edge", edges, "0")},
         {"targets", "rolls"},
         resolveGround,
         "changed",
         groundOdds},
        {"range", {numberKey("sa", abilities), wordKey<Intent>("intent")}, {"range"}, resolveRange, "bands"},
        {"actual-strength",
         {numberKey("estimate", menGiven), numberKey("reports", reportsGiven), numberKey("datum", menGiven),
          numberKey("losses", menOrNone, "0"), numberKey("largest_sent", menOrNone, "0")},
         {"accuracy", "direction", "reported_strength"},
         resolveActualStrength,
         "strength"},
        {"outflanking",
         {numberKey("estimate", menGiven), numberKey("visible", menGiven), numberKey("own_men", menGiven),
          flagKey("cautious"), numberKey("edge", edges, "0")},
         {"move_3", "move_4", "move_5", "move_6", "move_7", "size"},
         resolveOutflanking,
         "arrives_on",
         outflankingOdds},
        {"arrival", {}, {"move_1", "move_2", "move_3", "move_4", "move_5"}, resolveArrival, "arrives_on", arrivalOdds},
    };
}

} // namespace scoutmaster
