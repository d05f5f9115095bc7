#include "core/contact/manoeuvres.h"

#include "core/base/arithmetic.h"
#include "core/contact/saidlist.h"

#include <algorithm>

namespace scoutmaster {

int roundsInTurn(int ownAbility, int enemyAbility)
{
    return std::max(1, rounded(ownAbility + enemyAbility, 4));
}

std::optional<Intent> intentOf(Manoeuvre manoeuvre)
{
    switch (manoeuvre) {
    case Manoeuvre::Close: return Intent::Close;
    case Manoeuvre::LeverOut: return Intent::Keep;
    case Manoeuvre::Open: return Intent::Open;
    default: return std::nullopt;
    }
}

int rollRange(const Rules &rules, Umpire &umpire, Side side, int ability, Intent intent)
{
    Roll roll = umpire.roll("range", rollerFor(side), {2, 6});
    const int half = halfAbility(ability);
    if (intent == Intent::Keep) {
        roll.modifiers.add("keeping", std::clamp(7 - roll.natural(), -half, half));
    } else {
        const int sign = intent == Intent::Close ? -1 : 1;
        roll.modifiers.add(intent == Intent::Close ? "closing" : "opening",
                           sign * rules.value(TableId::Manoeuvres, "range_shift"));
        roll.modifiers.add("half_ability", sign * half);
    }
    const int closesAt = rules.value(TableId::Manoeuvres, "closes_at");
    const int opensAt = rules.value(TableId::Manoeuvres, "opens_at");
    const int bands = roll.total() <= closesAt ? -1 : roll.total() >= opensAt ? 1 : 0;
    umpire.explain(roll,
                   bands < 0   ? "closes"
                   : bands > 0 ? "opens"
                               : "keeps",
                   {{"low", closesAt}, {"high", opensAt}}, &rules[TableId::Manoeuvres]);
    return bands;
}

bool rollAction(const Rules &rules, Umpire &umpire, Side side, int ability)
{
    const Roll roll = umpire.roll("action", rollerFor(side), {2, 6});
    return umpire.atOrUnder(roll, ability + rules.value(TableId::Manoeuvres, "action_bonus"),
                            &rules[TableId::Manoeuvres], "action_bonus");
}

void Character::judge(const Rules &rules, Umpire &umpire, Mention general, int score)
{
    if (temper)
        return;
    decisions.push_back(score);
    if (countOf(decisions) < decisionsForTemper)
        return;
    const Table &table = rules[TableId::Temper];
    temper = table.word<Temper>(table.band(std::accumulate(decisions.begin(), decisions.end(), 0)), "temper");
    umpire.say(said::temperKnown, {.general = general, .temper = *temper});
}

int boldnessOf(Manoeuvre manoeuvre)
{
    if (manoeuvre == Manoeuvre::Open || manoeuvre == Manoeuvre::DigIn)
        return -1;
    return manoeuvre == Manoeuvre::Close || manoeuvre == Manoeuvre::LeverOut ? 1 : 0;
}

} // namespace scoutmaster
