// What a procedure's result and odds come to, in words.
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/editors/rules/procedurewording.h"

namespace scoutmaster {
namespace {

struct ResultReader {
    const ResultValue &at(std::string_view key) const
    {
        return std::ranges::find(result, key, &Result::value_type::first)->second;
    }
    /// Yes is 1.
    int operator[](std::string_view key) const { return asNumber(at(key)); }
    QString shown(std::string_view key) const { return number((*this)[key]); }
    QString positions(std::string_view key) const
    {
        QStringList list;
        for (const int position : std::get<std::vector<int>>(at(key)))
            list << number(position);
        return list.isEmpty() ? Text::tr("none") : list.join(", ");
    }

    const Result &result;
};

Ruling skirmishRuling(const ResultReader &found)
{
    const int edge = found["edge"];
    const QString outcome = term("skirmish", std::get<std::string>(found.at("outcome")));
    QStringList detail{Text::tr("He sent %1 men. You lose %2, and he loses %3.")
                           .arg(found.shown("enemy_men"), found.shown("own_men_lost"), found.shown("enemy_men_lost")),
                       Text::tr("You gain %1 of a strength of %2.")
                           .arg(counted("reports", found["reports"]), found.shown("reported_strength")),
                       Text::tr("Your edge is %1, and your control points %2.")
                           .arg(signedNumber(edge), signedNumber(found["control_points"]))};
    return {edge == 0  ? Text::tr("Neither side has the edge")
            : edge > 0 ? Text::tr("You win: %1").arg(outcome)
                       : Text::tr("You lose: %1").arg(outcome),
            detail.join(' ')};
}

QString rangeChange(int bands)
{
    return bands < 0   ? Text::tr("The range closes")
           : bands > 0 ? Text::tr("The range opens")
                       : Text::tr("The range holds");
}

Ruling campaignRuling(std::string_view name, const ResultReader &found)
{
    if (name == "screen")
        return found["may_search"] != 0
                   ? Ruling{Text::tr("The scouts get through"), Text::tr("They may search the stack.")}
                   : Ruling{Text::tr("The scouts are driven off"),
                            Text::tr("Strength points lost: %1.").arg(found.shown("sp_lost"))};
    if (name == "search")
        return {found["found"] != 0 ? Text::tr("A host is found") : Text::tr("Nothing is there"),
                Text::tr("The search needed %1 or less.").arg(found.shown("target"))};
    if (name == "skirmish")
        return skirmishRuling(found);
    if (name == "estimate")
        return {Text::tr("The estimate is %1 men").arg(found.shown("estimate")),
                Text::tr("It rests on %1.").arg(counted("reports", found["reports"]))};
    if (name == "ground")
        return {Text::tr("He may change %1").arg(counted("items", found["changed"])),
                Text::tr("The tries that succeed: %1. Those that stand: %2.")
                    .arg(found.positions("succeeded"), found.positions("changed"))};
    if (name == "range")
        return {rangeChange(found["bands"])};
    if (name == "actual-strength")
        return {Text::tr("He has %1 men").arg(found.shown("strength")),
                found["blunder"] != 0 ? Text::tr("The scouts blundered, and the estimate counts for nothing.") : ""};
    if (name == "outflanking")
        return {
            found["arrives_on"] == never
                ? Text::tr("Nobody comes round the flank")
                : Text::tr("%1 men come round a flank on move %2").arg(found.shown("men"), found.shown("arrives_on")),
            Text::tr("The signs gave %1%, which is %2 or less on D100 each move.")
                .arg(found.shown("chance"), found.shown("each_move"))};
    return {found["arrives_on"] == never ? Text::tr("The regiment misses the battle")
                                         : Text::tr("The regiment arrives on move %1").arg(found.shown("arrives_on"))};
}

Ruling meleeRuling(const ResultReader &found)
{
    const int lead = found["a_score"] - found["b_score"];
    return {lead == 0  ? Text::tr("The round is drawn")
            : lead > 0 ? Text::tr("The attacker wins the round")
                       : Text::tr("The defender wins the round"),
            Text::tr("The scores are %1 to %2. The attacker loses %3 cohesion, and the defender %4.")
                .arg(found.shown("a_score"), found.shown("b_score"), found.shown("a_loss"), found.shown("b_loss"))};
}

/// A short name for one value of a procedure's headline.
QString outcomeLabel(std::string_view name, const Inputs &inputs, int value)
{
    if (name == "screen")
        return value == 0 ? Text::tr("They get through") : Text::tr("Driven off, %1 SP lost").arg(value);
    if (name == "search")
        return value != 0 ? Text::tr("A host is found") : Text::tr("Nothing is there");
    if (name == "ground")
        return Text::tr("%1 changed").arg(counted("items", value));
    if (name == "range")
        return rangeChange(value);
    if (name == "actual-strength") {
        const int estimate = inputs.number("estimate");
        return value == estimate                   ? Text::tr("As estimated")
               : 4 * (estimate - value) > estimate ? Text::tr("Over 25% fewer")
               : value < estimate                  ? Text::tr("Fewer")
               : 4 * (value - estimate) > estimate ? Text::tr("Over 25% more")
                                                   : Text::tr("More");
    }
    if (name == "outflanking" || name == "arrival")
        return value == never ? Text::tr("Never") : Text::tr("Move %1").arg(value);
    if (name == "shooting")
        return value == 0 ? Text::tr("No effect") : Text::tr("%1 cohesion lost").arg(value);
    if (name == "melee")
        return value == 0  ? Text::tr("Even")
               : value < 0 ? Text::tr("Attacker %1").arg(number(value))
                           : Text::tr("Defender %1").arg(number(-value));
    if (name == "follow-up")
        return value == 0 ? Text::tr("It need not") : Text::tr("%1 UD").arg(value);
    return value != 0 ? Text::tr("An event") : Text::tr("All is quiet");
}

QColor between(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int one, int other) { return qRound(one + share * (other - one)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace

Ruling rulingOn(const Procedure &procedure, const Result &result)
{
    const ResultReader found{result};
    if (procedure.name == "shooting")
        return {found["in_range"] == 0 ? Text::tr("The target is out of range")
                : found["loss"] == 0   ? Text::tr("The volley has no effect")
                                       : Text::tr("The target loses %1 cohesion").arg(found.shown("loss"))};
    if (procedure.name == "melee")
        return meleeRuling(found);
    if (procedure.name == "follow-up")
        return {found["distance"] == 0 ? Text::tr("It need not follow up")
                                       : Text::tr("It must advance %1 UD").arg(found.shown("distance"))};
    if (procedure.name == "exploration")
        return found["event"] != 0 ? Ruling{Text::tr("An event"), Text::tr("Draw a card from the events pack.")}
                                   : Ruling{Text::tr("All is quiet")};
    return campaignRuling(procedure.name, found);
}

QList<OddsBar::Share> sharesOf(const Procedure &procedure, const Inputs &inputs, const Odds &odds)
{
    if (procedure.name == "skirmish")
        return OddsBar::sharesOfEdges(odds);
    const QColor plain(0xb9ae98);
    const bool harmful = procedure.name == "screen" || procedure.name == "outflanking";
    const int middle = procedure.name == "actual-strength" ? inputs.number("estimate") : 0;
    const int sign = harmful || middle != 0 ? -1 : 1;
    QList<OddsBar::Share> shares;
    std::vector<int> values;
    for (const auto &[value, chance] : odds) {
        const QString label = outcomeLabel(procedure.name, inputs, value);
        if (shares.isEmpty() || shares.back().label != label) {
            shares.append({label, 0, plain});
            values.push_back(value == never ? 0 : sign * (value - middle));
        }
        shares.back().chance += chance;
    }
    // The further from nothing happening, the deeper the colour.
    for (int i = 0; i < shares.size(); ++i) {
        const auto alike = [&](int value) { return value != 0 && (value > 0) == (values[i] > 0); };
        const auto nearer = [&](int value) { return alike(value) && std::abs(value) <= std::abs(values[i]); };
        if (values[i] != 0)
            shares[i].colour = between(plain, values[i] > 0 ? ink::own : ink::enemy,
                                       static_cast<double>(std::ranges::count_if(values, nearer))
                                           / static_cast<double>(std::ranges::count_if(values, alike)));
    }
    return shares;
}

} // namespace scoutmaster
