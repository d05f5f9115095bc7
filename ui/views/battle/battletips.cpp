#include "ui/views/battle/battletips.h"

#include "core/battle/commander/goals.h"
#include "core/battle/encounter/encounter.h"
#include "core/battle/ending.h"
#include "core/battle/melee.h"
#include "core/battle/orders.h"
#include "core/battle/setpiece/setpiece.h"
#include "core/battle/shooting.h"
#include "ui/common/text/wording.h"

#include "core/battle/morale.h"
#include "ui/views/field/troopspainter.h"
#include <QLocale>

namespace scoutmaster {
namespace {

double chanceOfLosing(const Battle &battle, const Melee &melee, int fighter)
{
    const auto outcomes = meleeOutcomes(*battle.troopTables, melee);
    return static_cast<double>(std::ranges::count_if(
               outcomes, [fighter](const MeleeResult &result) { return result.loss[fighter] > 0; }))
           / outcomes.size();
}

QString meleeLine(const Battle &battle, const Melee &melee)
{
    const auto chance = [&](int loser) { return percent(chanceOfLosing(battle, melee, loser)); };
    const auto side = [&](int i) {
        return term(melee[i].troops.type) + ' '
               + signedNumber(meleeModifiers(*battle.troopTables, melee[i], melee[1 - i]).sum());
    };
    return (melee[0].strikesFlank ? Text::tr("%1 into the flank of %2: wins %3, loses %4")
                                  : Text::tr("%1 against %2: wins %3, loses %4"))
        .arg(capitalised(side(0)), side(1), chance(1), chance(0));
}

QString volleyLine(const Battle &battle, const Volley &volley)
{
    const Odds odds = volleyOdds(*battle.troopTables, volley);
    return (volley.side == Side::Own ? Text::tr("Your volley by %1 at %2: hits %3, twice %4")
                                     : Text::tr("His volley by %1 at %2: hits %3, twice %4"))
        .arg(counted("bases", volley.shooters), term(volley.target.type), percent(1 - chanceOf(odds, 0)),
             percent(chanceBetween(odds, 2, 99)));
}

/// Lines that are the same are given once, with their number.
QStringList tallied(const QStringList &lines)
{
    constexpr int mostLines = 8;
    QStringList distinct = lines;
    distinct.removeDuplicates();
    for (QString &line : distinct)
        if (const qsizetype times = lines.count(line); times > 1)
            line = Text::tr("%1 × %2").arg(QString::number(times), line);
    return distinct.size() <= mostLines ? distinct : distinct.first(mostLines) << Text::tr("and more");
}

QStringList volleyLines(const Battle &battle, const std::vector<BaseId> &group)
{
    const auto inGroup = [&](BaseId id) { return std::ranges::binary_search(group, id); };
    QStringList lines;
    for (const AimedVolley &aimed :
         battle.isEncounter()
             ? volleysOf(battle, [&](const Base &shooter) { return shooter.unit == battle[group.front()].unit; })
             : volleysNow(battle))
        if (inGroup(aimed.target) || std::ranges::any_of(aimed.shooters, inGroup))
            lines << volleyLine(battle, aimed.volley);
    return lines;
}

} // namespace

QString armyState(const Strain &strain)
{
    if (strain.count == 0)
        return Text::tr("Fresh");
    if (strain.broken())
        return Text::tr("Broken");
    const QStringList fifths{Text::tr("In good heart"), Text::tr("Holding firm"), Text::tr("Hard pressed"),
                             Text::tr("Wavering"), Text::tr("About to break")};
    return fifths[fifths.size() * strain.count / strain.limit];
}

QString strainTip(const Battle &battle, const Encounter *encounter)
{
    const PerSide<Strain> strain = strainOf(battle);
    QStringList lines{
        Text::tr(
            "An army breaks when its bar is empty. It counts %1 for each base that is destroyed or has fled, and %2 for each in disorder. Horse count %3% of that.")
            .arg(number(routedBaseCounts), number(disorderedBaseCounts),
                 number(battle.rules().value(TableId::Bodies, "horse_percent")))};
    for (const Side side : bothSides)
        if (side == Side::Own || !encounter || encounter->dicesForces())
            lines << Text::tr("%1: %2 of %3.")
                         .arg(qs(battle.generals[side].name), number(strain[side].count), number(strain[side].limit));
    return lines.join('\n');
}

QString corpsName(const Corps &corps)
{
    return corps.name.empty() ? capitalised(term(corps.wing)) : qs(corps.name);
}

QString arrayName(const Battle &battle, int unit, const Array &array)
{
    const Layout layout = layoutOf(battle, battle.standing(unit), array);
    return Text::tr("%1, %2 wide and %3 deep")
        .arg(capitalised(term(array.formation)), number(layout.width), number(layout.depth));
}

QString formationHint(const Battle &battle, Formation formation)
{
    const Drill &drill = (*battle.troopTables)[formation];
    QStringList parts;
    for (const auto &[name, value] : {std::pair{"extra_move", drill.extraMove},
                                      {"salvo", drill.salvo},
                                      {"mark_for_guns", drill.markForGuns},
                                      {"shock", drill.shock},
                                      {"v_mounted", drill.againstMounted},
                                      {"v_foot", drill.againstFoot},
                                      {"morale", drill.morale}})
        if (value != 0)
            parts << signedNumber(value) + ' ' + headingText(name);
    if (!drill.hasFlanks)
        parts << Text::tr("no flanks");
    if (!drill.shoots)
        parts << Text::tr("cannot shoot");
    if (!drill.mobile)
        parts << Text::tr("cannot move");
    else if (formation == Formation::Tercio && !drill.marches)
        parts << Text::tr("slow");
    return parts.join(", ");
}

std::array<double, 3> meleeChances(const Battle &battle, int unit)
{
    double won = 0;
    double lost = 0;
    int melees = 0;
    for (const Base &base : battle.basesOf(unit)) {
        if (const Base *enemy = base.routed ? nullptr : battle.enemyAhead(base)) {
            won += chanceOfLosing(battle, meleeBetween(battle, base, *enemy), 1);
            lost += chanceOfLosing(battle, meleeBetween(battle, base, *enemy), 0);
            ++melees;
        }
    }
    melees = std::max(1, melees);
    return {won / melees, 1 - (won + lost) / melees, lost / melees};
}

QStringList describeBase(const Battle &battle, const Base &base)
{
    const TroopFactors &factors = battle.factors(base);
    const Corps &corps = battle.corps[battle.corpsOf(base)];
    const Unit &unit = battle.units[base.unit];
    int men = 0;
    int cohesion = 0;
    int whole = 0;
    for (const Base &each : battle.basesOf(base.unit)) {
        men += each.men;
        cohesion += each.routed ? 0 : battle.cohesionLeft(each);
        whole += battle.factors(each).cohesion;
    }
    const Troops troops = unit.regiment < 0 ? base.troops : battle.regiments[unit.side][unit.regiment].troops;
    const QString hint = formationHint(battle, unit.formation);
    const Odds nerve = moraleOdds(battle, base.unit, Shock::Worsted);
    const auto chance = [&](Nerve result) { return percent(chanceOf(nerve, static_cast<int>(result))); };
    QStringList lines{nameOfUnit(battle, base.unit),
                      Text::tr("%1; %2 men. %3.").arg(capitalised(troopsName(troops)), number(men), corpsName(corps)),
                      arrayName(battle, base.unit, {unit.formation, unit.ranks})
                          + (hint.isEmpty() ? "." : " (" + hint + ")."),
                      Text::tr("Cohesion %1 of %2. Tested now, it stands %3, gives ground %4, breaks %5.")
                          .arg(number(cohesion), number(whole), chance(Nerve::Stands), chance(Nerve::GivesGround),
                               chance(Nerve::Breaks)),
                      Text::tr("This base: %1, cohesion %2 of %3. Moves %4.")
                              .arg(term(base.troops.type), number(battle.cohesionLeft(base)), number(factors.cohesion),
                                   number(factors.move))
                          + (factors.range > 0 ? ' ' + Text::tr("Range %1.").arg(factors.range) : QString())};
    if (factors.isMounted())
        lines << Text::tr("If its enemy breaks, it pursues %1 of the time.")
                     .arg(percent(chanceOfPursuit(battle, base.unit)));
    if (corps.commander && battle[corps.commander].unit == base.unit)
        lines << (corps.leader.empty() ? Text::tr("The commander is with it.")
                                       : Text::tr("%1 is with it.").arg(qs(corps.leader)));
    if (unit.fortune)
        lines.front() = Text::tr("%1: %2").arg(lines.front(), term(*unit.fortune));
    if (const Base *enemy = battle.enemyAhead(base))
        lines << meleeLine(battle, meleeBetween(battle, base, *enemy));
    return lines << volleyLines(battle, {base.id});
}

MovePreview previewMove(const Battle &battle, const std::vector<BaseId> &group, const Move &move)
{
    MovePreview preview{battle, {}};
    const MoveCost cost = *costOf(battle, group, move);
    const Base &first = battle[group.front()];
    const bool about = move.facing == turned(first.facing, 4);
    const QString verb = cost.charge   ? Text::tr("Charge")
                         : cost.passes ? Text::tr("Pass through")
                         : move.offset == Square{}
                             ? (about || battle.is(first, TroopTrait::Artillery) ? Text::tr("Turn") : Text::tr("Wheel"))
                         : dot(move.offset, stepOf(move.facing)) < 0 ? Text::tr("Fall back")
                         : move.facing == first.facing               ? Text::tr("Advance")
                         : about                                     ? Text::tr("Turn and march")
                                                                     : Text::tr("Wheel and march");
    QStringList odds;
    double won = 0;
    double lost = 0;
    for (const Clash &clash : clashesAfter(preview.after, group, move)) {
        odds << meleeLine(battle, clash.melee)
                    + (mayEvade(battle, battle[clash.defender].unit) ? Text::tr(", if they stand") : QString());
        won += chanceOfLosing(battle, clash.melee, 1);
        lost += chanceOfLosing(battle, clash.melee, 0);
    }
    if (odds.size() > 2)
        odds.prepend(Text::tr("In all, %1: on average you win %2 and lose %3")
                         .arg(counted("melees", static_cast<int>(odds.size())), QLocale().toString(won, 'f', 1),
                              QLocale().toString(lost, 'f', 1)));
    // In an encounter they may have another action.
    if (move.offset == Square{} && !cost.charge && !battle.isEncounter())
        odds.prepend(Text::tr("That is their whole move. To turn and march, drag them that way."));
    carry(preview.after, group, move);
    for (const AimedVolley &aimed : closingFireAt(preview.after, group))
        odds << Text::tr("His fire as you close: hits %1")
                    .arg(percent(1 - chanceOf(volleyOdds(*battle.troopTables, aimed.volley), 0)));
    for (const BaseId id : group)
        preview.after[id].forfeitsShot = cost.hauls;
    // In an encounter nobody fires unless he is told to, and there are no pips.
    if (battle.isEncounter()) {
        const bool bears =
            std::ranges::any_of(group, [&](BaseId id) { return targetOf(preview.after, preview.after[id]); });
        preview.lines << Text::tr("%1: %2 UD, for one action").arg(verb, number(cost.distance)) << tallied(odds);
        if (bears)
            preview.lines << Text::tr("They could fire from there:") << tallied(volleyLines(preview.after, group));
        return preview;
    }
    preview.lines << Text::tr("%1: %2 UD, for %3 of %4")
                         .arg(verb, number(cost.distance), number(cost.pips),
                              counted("pips", battle.corps[battle.corpsOf(first)].pips.value_or(0)))
                  << tallied(odds << volleyLines(preview.after, group));
    if (cost.hauls)
        preview.lines << Text::tr("The guns lose their shot.");
    return preview;
}

MovePreview previewGoal(const Battle &battle, const std::vector<int> &units, const Option &order)
{
    MovePreview preview{battle, {}};
    giveGoal(preview.after, units, order.square, option::goal.detailOf(order));
    const int foe = option::goal.detailOf(order);
    if (foe < 0)
        preview.lines << Text::tr("March there")
                      << Text::tr("They go as far as they can now, and keep on in later moves.");
    else
        preview.lines
            << Text::tr("Attack %1").arg(nameOfUnit(battle, foe))
            << (battle.is(battle.basesOf(units.front()).front(), TroopTrait::Artillery) && units.size() == 1
                    ? Text::tr("They go on until they bear on him.")
                : units.size() == 1
                    ? Text::tr("They follow him, and charge as soon as they can.")
                    : Text::tr(
                          "One regiment goes at him. The rest keep their places beside it, and charge when the odds are good."));
    for (const int unit : rehearseGoals(preview.after, units))
        preview.lines << Text::tr("%1 charges at once.").arg(nameOfUnit(battle, unit));
    return preview;
}

std::map<int, QString> captionsOf(const Battle &battle)
{
    std::map<int, QString> captions;
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (const std::optional<Fortune> &fortune = battle.units[unit].fortune; fortune && fortune != Fortune::Locked)
            captions[unit] = term(*fortune);
    return captions;
}

QString whyItCannotMove(const Battle &battle, const Base &base)
{
    const Corps &corps = battle.corps[battle.corpsOf(base)];
    if (battle.isEncounter() && battle.isSpent(base))
        return Text::tr("It has no action to take just now.");
    if (corps.delegated && !battle.isEncounter())
        return Text::tr("Your officers command this corps.");
    if (!battle.drill(base).mobile && !battle.isEngaged(base.unit))
        return term(Obstacle::Rooted);
    if (battle.isEngaged(base.unit))
        return Text::tr("It is in melee.");
    if (base.ordered)
        return Text::tr("It has moved in this bound.");
    if (corps.pips == 0)
        return Text::tr("Its corps has no pips left.");
    return !corps.affords(pipsToReach(battle, battle.standing(base.unit)))
               ? Text::tr("It is too far from its commander for the last pip.")
               : Text::tr("It is hemmed in, or needs more pips than are left.");
}

} // namespace scoutmaster
