#include "ui/editors/roster/rostereditor.h"

#include "core/base/limits.h"
#include "core/storage/periodfile.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/roster/rostermodel.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

namespace scoutmaster {

RosterEditor::RosterEditor(const GameStore &store, QWidget *parent)
    : QWidget(parent),
      m_store(store),
      m_model(new RosterModel(this)),
      m_view(new QTableView),
      m_total(plainLabel()),
      m_everyColumn(new QCheckBox(tr("Pikes, colonels and traits")))
{
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("Regiments"));
    new CellDelegate(m_view);
    m_view->horizontalHeader()->setMinimumSectionSize(56);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->horizontalHeader()->setSectionResizeMode(RosterModel::NameColumn, QHeaderView::Stretch);
    m_everyColumn->setObjectName("every-column");
    connect(m_everyColumn, &QCheckBox::toggled, this, &RosterEditor::showState);
    m_total->setObjectName("total");
    m_total->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_everyColumn);
    foot->addWidget(m_total, 1);
    layout->addLayout(foot);
    layout->addLayout(buttons());

    new QShortcut(QKeySequence::Paste, this, this, &RosterEditor::paste, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Delete, m_view, this, &RosterEditor::removeSelected, Qt::WidgetShortcut);
    connect(m_model, &RosterModel::refused, m_total, &QLabel::setText);
    connect(m_model, &RosterModel::dataChanged, this, [this] {
        showState();
        emit edited();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RosterEditor::showState);
    showState();
}

QLayout *RosterEditor::buttons()
{
    m_add = button("add_regiment", tr("Add"), [this] { addRegiment(); });
    m_add->setAccessibleName(tr("Add a regiment"));
    m_remove = button("remove_regiment", tr("Remove"), [this] { removeSelected(); });
    m_remove->setAccessibleName(tr("Remove the chosen regiments"));
    QPushButton *pasting = button("paste", tr("Paste"), [this] { paste(); });
    pasting->setToolTip(tr("Copy the cells in a spreadsheet first."));
    QPushButton *importing = button("import", tr("Import a file…"), [this] {
        chooseFileToRead(this, tr("Import a roster"), tr("Rosters (*.xlsx *.ods *.csv *.txt *.tsv)"),
                         [this](const QString &path) { importFile(path); });
    });
    m_export = button("export", tr("Export as CSV…"), [this] {
        if (!finishTyping(*this))
            return;
        chooseFileToWrite(this, tr("Export the roster"), tr("Rosters (*.csv)"), tr("roster.csv"),
                          [this](const QString &path) { exportFile(path); });
    });
    auto *row = new QHBoxLayout;
    row->addWidget(m_add);
    row->addWidget(m_remove);
    row->addStretch();
    for (QPushButton *each : {pasting, importing, m_export})
        row->addWidget(each);
    return row;
}

void RosterEditor::setRegiments(const Regiments &regiments)
{
    // An owner that hands back each edit must not cost the player his place.
    if (rosterText(regiments) == rosterText(m_model->regiments())
        && std::ranges::equal(regiments, m_model->regiments(), {}, &Regiment::post, &Regiment::post))
        return;
    m_model->setRegiments(regiments);
    showState();
}

const Regiments &RosterEditor::regiments() const
{
    return m_model->regiments();
}

void RosterEditor::importFile(const QString &path)
{
    preview(RosterPreview::Origin::File,
            [this, path](const QString &encoding) { return m_store.worksheets(path, encoding); });
}

void RosterEditor::paste()
{
    preview(RosterPreview::Origin::Clipboard, [text = QApplication::clipboard()->text()](const QString &) {
        if (text.trimmed().isEmpty())
            throw FileError(tr("The clipboard holds no text. Copy the cells in your spreadsheet first."));
        return std::vector<Worksheet>{{{}, text.toStdString()}};
    });
}

void RosterEditor::exportFile(const QString &path) const
{
    // Without the byte-order mark, Excel does not take the file for UTF-8.
    m_store.write(path, QByteArray::fromStdString("\ufeff" + rosterText(regiments())));
}

void RosterEditor::preview(RosterPreview::Origin origin, const RosterPreview::Reader &reader)
{
    if (!finishTyping(*this))
        return;
    auto *dialog = new RosterPreview(origin, reader, m_period ? *m_period : periodNamed(), regiments(), this);
    connect(dialog, &RosterPreview::chosen, this, &RosterEditor::change);
    dialog->open();
}

void RosterEditor::addRegiment()
{
    constexpr int usualMen = 600;
    if (!finishTyping(*this))
        return;
    Regiments more = regiments();
    Regiment &added = more.emplace_back();
    added.name = tr("Regiment %1").arg(more.size()).toStdString();
    added.men = added.establishment = std::min(usualMen, limits::men - menIn(more));
    change(more);
    const QModelIndex name = m_model->index(m_model->rowCount() - 1, RosterModel::NameColumn);
    m_view->setFocus();
    m_view->setCurrentIndex(name);
    m_view->edit(name);
}

void RosterEditor::removeSelected()
{
    Regiments kept;
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (!m_view->selectionModel()->rowIntersectsSelection(row))
            kept.push_back(regiments()[row]);
    if (kept.size() != regiments().size())
        change(kept);
}

void RosterEditor::change(Regiments regiments)
{
    for (int i = 0; i < countOf(regiments); ++i)
        regiments[i].id = RegimentId(i);
    m_model->setRegiments(regiments);
    showState();
    emit edited();
}

void RosterEditor::showState()
{
    const Regiments &all = regiments();
    m_total->setText(all.empty() ? tr("No regiments yet. Add some, or paste them from a spreadsheet.")
                                 : armySizeText(all));
    m_add->setEnabled(countOf(all) < limits::regiments && menIn(all) < limits::men);
    // Only a roster that has them has room made for them.
    const auto show = [&](RosterModel::Column column, const auto &has) {
        m_view->setColumnHidden(column, !m_everyColumn->isChecked() && std::ranges::none_of(all, has));
    };
    show(RosterModel::PikesColumn, [](const Regiment &regiment) { return regiment.pikes.has_value(); });
    show(RosterModel::ColonelColumn, [](const Regiment &regiment) { return !regiment.colonel.empty(); });
    show(RosterModel::TraitsColumn, [](const Regiment &regiment) { return !regiment.repute.empty(); });
    m_view->setColumnHidden(RosterModel::NotesColumn, std::ranges::all_of(all, &std::string::empty, &Regiment::notes));
    m_remove->setEnabled(m_view->selectionModel()->hasSelection());
    m_export->setEnabled(!all.empty());
}

} // namespace scoutmaster
