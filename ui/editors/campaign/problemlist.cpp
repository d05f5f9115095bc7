#include "ui/editors/campaign/problemlist.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/toolicons.h"

#include <QVBoxLayout>

namespace scoutmaster {

ProblemList::ProblemList(const ScenarioDocument &document)
    : m_document(document),
      m_heading(headingLabel({}, 19)),
      m_advice(plainLabel()),
      m_list(new QListWidget)
{
    m_advice->setForegroundRole(QPalette::PlaceholderText);
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("What is still to do"));
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_heading);
    column->addWidget(m_advice);
    column->addWidget(m_list, 1);
    connect(&document, &ScenarioDocument::changed, this, &ProblemList::refresh);
    const auto choose = [this](const QModelIndex &index) {
        // A copy, since going there may change the list.
        if (index.row() < countOf(m_problems))
            emit chosen(Problem(m_problems[index.row()]));
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
}

void ProblemList::refresh()
{
    m_problems = faultsIn(m_document.scenario());
    const int faults = countOf(m_problems);
    std::ranges::move(doubtsAbout(m_document.scenario(), *m_document.board().rules), std::back_inserter(m_problems));
    const std::array icons{problemIcon(false), problemIcon(true)};
    m_list->clear();
    for (const Problem &problem : m_problems)
        new QListWidgetItem(icons[m_list->count() < faults ? 1 : 0], errorText(problem.cause), m_list);
    m_heading->setText(faults > 0 ? tr("Still to do") : m_problems.empty() ? tr("Ready to play") : tr("Worth a look"));
    m_advice->setText(m_problems.empty() ? tr("Nothing is amiss.") : tr("Click one to go there."));
    emit checked(faults == 0);
}

} // namespace scoutmaster
