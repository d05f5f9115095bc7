#include "ui/common/text/glossary.h"

#include "ui/common/text/wording.h"

#include <optional>

namespace scoutmaster {
namespace {

/// The forms of each term, parted by bars, and its meaning.
QList<std::pair<QString, QString>> glossary()
{
    // clang-format off
    return {
        {Text::tr("edge|"), Text::tr("Edge: the upper hand, from −3 to +3, that the last skirmish left you. It helps your manoeuvres and hinders his, and counts in who is ready when the armies meet. Each round sets it afresh.")},
        {Text::tr("report|reports|"), Text::tr("Reports: pieces of news about a host's strength. The more you hold, the nearer your estimate is likely to be.")},
        {Text::tr("estimate|"), Text::tr("Estimate: the mean of your reports. You learn his true strength only when battle is joined.")},
        {Text::tr("host|hosts|"), Text::tr("Host: an enemy army.")},
        {Text::tr("marker|markers|stack|stacks|"), Text::tr("Markers: rumours of the enemy, drawn as red question marks. Those in one place make a stack, and the larger it is, the likelier a search is to find a host there.")},
        {Text::tr("loyalty|"), Text::tr("Loyalty: how far a centre leans to you (up to +6) or to the enemy (down to −6). Its flag shows it. Swayed far enough, a centre changes sides.")},
        {Text::tr("centre|centres|"), Text::tr("Centre: a town, city, fortress or capital.")},
        {Text::tr("ability|"), Text::tr("Ability: a general's strategic ability (SA in the rules), from 2 to 6. His army has as many points of march a turn, and it counts in skirmishes and manoeuvres.")},
        {Text::tr("on paper|"), Text::tr("On paper: the figure round which reports of a host scatter, and of which he sends a share to a skirmish. It is not his true strength.")},
        {Text::tr("range|"), Text::tr("Range: how near two armies in contact are: Distant, Near, Close and then Battle. It closes by one step a turn at most.")},
        {Text::tr("enemy's screen|"), Text::tr("Screen: the enemy's outposts, which scouts must slip past before they can search.")},
        {Text::tr("victory point|victory points|"), Text::tr("Victory points: the worth of the centres that count for you, as the briefing says. They decide the campaign when its last month ends.")},
        {Text::tr("supply line|"), Text::tr("Supply line: the way from an army to a friendly centre. If it is cut the army must forage, and loses more men each month.")},
        {Text::tr("blown|"), Text::tr("Blown: tired by the last round's skirmish. A blown squadron that goes out again may lose men.")},
        {Text::tr("draft|drafts|"), Text::tr("Draft: fresh men who join an army at a month's end.")},
        {Text::tr("victuals|"), Text::tr("Victuals: a garrison's food. When it is gone, the place opens its gates.")},
        {Text::tr("seasoning|"), Text::tr("Seasoning: a regiment's experience. Enough of it raises its quality.")},
        {Text::tr("pip|pips|"), Text::tr("Pips: the orders that a corps may give in its bound. A die and its commander decide how many.")},
        {Text::tr("bound|bounds|"), Text::tr("Bound: one side's half of a move in a battle.")},
        {Text::tr("cohesion|"), Text::tr("Cohesion: how much more a base can bear. Shooting and melee wear it down, and with none left the base routs.")},
    };
    // clang-format on
}

/// Where it first stands as a whole word, or -1.
qsizetype firstUse(const QString &text, const QString &form)
{
    const auto isLetter = [&](qsizetype at) { return at >= 0 && at < text.size() && text[at].isLetter(); };
    qsizetype at = text.indexOf(form, 0, Qt::CaseInsensitive);
    while (at >= 0 && (isLetter(at - 1) || isLetter(at + form.size())))
        at = text.indexOf(form, at + 1, Qt::CaseInsensitive);
    return at;
}

} // namespace

std::vector<Gloss> glossesIn(const QString &text)
{
    std::vector<Gloss> glosses;
    for (const auto &[forms, meaning] : glossary()) {
        std::optional<Gloss> first;
        for (const QString &form : forms.split('|', Qt::SkipEmptyParts))
            if (const qsizetype at = firstUse(text, form); at >= 0 && (!first || at < first->start))
                first = {at, form.size(), meaning};
        if (first)
            glosses.push_back(*first);
    }
    return glosses;
}

QString withGlosses(const QString &tip, const QString &text)
{
    QStringList parts{tip};
    for (const Gloss &gloss : glossesIn(text))
        parts << gloss.meaning;
    parts.removeAll(QString());
    return parts.join("\n\n");
}

} // namespace scoutmaster
