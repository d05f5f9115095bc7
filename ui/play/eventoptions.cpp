#include "ui/play/eventoptions.h"

#include "core/base/umpire/options.h"
#include "core/campaign/chapters/story/events.h"
#include "core/campaign/column.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

namespace {

QString effectText(const Board &board, const Prompt &prompt, Effect effect, int amount)
{
    const auto name = [&](std::string_view gap) { return qs(prompt.question.find(gap)->text); };
    const QString change = signedNumber(amount);
    switch (effect) {
    case Effect::Men:
        return Text::tr("%1 men").arg(
            signedNumber((amount < 0 ? -1 : 1) * shareOf(board.force(prompt.force), 100 * std::abs(amount))));
    case Effect::FoesMen: return Text::tr("%1% to the men of %2").arg(change, name("foe"));
    case Effect::Loyalty: return Text::tr("%1 loyalty in %2").arg(change, name("town"));
    case Effect::March: return Text::tr("%1 to this month's march").arg(change);
    case Effect::Reports: return Text::tr("%1 to the reports on %2").arg(change, name("foe"));
    case Effect::Markers: return Text::tr("%1 to the nearest markers").arg(change);
    case Effect::Victuals: return Text::tr("%1 to the garrison's weeks of victuals").arg(change);
    case Effect::Damage: return Text::tr("%1 damage to the walls").arg(change);
    case Effect::Garrison: return Text::tr("%1% to the garrison of %2").arg(change, name("town"));
    case Effect::Seasoning: return Text::tr("%1 seasoning for %2").arg(change, asNameInProse(name("regiment")));
    case Effect::Wound: break;
    }
    return Text::tr("%1 is wounded").arg(name("officer"));
}

} // namespace

OptionText eventOptionText(const Board &board, const Prompt &prompt, const Option &option)
{
    const EventChoice &choice = eventAsked(board, prompt).choices.at(option::eventChoice.of(option));
    const auto list = [&](const std::map<Effect, int> &effects) {
        QStringList parts;
        for (const auto &[effect, amount] : effects)
            parts << effectText(board, prompt, effect, amount);
        return parts.isEmpty() ? Text::tr("no effect") : parts.join(", ");
    };
    QStringList hint;
    if (!choice.price.empty() || choice.needs == 0)
        hint << list(choice.price) + '.';
    if (choice.needs > 0)
        hint << Text::tr("%1 chance of %2; otherwise %3.")
                    .arg(percent(chanceOfWinning(choice)), list(choice.won.effects), list(choice.lost.effects));
    return {eventText(choice.label, prompt.question), hint.join(' ')};
}

} // namespace scoutmaster
