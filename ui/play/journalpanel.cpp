#include "ui/play/journalpanel.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/journalmodel.h"
#include "ui/play/journaltree.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace scoutmaster {

JournalPanel::JournalPanel(GameDocument &document) : m_document(document), m_note(new QLineEdit)
{
    auto *model = new JournalModel(document, this);
    auto *tree = new JournalTree(model);
    const auto follow = [this, model](const QModelIndex &index) {
        if (const RecordedRoll *roll = model->linkedRoll(index))
            emit tableWanted(qs(roll->table), qs(roll->row), model->entryOf(index));
        else if (model->linksToMap(index))
            emit pastMapWanted(model->monthOf(index));
        else
            emit monthPointedAt(model->monthOf(index));
    };
    connect(tree, &QTreeView::activated, this, follow);
    connect(tree, &QTreeView::clicked, this, follow);

    auto *past = button("past-maps", tr("Past maps"), [this, &document, model, tree] {
        const QModelIndexList chosen = tree->selectionModel()->selectedIndexes();
        emit pastMapWanted(chosen.isEmpty() ? document.board().monthsPlayed - 1 : model->monthOf(chosen.front()));
    });
    past->setToolTip(tr("The map as it stood in the month of the chosen line, or else last month"));
    if (document.scenario().isCampaign()) {
        tree->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(tree, &QWidget::customContextMenuRequested, this, [this, &document, model, tree](QPoint point) {
            const QModelIndex index = tree->indexAt(point);
            if (!index.isValid())
                return;
            const int month = model->monthOf(index);
            auto *menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addAction(tr("See the map of %1").arg(monthName(document.scenario(), month)), this,
                            [this, month] { emit pastMapWanted(month); });
            menu->popup(tree->viewport()->mapToGlobal(point));
        });
    } else {
        past->hide();
    }

    auto *topics = new QComboBox;
    topics->setAccessibleName(tr("Show"));
    // In the order of Topic, whose first is always shown.
    topics->addItems({tr("Everything"), tr("Scouting"), tr("Marches"), tr("Contact"), tr("Centres"), tr("Battles"),
                      tr("Notes"), tr("Supply and muster"), tr("Officers and events")});
    auto *search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the journal"));
    // Not before it is needed, since it loads the desktop's icons.
    connect(search, &QLineEdit::textChanged, search, [search] { search->setClearButtonEnabled(true); });
    const auto filter = [model, topics, search] {
        model->setFilter(topics->currentIndex() == 0 ? std::nullopt
                                                     : std::optional(static_cast<Topic>(topics->currentIndex())),
                         search->text());
    };
    connect(topics, &QComboBox::currentIndexChanged, this, filter);
    connect(search, &QLineEdit::textChanged, this, filter);

    m_note->setObjectName("note");
    m_note->setPlaceholderText(tr("Write a note, then Enter"));
    m_note->setAccessibleName(tr("Your own note"));
    connect(m_note, &QLineEdit::returnPressed, this, &JournalPanel::finishNote);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(topics, 0, 0);
    layout->addWidget(search, 0, 1, 1, 2);
    layout->addWidget(tree, 1, 0, 1, 3);
    layout->addWidget(m_note, 2, 0, 1, 2);
    layout->addWidget(past, 2, 2);
    layout->setColumnStretch(1, 1);
}

void JournalPanel::finishNote()
{
    if (const QString text = m_note->text().trimmed(); !text.isEmpty())
        m_document.addNote(text);
    m_note->clear();
}

void JournalPanel::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(isEnter(*event));
}

} // namespace scoutmaster
