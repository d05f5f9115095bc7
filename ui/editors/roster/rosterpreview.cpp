#include "ui/editors/roster/rosterpreview.h"

#include "core/base/text.h"
#include "core/battle/tabletop/profile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/document/gamestore.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/roster/rostermodel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QTableWidget>

namespace scoutmaster {

namespace {

constexpr int mostRowsShown = 1000;
constexpr int mostColumnsShown = 40;
constexpr auto rememberedColumns = "roster/columns";
constexpr auto rememberedWords = "roster/words";
constexpr auto rememberedRatio = "roster/menPer";

void remember(const char *setting, const QString &key, const QString &value)
{
    QVariantMap all = QSettings().value(setting).toMap();
    all[key] = value;
    QSettings().setValue(setting, all);
}

std::vector<std::pair<std::string, std::string>> recalled(const char *setting)
{
    std::vector<std::pair<std::string, std::string>> pairs;
    const QVariantMap all = QSettings().value(setting).toMap();
    for (auto each = all.begin(); each != all.end(); ++each)
        pairs.emplace_back(each.key().toStdString(), each.value().toString().toStdString());
    return pairs;
}

QString faultLine(const InputError &error)
{
    return error.line() > 0 ? RosterPreview::tr("Line %1: %2").arg(error.line()).arg(errorText(error))
                            : errorText(error);
}

template <Named Enum>
void addMeanings(QComboBox &box)
{
    for (const Enum each : allOf<Enum>())
        box.addItem(term(each), qs(nameOf(each)));
}

} // namespace

RosterPreview::RosterPreview(Origin origin, Reader reader, Period period, Regiments present, QWidget *parent)
    : QDialog(parent),
      m_origin(origin),
      m_reader(std::move(reader)),
      m_period(std::move(period)),
      m_present(std::move(present)),
      m_form(new QFormLayout),
      m_encoding(new QComboBox),
      m_sheetChoice(new QComboBox),
      m_ratio(new NumberField({0, menToAPiece.most})),
      m_cells(new QTableWidget),
      m_words(new QFormLayout),
      m_verdict(plainLabel()),
      m_add(button("append", tr("Add to the army"),
                   [this] {
                       if (finishTyping(*this) && m_add->isEnabled())
                           choose(joined());
                   })),
      m_replace(mainButton("replace", m_present.empty() ? tr("Take this army") : tr("Replace the army"), [this] {
          if (finishTyping(*this) && m_replace->isEnabled())
              choose(m_roster.regiments);
      }))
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
    m_sheetChoice->setObjectName("sheet");
    m_ratio->setObjectName("men-per");
    m_ratio->setBlankText(tr("Not yet said"));
    m_cells->setAccessibleName(tr("What was read"));
    m_cells->horizontalHeader()->hide();
    m_cells->horizontalHeader()->setStretchLastSection(true);
    m_cells->horizontalHeader()->setMaximumSectionSize(260);
    m_verdict->setObjectName("verdict");
    m_form->addRow(tr("The file's &encoding"), m_encoding);
    m_form->addRow(tr("&Sheet"), m_sheetChoice);
    m_form->addRow(tr("&Men to each figure or base (1 if they are men)"), m_ratio);
    auto *words = new QScrollArea;
    words->setObjectName("words");
    words->setWidget(new QWidget);
    words->widget()->setLayout(m_words);
    words->setWidgetResizable(true);
    words->setFixedWidth(300);
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_cells, 1);
    middle->addWidget(words);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(plainLabel(tr("Double-click a cell to mend it. Your file is not changed.")), 1);
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_add);
    buttons->addWidget(m_replace);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));
    layout->addLayout(m_form);
    layout->addWidget(m_verdict);
    layout->addLayout(middle, 1);
    layout->addLayout(buttons);
    m_add->setVisible(!m_present.empty());
    resize(1120, 620);

    connect(m_encoding, &QComboBox::currentIndexChanged, this, &RosterPreview::readFile);
    connect(m_sheetChoice, &QComboBox::activated, this, &RosterPreview::readSheet);
    connect(m_ratio, &NumberField::edited, this, [this] {
        m_options.menPer = m_ratio->value();
        survey();
    });
    connect(m_cells, &QTableWidget::cellChanged, this, [this](int row, int column) {
        std::vector<SheetCell> &cells = m_sheet.rows[row - 1].cells;
        cells.resize(std::max(countOf(cells), column + 1));
        cells[column] = typedCell(m_cells->item(row, column)->text().toStdString());
        survey();
    });
    readFile();
}

void RosterPreview::readFile()
{
    m_sheets.clear();
    m_sheetChoice->clear();
    QString failure;
    try {
        m_sheets = m_reader(m_encoding->currentData().toString());
    } catch (const FileError &error) {
        failure = error.what();
    }
    for (const Worksheet &sheet : m_sheets)
        m_sheetChoice->addItem(sheet.hidden ? tr("%1 (hidden)").arg(qs(sheet.name)) : qs(sheet.name));
    const auto likely = std::ranges::max_element(m_sheets, {}, [this](const Worksheet &sheet) {
        return std::pair(!sheet.hidden, looksLikeRoster(sheet, {&m_period, {}, {}}));
    });
    m_sheetChoice->setCurrentIndex(static_cast<int>(likely - m_sheets.begin()));
    m_form->setRowVisible(m_encoding, m_origin == Origin::File && (m_sheets.empty() || !m_sheets.front().csv.empty()));
    m_form->setRowVisible(m_sheetChoice, m_sheets.size() > 1);
    if (failure.isEmpty())
        readSheet();
    else
        refuse(failure);
}

void RosterPreview::readSheet()
{
    m_options = {&m_period, {}, recalled(rememberedWords)};
    for (const auto &[heading, column] : recalled(rememberedColumns))
        if (const auto known = named<RosterColumn>(column))
            m_options.columns.emplace_back(heading, *known);
    try {
        m_sheet = rosterSheet(m_sheets[m_sheetChoice->currentIndex()],
                              m_origin == Origin::File ? Quoting::Csv : Quoting::Clipboard, m_options);
    } catch (const InputError &error) {
        refuse(faultLine(error));
        return;
    }
    const std::vector<SheetCell> &headings = m_sheet.rows[m_sheet.first].cells;
    std::erase_if(m_options.columns, [&](const auto &said) {
        return !m_sheet.headed || std::ranges::count(headings, keyword(said.first), [](const SheetCell &cell) {
                                      return keyword(cell.text);
                                  }) == 0;
    });
    layOutCells();
    survey();
}

void RosterPreview::refuse(const QString &why)
{
    m_sheet = {};
    m_roster = {};
    layOutCells();
    m_verdict->setText(tr("Nothing can be imported. %1").arg(why));
    m_add->setEnabled(false);
    m_replace->setEnabled(false);
}

void RosterPreview::layOutCells()
{
    const QSignalBlocker quiet(m_cells);
    const QSignalBlocker quieter(m_ratio);
    m_ratio->setValue(0);
    m_form->setRowVisible(m_ratio, false);
    m_wordsAsked.clear();
    while (m_words->rowCount() > 0)
        m_words->removeRow(0);
    findChild<QScrollArea *>("words")->hide();

    const auto rows = std::span(m_sheet.rows).first(std::min(countOf(m_sheet.rows), mostRowsShown));
    int width = 0;
    for (const SheetRow &row : rows)
        width = std::clamp(countOf(row.cells), width, mostColumnsShown);
    m_cells->setRowCount(0);
    m_cells->setColumnCount(width + 1);
    m_cells->setRowCount(rows.empty() ? 0 : countOf(rows) + 1);
    QStringList lines{QString()};
    for (const SheetRow &row : rows) {
        for (int column = 0; column <= width; ++column)
            m_cells->setItem(static_cast<int>(lines.size()), column,
                             new QTableWidgetItem(column < width ? qs(row.at(column).text) : QString()));
        m_cells->item(static_cast<int>(lines.size()), width)->setFlags(Qt::ItemIsEnabled);
        lines << QString::number(row.line);
    }
    m_cells->setVerticalHeaderLabels(lines);
    for (int column = 0; column < width; ++column) {
        auto *meaning = new QComboBox;
        meaning->setObjectName("column-" + QString::number(column + 1));
        meaning->setAccessibleName(tr("What column %1 holds").arg(column + 1));
        meaning->addItems(termsOf<RosterColumn>(capitalised));
        meaning->setEnabled(column < countOf(m_sheet.rows[m_sheet.first].cells));
        connect(meaning, &QComboBox::activated, this,
                [this, column](int index) { sayColumn(column, static_cast<RosterColumn>(index)); });
        m_cells->setCellWidget(0, column, meaning);
    }
    m_cells->setCellWidget(0, width, headingLabel(tr("Read as"), 15));
    m_cells->resizeColumnsToContents();
}

void RosterPreview::sayColumn(int position, RosterColumn column)
{
    const std::string &heading = m_sheet.rows[m_sheet.first].cells[position].text;
    const bool byHeading = m_sheet.headed && !heading.empty()
                           && std::ranges::count(m_sheet.rows[m_sheet.first].cells, heading, &SheetCell::text) == 1;
    const std::string name = byHeading ? heading : std::to_string(position + 1);
    std::erase_if(m_options.columns, [&](const auto &said) {
        return keyword(said.first) == keyword(name) || (said.second == column && column != RosterColumn::Unused);
    });
    m_options.columns.emplace_back(name, column);
    if (byHeading)
        remember(rememberedColumns, qs(keyword(heading)), qs(nameOf(column)));
    survey();
}

void RosterPreview::survey()
{
    m_roster = surveyRoster(m_sheet, m_options);
    if (m_roster.needsRatio && !m_form->isRowVisible(m_ratio)) {
        m_form->setRowVisible(m_ratio, true);
        const QSignalBlocker quiet(m_ratio);
        m_ratio->setValue(m_options.menPer =
                              std::clamp(QSettings().value(rememberedRatio).toInt(), 0, menToAPiece.most));
        m_roster = surveyRoster(m_sheet, m_options);
    }
    markRows();
    askAboutWords();
    showVerdict();
}

void RosterPreview::markRows()
{
    const QSignalBlocker quiet(m_cells);
    const int width = m_cells->columnCount() - 1;
    for (int column = 0; column < width; ++column)
        static_cast<QComboBox *>(m_cells->cellWidget(0, column))
            ->setCurrentIndex(
                static_cast<int>(column < countOf(m_roster.columns) ? m_roster.columns[column] : RosterColumn::Unused));

    std::map<int, QString> readings;
    for (const SkippedRow &row : m_roster.skipped)
        readings[row.line] = row.kind == RowKind::Hidden ? tr("Hidden, so skipped") : tr("Skipped");
    for (const SkippedRow &row : m_roster.corpsRows)
        readings[row.line] = tr("Heads a corps");
    for (std::size_t i = 0; i < m_roster.regiments.size(); ++i)
        readings[m_roster.lines[i]] =
            tr("%1, %2 men").arg(troopsName(m_roster.regiments[i].troops), number(m_roster.regiments[i].men))
            + (m_roster.regiments[i].pikes ? ", " + tr("%1 pikes").arg(percent(*m_roster.regiments[i].pikes / 100.0))
                                           : QString());
    for (int row = 1; row < m_cells->rowCount(); ++row) {
        const int line = m_sheet.rows[row - 1].line;
        const bool isRegiment = std::ranges::binary_search(m_roster.lines, line);
        m_cells->item(row, width)->setText(readings[line]);
        for (int column = 0; column <= width; ++column) {
            QTableWidgetItem &cell = *m_cells->item(row, column);
            const auto fault = std::ranges::find_if(m_roster.faults, [&](const RosterFault &each) {
                return each.cause.line() == line && (each.column == column || column == width);
            });
            const bool faulty = fault != m_roster.faults.end();
            const bool used =
                isRegiment
                && (column == width
                    || (column < countOf(m_roster.columns) && m_roster.columns[column] != RosterColumn::Unused));
            cell.setBackground(faulty && column < width ? QBrush(faded(faultColour(), 60)) : QBrush());
            cell.setForeground(faulty ? QBrush(faultColour()) : used ? palette().text() : palette().placeholderText());
            cell.setToolTip(faulty ? plainTip(errorText(fault->cause)) : QString());
            if (faulty && column == width)
                cell.setText(errorText(fault->cause));
        }
    }
}

void RosterPreview::askAboutWords()
{
    // Those that were explained before are shown too, so that a wrong meaning can be put right.
    RosterOptions unexplained = m_options;
    unexplained.words.clear();
    const Roster plain = surveyRoster(m_sheet, unexplained);
    for (const RosterFault &fault : plain.faults) {
        const QString word = qs(fault.word);
        if (word.isEmpty() || m_wordsAsked.contains(qs(stemOf(fault.word))))
            continue;
        if (m_wordsAsked.isEmpty())
            m_words->addRow(headingLabel(tr("What do these words mean?"), 16));
        m_wordsAsked << qs(stemOf(fault.word));
        auto *meaning = new QComboBox;
        meaning->setObjectName("word-" + word);
        meaning->setAccessibleName(word);
        meaning->setPlaceholderText(tr("Choose…"));
        if (plain.columns[fault.column] == RosterColumn::Type) {
            // Foot, which is the likeliest, comes last among the types.
            auto types = allOf<TroopType>();
            std::ranges::rotate(types, types.end() - 1);
            for (const Grade grade : allOf<Grade>())
                for (const TroopType type : types)
                    if (grade == Grade::Ordinary || type != TroopType::Baggage)
                        meaning->addItem(troopsName({type, grade}), qs(troopsText({type, grade})));
            meaning->setStyleSheet("combobox-popup: 0");
            meaning->setMaxVisibleItems(18);
        } else {
            addMeanings<Quality>(*meaning);
            addMeanings<Grade>(*meaning);
        }
        meaning->setCurrentIndex(
            meaning->findData(QSettings().value(rememberedWords).toMap().value(qs(stemOf(fault.word)))));
        connect(meaning, &QComboBox::activated, this, [this, meaning, word] {
            remember(rememberedWords, qs(stemOf(word.toStdString())), meaning->currentData().toString());
            m_options.words = recalled(rememberedWords);
            survey();
        });
        m_words->addRow(plainLabel(shortName(word, 9)), meaning);
        findChild<QScrollArea *>("words")->show();
    }
}

void RosterPreview::showVerdict()
{
    const bool sound = m_roster.faults.empty();
    QStringList verdict{sound ? tr("Found: %1.").arg(armySizeText(m_roster.regiments))
                              : tr("%Ln thing(s) to mend.", nullptr, countOf(m_roster.faults))};
    for (const RosterFault &fault : m_roster.faults)
        if (verdict.size() == 1 || (fault.column < 0 && verdict.size() < 4))
            verdict << faultLine(fault.cause);
    if (!m_roster.headed)
        verdict << tr("There are no headings, so each column is known by what it holds.");
    if (const auto hidden = std::ranges::count(m_roster.skipped, RowKind::Hidden, &SkippedRow::kind))
        verdict << tr("Hidden rows left out: %1.").arg(number(static_cast<int>(hidden)));
    if (!m_roster.leftOut.empty())
        verdict << tr("Columns left out: %1.").arg(qs(listed(m_roster.leftOut)));
    bool fits = sound;
    try {
        checkArmySize(joined());
    } catch (const InputError &error) {
        fits = false;
        verdict << errorText(error);
    }
    m_verdict->setText(verdict.join(' ').left(900));
    m_add->setEnabled(fits);
    m_replace->setEnabled(sound);
}

Regiments RosterPreview::joined() const
{
    Regiments all = m_present;
    all.insert(all.end(), m_roster.regiments.begin(), m_roster.regiments.end());
    return all;
}

void RosterPreview::choose(const Regiments &regiments)
{
    if (m_options.menPer > 1)
        QSettings().setValue(rememberedRatio, m_options.menPer);
    accept();
    emit chosen(regiments);
}

} // namespace scoutmaster
