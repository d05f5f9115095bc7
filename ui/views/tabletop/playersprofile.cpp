#include "ui/views/tabletop/playersprofile.h"

#include "core/base/inputerror.h"
#include "core/storage/profilefile.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"

#include <QLocale>
#include <QSettings>

namespace scoutmaster {

namespace {

constexpr auto profileSetting = "table/profile";

} // namespace

std::optional<TableProfile> playersProfile()
{
    const QString text = QSettings().value(profileSetting).toString();
    try {
        return text.isEmpty() ? std::nullopt : std::optional(readProfile(text.toStdString()));
    } catch (const InputError &) {
        return std::nullopt;
    }
}

void keepPlayersProfile(const std::optional<TableProfile> &profile)
{
    QSettings().setValue(profileSetting, profile ? qs(profileText(*profile)) : QString());
}

QString hisTroopsName(const TableProfile &profile, const Troops &troops)
{
    QStringList words{profile.kinds.contains(troops.type) ? qs(profile.kinds.at(troops.type)) : term(troops.type)};
    if (troops.grade != Grade::Ordinary)
        words << term(troops.grade);
    if (profile.qualities.contains(troops.quality))
        words << qs(profile.qualities.at(troops.quality));
    else if (troops.quality != Quality::Normal)
        words << term(troops.quality);
    return words.join(", ");
}

QString hisSizeName(const TableProfile &profile, const TableUnit &unit)
{
    const Gradation &size = profile.sizes[unit.size];
    QStringList words;
    if (profile.sizes.size() > 1)
        words << qs(size.name);
    if (profile.counted != Counted::Units)
        words << (unit.models ? Text::tr("%Ln model(s)", nullptr, unit.pieces)
                              : counted(nameOf(profile.counted), unit.pieces));
    return words.join(", ");
}

QStringList markNames(const TableProfile &profile, const TableUnit &unit)
{
    QStringList names;
    for (int mark = 0; mark <= worstMark(profile, unit); ++mark)
        names << (profile.states.empty() ? number(mark) : qs(profile.states[mark].name));
    return names;
}

QString scaleText(const Rules &rules, const TableProfile &profile, const TableArmies &armies,
                  const PerSide<Regiments> &regiments)
{
    const auto odds = [](int own, int enemy) { return number(qRound(100.0 * own / std::max(1, enemy))); };
    const auto horse = [&](Side side) {
        int men = 0;
        for (const Regiment &regiment : regiments[side])
            men += classOf(rules, regiment.troops.type) == TroopClass::Mounted ? regiment.men : 0;
        return Text::tr("%1 (%2)").arg(percent(1.0 * armies.mounted[side] / std::max(1, armies.shown[side])),
                                       percent(1.0 * men / std::max(1, menIn(regiments[side]))));
    };
    QStringList lines;
    if (armies.men != profile.men)
        lines
            << Text::tr(
                   "The battle is too large for your units, so both sides are scaled down: %1 men stand where %2 usually do.")
                   .arg(number(armies.men), number(profile.men));
    if (!armies.fits)
        lines << Text::tr("Even so there are more kinds of troops than you have units, and you will need stand-ins.");
    lines
        << Text::tr(
               "On the table you have %1 men to every 100 of his, where the truth is %2. Horse are %3 of your army and "
               "%4 of his, with the true shares in brackets.")
               .arg(odds(armies.shown.own, armies.shown.enemy), odds(menIn(regiments.own), menIn(regiments.enemy)),
                    horse(Side::Own), horse(Side::Enemy));
    return lines.join(' ');
}

} // namespace scoutmaster
