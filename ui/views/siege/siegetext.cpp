#include "ui/views/siege/siegetext.h"

#include "core/campaign/centres.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

namespace {

QString withChance(const QString &label, double chance)
{
    return Text::tr("%1 (%2)").arg(label, percent(chance));
}

QString workingOf(const Modifiers &modifiers, int target)
{
    QStringList parts{Text::tr("2D6")};
    for (const Modifier &modifier : modifiers.list())
        parts << signedNumber(modifier.value) + ' ' + headingText(modifier.name);
    return Text::tr("%1; it needs %2.").arg(parts.join(", "), number(target));
}

QString spreadOf(const Odds &odds)
{
    QStringList parts;
    for (const auto &[result, chance] : odds)
        parts << withChance(number(result), chance);
    return parts.join(", ");
}

} // namespace

OptionText workText(const Board &board, const Siege &siege, SiegeWork work)
{
    const Rules &rules = *board.rules;
    const auto summons = [&](const QString &label, const QString &hint, bool generous) {
        return OptionText{
            withChance(label, summonsChance(board, siege, generous)),
            hint + ' '
                + workingOf(summonsModifiers(board, siege, generous), rules.value(TableId::Summons, "yields_at"))};
    };
    switch (work) {
    case SiegeWork::Blockade:
        if (board.isFedBySea(siege.centre))
            return {Text::tr("Blockade"),
                    Text::tr("He is fed by sea, and eats none of his victuals. Deserters bring reports.")};
        return {
            Text::tr("Blockade"),
            Text::tr("Weeks of his victuals eaten: %1. Deserters bring reports.").arg(spreadOf(blockadeOdds(rules)))};
    case SiegeWork::Batter: {
        const Odds damage = batteryOdds(board, siege);
        return {Text::tr("Batter (breach %1)")
                    .arg(percent(chanceBetween(damage, wallsOf(board, siege.centre) - siege.damage, siegeStores.most))),
                Text::tr("Damage to the walls: %1.").arg(spreadOf(damage))};
    }
    case SiegeWork::Summon:
        return summons(Text::tr("Summon"), Text::tr("His men are prisoners. A refusal hardens him."), false);
    case SiegeWork::OfferTerms:
        return summons(Text::tr("Offer terms"), Text::tr("His men march out to fight again."), true);
    case SiegeWork::Storm: {
        const StormOdds storm = stormOdds(board, siege);
        return {withChance(Text::tr("Storm"), storm.carried),
                Text::tr("The storm itself costs about %1 men. A sack turns the country round against you.")
                    .arg(number(10 * qRound(storm.meanLoss / 10)))};
    }
    case SiegeWork::Raise: break;
    }
    return {Text::tr("Raise the siege"), Text::tr("He will revictual at once, and mend his walls within two months.")};
}

OptionText defenceText(const Board &board, const Siege &siege, Defence defence)
{
    switch (defence) {
    case Defence::HoldOut:
        return {
            Text::tr("Hold out"),
            Text::tr(
                "If he storms this week, he gets in %1 of the time. If he offers terms, your governor takes them %2 of "
                "the time.")
                .arg(percent(stormOdds(board, siege).carried), percent(summonsChance(board, siege, true)))};
    case Defence::Sally:
        return {withChance(Text::tr("Sally"), sallyChance(board, siege)),
                Text::tr("It spoils his week if it succeeds, and costs %1% of the garrison if it fails.")
                    .arg(number(board.rules->value(TableId::Sally, "sally_loses")))};
    case Defence::Yield: break;
    }
    return {Text::tr("Ask for terms"),
            Text::tr("The place is his, and the garrison marches out to your nearest army.")};
}

QString siegeTitle(const Board &board, const Siege &siege)
{
    return Text::tr("The siege of %1").arg(qs(board.site(siege.centre).name));
}

QStringList siegeLines(const Board &board, const Siege &siege)
{
    QStringList lines;
    const CentreSite &site = board.site(siege.centre);
    if (siege.besieger == Side::Own) {
        const QString temper = siege.temper ? term(*siege.temper) : Text::tr("temper unknown");
        const Person *governor = siege.end ? nullptr : governorOf(board, siege.centre);
        QStringList known{temper};
        for (const OfficerTrait trait : governor ? governor->traits.list() : std::vector<OfficerTrait>())
            known << term(trait);
        const QString name = qs(governor ? governor->name : site.governor);
        lines << (name.isEmpty() ? Text::tr("The governor: %1.").arg(temper)
                                 : Text::tr("The governor, %1: %2.").arg(name, known.join(", ")));
    }
    if (siege.end) {
        const bool garrisonLost =
            siege.end == SiegeEnd::Stormed || siege.end == SiegeEnd::Starved || siege.end == SiegeEnd::Surrendered;
        if (garrisonLost)
            lines << Text::tr("After %1, %2. The besiegers lost %3 men, and the whole garrison was killed or taken.")
                         .arg(counted("weeks", countOf(siege.weeks)), term(*siege.end),
                              number(siege.lost[siege.besieger]));
        else if (siege.lost.own + siege.lost.enemy == 0)
            lines << Text::tr("After %1, %2.").arg(counted("weeks", countOf(siege.weeks)), term(*siege.end));
        else
            lines << Text::tr("After %1, %2. Your loss was %3 men, and his %4.")
                         .arg(counted("weeks", countOf(siege.weeks)), term(*siege.end), number(siege.lost.own),
                              number(siege.lost.enemy));
        return lines;
    }
    lines << (siege.garrison ? beliefText(*board.rules, siege.garrison->intelligence())
                             : Text::tr("The garrison is %1 men.").arg(number(menWithin(board, siege))));
    if (siege.besieger == Side::Own && breachOf(board, siege) != Breach::Practicable && besiegersOf(board, siege)
        && !mayDo(board, siege, SiegeWork::Batter))
        lines << Text::tr("You cannot batter without guns and a line of supply.");
    if (board.isFedBySea(siege.centre))
        lines << Text::tr("It is fed by sea, and cannot be starved.");
    const Column *relief = reliefOf(board, siege);
    lines << (relief ? Text::tr("It hopes for relief from %1.").arg(qs(relief->general.name))
                     : Text::tr("It has no hope of relief."));
    return lines;
}

} // namespace scoutmaster
