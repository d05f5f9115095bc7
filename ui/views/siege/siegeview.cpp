#include "ui/views/siege/siegeview.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/siege/siegeplan.h"
#include "ui/views/siege/siegetext.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace scoutmaster {

namespace {

class PlanWidget : public QWidget
{
public:
    explicit PlanWidget(const GameDocument &document) : m_document(document) { setMinimumSize(300, 200); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (const Siege *siege = m_document.siegeInView())
            paintSiege(painter, m_document.board(), *siege, rect());
    }

private:
    const GameDocument &m_document;
};

} // namespace

SiegeView::SiegeView(GameDocument &document)
    : m_document(document),
      m_plan(new PlanWidget(document)),
      m_facts(new QVBoxLayout)
{
    m_plan->setAccessibleName(tr("Plan of the siege"));
    QScrollArea *side = scrolling(new QWidget);
    side->widget()->setLayout(m_facts);
    side->setFocusPolicy(Qt::NoFocus);
    side->setFixedWidth(280);
    m_facts->setSpacing(2);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 2);
    layout->addWidget(m_plan, 1);
    layout->addWidget(side);
    connect(&document, &GameDocument::changed, this, &SiegeView::refresh);
    refresh();
}

void SiegeView::addLine(const QString &heading, const QString &text)
{
    m_facts->addWidget(headingLabel(heading, 15));
    m_facts->addWidget(plainLabel(text));
    m_facts->addSpacing(3);
}

void SiegeView::refresh()
{
    clearLayout(m_facts);
    m_plan->update();
    const Board &board = m_document.board();
    const Siege *siege = m_document.siegeInView();
    if (!siege)
        return;
    addLine(tr("The garrison"), siegeLines(board, *siege).join(' '));
    for (const SiegeWork work : allOf<SiegeWork>()) {
        if (!siege->end && siege->besieger == Side::Own && work != SiegeWork::Raise && mayDo(board, *siege, work)) {
            const OptionText text = workText(board, *siege, work);
            addLine(text.label, text.hint);
        }
    }
    for (const Defence defence : allOf<Defence>()) {
        if (!siege->end && playerGoverns(board, *siege)) {
            const OptionText text = defenceText(board, *siege, defence);
            addLine(text.label, text.hint);
        }
    }
    m_facts->addStretch();
}

} // namespace scoutmaster
