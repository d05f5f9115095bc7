#include "core/base/inputerror.h"
#include "core/battle/combat.h"
#include "core/procedures/procedure.h"

namespace scoutmaster {
namespace {

Troops baseFrom(std::string_view text)
{
    const Troops troops = readTroops(text);
    if (troops.type == TroopType::Foot)
        throw InputError(Phrase("A base of a regiment of foot is either pikes or shot. Say which."));
    return troops;
}

Result resolveShooting(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const Profiles profiles(rules);
    const Volley volley{baseFrom(in.text("shooter")), baseFrom(in.text("target")), in.number("shooters", {1, 100}),
                        in.flag("disordered"), in.flag("cover")};
    const bool inRange = in.number("range", {1, 1000}) <= profiles[volley.shooter].range;
    return {{"in_range", inRange}, {"loss", inRange ? rollVolley(profiles, umpire, volley) : 0}};
}

Fighter fighterFrom(const Profiles &profiles, const Inputs &in, const std::string &key)
{
    constexpr std::array<std::string_view, 3> chargers{"a", "b", "none"};
    Fighter fighter{baseFrom(in.text(key))};
    fighter.lost = in.number(key + "_lost", {0, profiles[fighter.troops].cohesion - 1});
    fighter.charging = chargers[in.choice("charging", chargers)] == key;
    fighter.behind = in.number(key + "_behind", {0, 10});
    fighter.overlaps = in.number(key + "_overlaps", {0, 10});
    fighter.side = key == "a" ? Side::Own : Side::Enemy;
    const std::vector<std::string_view> beside = split(in.text(key + "_beside"), ',');
    if (beside.size() > fighter.beside.size())
        throw InputError(Phrase("A base has only two sides, so {key} takes two friends at most."),
                         {{"key", key + "_beside"}});
    std::ranges::transform(beside, fighter.beside.begin(), baseFrom);
    return fighter;
}

Result resolveMelee(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const Profiles profiles(rules);
    const MeleeResult result =
        rollMelee(profiles, umpire, {fighterFrom(profiles, in, "a"), fighterFrom(profiles, in, "b")});
    return {{"a_score", result.score[0]},
            {"b_score", result.score[1]},
            {"a_loss", result.loss[0]},
            {"b_loss", result.loss[1]},
            {"balance", result.loss[1] - result.loss[0]}};
}

Result resolveFollowUp(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    return {{"distance", rollFollowUp(Profiles(rules), umpire, baseFrom(in.text("troops")))}};
}

} // namespace

std::vector<Procedure> battleProcedures()
{
    return {
        {"shooting",
         {{"shooter", ""},
          {"target", ""},
          {"range", ""},
          {"shooters", "1"},
          {"disordered", "false"},
          {"cover", "false"}},
         {"shooter", "target"},
         resolveShooting,
         "loss"},
        {"melee",
         {{"a", ""},
          {"b", ""},
          {"charging", "none"},
          {"a_beside", "-"},
          {"b_beside", "-"},
          {"a_behind", "0"},
          {"b_behind", "0"},
          {"a_lost", "0"},
          {"b_lost", "0"},
          {"a_overlaps", "0"},
          {"b_overlaps", "0"}},
         {"a", "b"},
         resolveMelee,
         "balance"},
        {"follow-up", {{"troops", ""}}, {"follow_up"}, resolveFollowUp, "distance"},
    };
}

} // namespace scoutmaster
