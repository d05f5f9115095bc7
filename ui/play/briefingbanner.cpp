#include "ui/play/briefingbanner.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace scoutmaster {

BriefingBanner::BriefingBanner(GameDocument &document, QWidget *parent)
    : QFrame(parent),
      m_document(document),
      m_opening(isOpening())
{
    setObjectName("campaign-briefing");
    setAccessibleName(tr("The campaign's briefing"));
    setStyleSheet(
        QString("#campaign-briefing { background: %1; border: 2px solid %2; border-radius: 5px; margin: 0 2px 4px 4px }"
                "QLabel { color: %3 }")
            .arg(ink::cream.name(), ink::gold.name(), ink::dark.name()));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 5, 8, 8);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(2);
    QList<QLabel *> texts;
    for (const BriefingPart &part : campaignBriefing(document.board())) {
        const auto column = static_cast<int>(texts.size());
        texts << plainLabel(part.text);
        texts.back()->setAlignment(Qt::AlignTop);
        grid->addWidget(headingLabel(part.heading, 21), 0, column);
        grid->addWidget(texts.back(), 1, column);
        grid->setColumnStretch(column, column == 0 ? 5 : 3);
    }
    QPushButton *close = button("close-briefing", tr("Close"), [this] { hide(); });
    grid->addWidget(close, 0, static_cast<int>(texts.size()) - 1, Qt::AlignRight);

    connect(&document, &GameDocument::changed, this, [this, texts] {
        // From the first move, the map needs the room.
        if (std::exchange(m_opening, false))
            hide();
        // Another year, or a change to the tables, brings other terms.
        const auto parts = campaignBriefing(m_document.board());
        for (int i = 0; i < texts.size(); ++i)
            texts[i]->setText(parts.at(i).text);
    });
    setVisible(m_opening);
}

bool BriefingBanner::isOpening() const
{
    return m_document.board().month == 0 && m_document.prompt() && !m_document.guided() && !m_document.battleInView();
}

} // namespace scoutmaster
