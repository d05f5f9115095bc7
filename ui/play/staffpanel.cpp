#include "ui/play/staffpanel.h"

#include "core/opponent/policy.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/advicetext.h"
#include "ui/play/planspanel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace scoutmaster {

StaffPanel::StaffPanel(GameDocument &document, QWidget *parent)
    : QWidget(parent),
      m_document(document),
      m_hint(new QFrame),
      m_advice(plainLabel())
{
    m_advice->setObjectName("advice");
    m_hint->setBackgroundRole(QPalette::AlternateBase);
    m_hint->setAutoFillBackground(true);
    auto *hint = new QGridLayout(m_hint);
    hint->setContentsMargins(6, 4, 4, 4);
    hint->addWidget(new PlansPanel(document), 0, 0, 1, 2);
    hint->addWidget(m_advice, 1, 0);
    hint->addWidget(button("follow-advice", tr("Do it"), [this] { m_document.answer(advice().answer); }), 1, 1);
    hint->setColumnStretch(0, 1);

    m_ask = button("staff-hint", tr("What would my staff do?"), [this] { showHint(); });
    m_ask->setCheckable(true);
    m_ask->setToolTip(
        plainTip(tr("They advise at every step until you press this again. They know only what you know.")));
    WrappingButton *month = button("staff-month", tr("Play this month for me"), [this] { playMonth(); });
    month->setToolTip(plainTip(
        tr("Your staff play to the month's end with the program's dice, but stop to let you fight any battle.")));
    auto *buttons = new QHBoxLayout;
    for (WrappingButton *each : {m_ask, month}) {
        each->setWrapping();
        buttons->addWidget(each);
    }

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_hint);
    layout->addLayout(buttons);
    connect(&document, &GameDocument::changed, this, &StaffPanel::showHint);
    connect(&document, &GameDocument::plansChanged, this, &StaffPanel::showHint);
    showHint();
}

Advice StaffPanel::advice() const
{
    View view = m_document.view();
    if (!m_document.plans().empty())
        view.board.scheme = m_document.plans()[m_document.chosenPlan()].weighed.scheme;
    return staffAdvice(view, *m_document.prompt());
}

void StaffPanel::showHint()
{
    const Prompt *prompt = m_document.prompt();
    const View &view = m_document.view();
    const bool onDuty = m_document.game().takesAnswers() && m_document.scenario().isCampaign() && !m_document.guided()
                        && !view.meeting && !view.battle && !view.briefing;
    setVisible(onDuty);
    const bool advises = onDuty && m_ask->isChecked() && prompt->options.size() + (prompt->fewest == 0 ? 1 : 0) > 1;
    m_hint->setVisible(advises);
    if (!m_ask->isChecked() && !m_document.plans().empty())
        m_document.showPlans({});
    m_advice->setText(advises ? adviceText(view, *prompt, advice()) : QString());
}

void StaffPanel::playMonth()
{
    // From a month's end, it is the next month that is wanted.
    const int last = m_document.board().monthsPlayed + 1;
    m_document.playWhile(playerFor(Policy::Staff, 0), [last](const Game &game) {
        return game.view().board.monthsPlayed < last && !game.view().meeting;
    });
}

} // namespace scoutmaster
