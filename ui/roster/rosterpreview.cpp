#include "ui/roster/rosterpreview.h"

#include "ui/document/gamestore.h"
#include "ui/roster/rostermodel.h"
#include "ui/text/wording.h"
#include "ui/widgets/celldelegate.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace scoutmaster {

RosterPreview::RosterPreview(Origin origin, Reader reader, Regiments present, QWidget *parent)
    : QDialog(parent),
      m_reader(std::move(reader)),
      m_present(std::move(present)),
      m_encoding(new QComboBox),
      m_rows(new QTableWidget(0, RosterModel::ColumnCount + 1)),
      m_verdict(plainLabel()),
      m_add(button("append", tr("Add to the army"), [this] { choose(joined()); })),
      m_replace(mainButton("replace", m_present.empty() ? tr("Take this army") : tr("Replace the army"),
                           [this] { choose(m_roster.regiments); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(origin == Origin::File ? tr("Import a roster") : tr("Paste a roster"));
    m_encoding->setObjectName("encoding");
    m_encoding->addItem(tr("Unicode (UTF-8 or UTF-16)"));
    for (const auto &[label, name] : {std::pair{tr("Western European"), "windows-1252"},
                                      {tr("Central European"), "windows-1250"},
                                      {tr("Cyrillic"), "windows-1251"},
                                      {tr("Western, on an old Mac"), "macintosh"},
                                      {tr("Japanese"), "Shift_JIS"}})
        m_encoding->addItem(tr("%1 (%2)").arg(label, name), QString(name));
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &RosterPreview::read);
    new CellDelegate(m_rows);
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_rows->setAccessibleName(tr("What was read"));
    m_verdict->setObjectName("verdict");

    auto *form = new QFormLayout;
    form->addRow(tr("The file's &encoding"), m_encoding);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_add);
    buttons->addWidget(m_replace);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));
    layout->addLayout(form);
    layout->addWidget(m_verdict);
    layout->addWidget(m_rows, 1);
    layout->addLayout(buttons);
    form->setRowVisible(0, origin == Origin::File);
    m_add->setVisible(!m_present.empty());
    resize(760, 500);
    read();
}

void RosterPreview::read()
{
    m_roster = {};
    QStringList verdict;
    bool fits = false;
    try {
        m_roster = m_reader(m_encoding->currentData().toString());
        verdict << tr("Found: %1.").arg(armySizeText(m_roster.regiments));
        if (!m_roster.headed)
            verdict << tr("There are no headings, so each column is known by what it holds.");
        checkArmySize(joined());
        fits = true;
    } catch (const FileError &error) {
        verdict << error.what();
    } catch (const InputError &error) {
        verdict << (error.line() > 0 ? tr("Line %1: %2").arg(error.line()).arg(errorText(error)) : errorText(error));
    }
    const bool found = !m_roster.regiments.empty();
    m_verdict->setText(found ? verdict.join(' ') : tr("Nothing can be imported. %1").arg(verdict.join(' ')));
    m_add->setEnabled(fits);
    m_replace->setEnabled(found);
    showRows();
}

void RosterPreview::showRows()
{
    RosterModel model;
    model.setRegiments(m_roster.regiments);
    QStringList headings{tr("Line")};
    std::map<int, QStringList> cellsByLine;
    for (int column = 0; column < RosterModel::ColumnCount; ++column) {
        headings << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            cellsByLine[m_roster.lines[row]] << model.index(row, column).data().toString();
    }
    for (const SkippedRow &row :
         std::span(m_roster.skipped).first(std::min<std::size_t>(m_roster.skipped.size(), 1000)))
        cellsByLine[row.line] << tr("Skipped: %1").arg(qs(row.text));

    m_rows->setHorizontalHeaderLabels(headings);
    m_rows->clearSpans();
    m_rows->setRowCount(0);
    m_rows->setRowCount(countOf(cellsByLine));
    int row = 0;
    for (auto &[line, cells] : cellsByLine) {
        const bool skipped = cells.size() == 1;
        if (skipped)
            m_rows->setSpan(row, 1, 1, RosterModel::ColumnCount);
        cells.prepend(QString::number(line));
        for (int column = 0; column < cells.size(); ++column) {
            auto *item = new QTableWidgetItem(cells[column]);
            if (skipped || column == 0)
                item->setForeground(palette().placeholderText());
            if (column == RosterModel::MenColumn + 1)
                item->setTextAlignment(Qt::AlignCenter);
            m_rows->setItem(row, column, item);
        }
        ++row;
    }
    m_rows->resizeColumnsToContents();
    m_rows->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
}

Regiments RosterPreview::joined() const
{
    Regiments all = m_present;
    all.insert(all.end(), m_roster.regiments.begin(), m_roster.regiments.end());
    return all;
}

void RosterPreview::choose(const Regiments &regiments)
{
    accept();
    emit chosen(regiments);
}

} // namespace scoutmaster
