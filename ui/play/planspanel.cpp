#include "ui/play/planspanel.h"

#include "ui/common/text/counseltext.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QLabel>
#include <QVBoxLayout>

namespace scoutmaster {

PlansPanel::PlansPanel(GameDocument &document) : m_document(document), m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setSpacing(2);
    connect(&document, &GameDocument::changed, this, [this] {
        m_weighing.abandon();
        showPlans();
    });
    connect(&document, &GameDocument::plansChanged, this, &PlansPanel::showPlans);
    showPlans();
}

void PlansPanel::weigh()
{
    m_weighing.start([this, board = m_document.board()](const Background::Job &job) {
        return [this, plans = bestPlans(board, playoutsForCounsel, job.workers)] { m_document.showPlans(plans); };
    });
    showPlans();
}

void PlansPanel::showPlans()
{
    clearLayout(m_rows);
    setVisible(m_document.asks(PromptKind::Orders));
    const std::vector<Counsel> &plans = m_document.plans();
    if (plans.empty() && m_weighing.busy()) {
        m_rows->addWidget(plainLabel(tr("They are playing each plan forward…")));
    } else if (plans.empty()) {
        WrappingButton *ask = button("weigh-plans", tr("Show me three plans"), [this] { weigh(); });
        ask->setToolTip(plainTip(tr("Each is played forward many times, on guesses that fit what you know.")));
        m_rows->addWidget(ask);
    }
    for (int i = 0; i < countOf(plans); ++i) {
        WrappingButton *row = button(QString("plan-%1").arg(i + 1),
                                     tr("%1. %2. You win: %3")
                                         .arg(number(i + 1), missionText(m_document.board(), plans[i].mission),
                                              percent(plans[i].weighed.chance() / 100.0)),
                                     [this, i] { m_document.showPlans(m_document.plans(), i); });
        row->setWrapping();
        row->setCheckable(true);
        row->setChecked(i == m_document.chosenPlan());
        row->setToolTip(plainTip(planReason(m_document.board(), plans[i]) + ' '
                                 + tr("The chance is of winning the campaign, with a draw as half.")));
        m_rows->addWidget(row);
        if (i == m_document.chosenPlan())
            m_rows->addWidget(plainLabel(planReason(m_document.board(), plans[i])));
    }
}

} // namespace scoutmaster
