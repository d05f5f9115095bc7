#include "ui/play/advicetext.h"

#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/play/optiontext.h"

namespace scoutmaster {
namespace {

QString answerText(const View &view, const Prompt &prompt, const Answer &answer)
{
    if (answer.picks.empty())
        return prompt.kind == PromptKind::Skirmish ? Text::tr("Send nobody") : Text::tr("Choose none");
    const Option &first = answer.picks.front();
    if (first.verb == Verb::Squadron && prompt.kind != PromptKind::ScoutLoss)
        return Text::tr("Send %1").arg(counted("squadrons", countOf(answer.picks)));
    if (first.verb == Verb::Place && !first.place)
        return capitalised(term(sectorAt(first.square)));
    if (first.verb == Verb::March && prompt.kind == PromptKind::Orders) {
        const Force &force = *view.board.force(first.force);
        const QString place = placeMark(*view.board.scenario, first.place);
        return force.isArmy() ? Text::tr("March %1 to %2").arg(qs(force.general.name), place)
                              : Text::tr("Ride the scouts to %1").arg(place);
    }
    QStringList labels;
    for (const Option &pick : answer.picks)
        labels << optionText(view, prompt, pick).label.remove(QChar(0x2026));
    return labels.join("; ");
}

} // namespace

QString adviceText(const View &view, const Prompt &prompt, const Advice &advice)
{
    return Text::tr("%1. %2").arg(byLand(answerText(view, prompt, advice.answer), *view.board.scenario),
                                  reason(advice.reason, view.board.scenario.get()));
}

} // namespace scoutmaster
