#include "core/base/inputerror.h"
#include "core/battle/combat.h"
#include "core/procedures/procedure.h"
#include "core/storage/periodfile.h"

namespace scoutmaster {
namespace {

constexpr std::array<std::string_view, 3> chargers{"a", "b", "none"};

Troops baseFrom(std::string_view text)
{
    const Troops troops = periodNamed().readTroops(text);
    if (troops.type == TroopType::Foot)
        throw InputError(Phrase("A base of a regiment of foot is either pikes or shot. Say which."));
    return troops;
}

Result resolveShooting(const Rules &rules, Umpire &umpire, const Inputs &in)
{
    const TroopTables profiles(rules);
    const Volley volley{baseFrom(in.text("shooter")), baseFrom(in.text("target")), in.number("shooters"),
                        in.flag("disordered"), in.flag("cover")};
    const bool inRange = in.number("range") <= profiles[volley.shooter].range;
    return {{"in_range", inRange}, {"loss", inRange ? rollVolley(profiles, umpire, volley) : 0}};
}

Fighter fighterFrom(const TroopTables &profiles, const Inputs &in, const std::string &key)
{
    Fighter fighter{baseFrom(in.text(key))};
    fighter.lost = in.number(key + "_lost", {0, profiles[fighter.troops].cohesion - 1});
    fighter.charging = chargers[in.choice("charging", chargers)] == key;
    fighter.behind = in.number(key + "_behind");
    fighter.overlaps = in.number(key + "_overlaps");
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
    const TroopTables profiles(rules);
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
    return {{"distance", rollFollowUp(TroopTables(rules), umpire, baseFrom(in.text("troops")))}};
}

} // namespace

std::vector<Procedure> battleProcedures()
{
    using Kind = Parameter::Kind;
    constexpr Bounds bases{0, 10};
    constexpr Bounds cohesionLost{0, 5};
    return {
        {"shooting",
         {{"shooter", Kind::Base},
          {"target", Kind::Base},
          numberKey("range", {1, 1000}),
          numberKey("shooters", {1, 100}, "1"),
          flagKey("disordered"),
          flagKey("cover")},
         {"shooter", "target"},
         resolveShooting,
         "loss"},
        {"melee",
         {{"a", Kind::Base},
          {"b", Kind::Base},
          {"charging", Kind::Word, "none", {}, chargers},
          {"a_beside", Kind::Friends, "-"},
          {"b_beside", Kind::Friends, "-"},
          numberKey("a_behind", bases, "0"),
          numberKey("b_behind", bases, "0"),
          numberKey("a_lost", cohesionLost, "0"),
          numberKey("b_lost", cohesionLost, "0"),
          numberKey("a_overlaps", bases, "0"),
          numberKey("b_overlaps", bases, "0")},
         {"a", "b"},
         resolveMelee,
         "balance"},
        {"follow-up", {{"troops", Kind::Base}}, {"follow_up"}, resolveFollowUp, "distance"},
    };
}

} // namespace scoutmaster
