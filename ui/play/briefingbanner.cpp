#include "ui/play/briefingbanner.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace scoutmaster {

BriefingBanner::BriefingBanner(GameDocument &document, QWidget *parent)
    : QFrame(parent),
      m_document(document),
      m_opening(isOpening())
{
    setObjectName("campaign-briefing");
    setAccessibleName(tr("The campaign's briefing"));
    setStyleSheet(QString("#campaign-briefing { background: %1; border: 2px solid %2; border-radius: 5px }"
                          "QLabel { color: %3 }")
                      .arg(ink::cream.name(), ink::gold.name(), ink::dark.name()));
    auto *sheet = new QWidget;
    auto *parts = new QVBoxLayout(sheet);
    parts->setContentsMargins({});
    parts->setSpacing(2);
    auto *top = new QHBoxLayout;
    parts->addLayout(top);
    QList<QLabel *> texts;
    for (const BriefingPart &part : campaignBriefing(document.board())) {
        (texts.isEmpty() ? static_cast<QBoxLayout *>(top) : parts)->addWidget(headingLabel(part.heading, 19));
        texts << plainLabel(part.text);
        parts->addWidget(texts.back());
        parts->addSpacing(4);
    }
    top->addWidget(button("close-briefing", tr("Close"), [this] { hide(); }), 0, Qt::AlignRight);
    parts->addStretch();
    QScrollArea *scroll = scrolling(sheet);
    scroll->viewport()->setAutoFillBackground(false);
    sheet->setAutoFillBackground(false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 5, 4, 4);
    layout->addWidget(scroll);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(&document, &GameDocument::changed, this, [this, texts] {
        // From the first move, the news needs the room.
        if (std::exchange(m_opening, false))
            hide();
        // Another year, or a change to the tables, brings other terms.
        const auto now = campaignBriefing(m_document.board());
        for (int i = 0; i < texts.size(); ++i)
            texts[i]->setText(now.at(i).text);
    });
    connect(&document, &GameDocument::plansChanged, this, [this] {
        if (!m_document.plans().empty())
            hide();
    });
    setVisible(m_opening);
}

bool BriefingBanner::isOpening() const
{
    return m_document.board().monthsPlayed == 0 && m_document.prompt() && !m_document.guided()
           && !m_document.battleInView();
}

} // namespace scoutmaster
