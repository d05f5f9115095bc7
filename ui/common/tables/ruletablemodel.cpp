#include "ui/common/tables/ruletablemodel.h"

#include "core/base/tables/chances.h"
#include "core/base/text.h"
#include "core/storage/rulesfile.h"
#include "core/storage/tabletext.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"

#include <QApplication>

namespace scoutmaster {
namespace {

/// Wider than any cell's limits, so that too large a number is refused aloud and not cut short as it is typed.
constexpr int mostTyped = 99'999;

QString exactPercent(double chance)
{
    return Text::tr("%1%").arg(QLocale().toString(100 * chance, 'f', 1));
}

/// The standard row of the same name or span, if there is one.
const TableRow *standardRowFor(const Table &table, const TableRow &row)
{
    return standardVersionOf(table).counterpartOf(row);
}

} // namespace

const Table &standardVersionOf(const Table &table)
{
    return (*standardRules())[named<TableId>(table.name).value()];
}

QString markOf(const Table &table)
{
    return table.hasRowsOf(standardVersionOf(table)) ? term(table.source) : Text::tr("changed");
}

QString rowName(const Table &table, const TableRow &row)
{
    return table.shape == Shape::Bands && !readBand(row.name) ? qs(row.name) : headingText(row.name);
}

QString cellText(const Table &table, const TableRow &row, int column)
{
    return table.columns[column].holdsWords ? term(table.family, table.words[row.cells[column]])
                                            : number(row.cells[column]);
}

RuleTableModel::RuleTableModel(bool editable, QObject *parent) : QAbstractTableModel(parent), m_editable(editable) {}

void RuleTableModel::setTable(const Table &table)
{
    beginResetModel();
    m_table = table;
    m_rolled = !rowChances(standardVersionOf(table)).empty();
    check();
    endResetModel();
}

void RuleTableModel::addBandAfter(int row)
{
    Table longer = m_table;
    TableRow added = longer.rows[row];
    added.name.clear();
    added.band = noBand;
    longer.rows.insert(longer.rows.begin() + row + 1, added);
    setTable(longer);
    emit edited();
}

void RuleTableModel::removeBand(int row)
{
    Table shorter = m_table;
    shorter.rows.erase(shorter.rows.begin() + row);
    setTable(shorter);
    emit edited();
}

void RuleTableModel::check()
{
    m_fault.clear();
    m_faultyRows.clear();
    m_chances.clear();
    try {
        checkTable(m_table);
        m_chances = rowChances(m_table);
    } catch (const InputError &error) {
        refuse(error);
    }
}

void RuleTableModel::refuse(const InputError &error)
{
    // The reader names things as a file does. Here they take the names that are on the screen.
    const auto given = [&](std::string_view name) {
        const Value *value = error.message().find(name);
        return value ? std::optional(value->text) : std::nullopt;
    };
    const QString title = term("table", m_table.name);
    m_fault = errorText(error);
    if (const auto key = given("key"); key && split(*key, '/').size() == 3) {
        const std::vector<std::string_view> parts = split(*key, '/');
        m_fault.replace(
            qs(*key),
            tr("In the table “%1”, row “%2”, the %3").arg(title, headingText(parts[1]), headingText(parts[2])));
    } else if (given("table")) {
        const qsizetype at = m_fault.indexOf(' ' + qs(m_table.name));
        m_fault.replace(at + 1, countOf(m_table.name), tr("“%1”").arg(title));
    } else {
        m_fault = tr("In the table “%1”: %2")
                      .arg(title,
                           given("text") == "" ? tr("the new row needs a roll or a span, such as 7 or 2-3.") : m_fault);
    }
    for (int row = 0; row < rowCount(); ++row)
        if (error.line() == lineOfRow(row) || given("low") == m_table.rows[row].name
            || given("high") == m_table.rows[row].name)
            m_faultyRows.push_back(row);
}

int RuleTableModel::columnCount(const QModelIndex &) const
{
    return countOf(m_table.columns) + (m_rolled ? 3 : 2);
}

QVariant RuleTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == 0 && m_table.dice)
        return tr("%1D%2").arg(m_table.dice->count).arg(m_table.dice->sides);
    if (section > countOf(m_table.columns))
        return section == columnCount() - 1 ? tr("Source") : tr("Chance");
    return capitalised(headingText(section == 0 ? m_table.heading : m_table.columns[section - 1].name));
}

Qt::ItemFlags RuleTableModel::flags(const QModelIndex &index) const
{
    const bool typed = index.column() == 0 ? m_table.shape == Shape::Bands : index.column() <= countOf(m_table.columns);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, m_editable && typed);
}

QVariant RuleTableModel::data(const QModelIndex &index, int role) const
{
    const TableRow &row = m_table.rows[index.row()];
    if (role == Qt::BackgroundRole)
        return std::ranges::count(m_faultyRows, index.row()) > 0 ? faded(faultColour(), 60)
               : standardVersionOf(m_table).holds(row)           ? QVariant()
                                                                 : faded(ink::gold, 45);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(index.column() == 0 && m_table.shape == Shape::Grid ? Qt::AlignLeft | Qt::AlignVCenter
                                                                                    : Qt::AlignCenter);
    if (index.column() == 0)
        return role == Qt::DisplayRole ? capitalised(rowName(m_table, row))
               : role == Qt::EditRole  ? qs(row.name)
                                       : QVariant();
    if (index.column() <= countOf(m_table.columns))
        return cellData(row, index.column() - 1, role);
    return index.column() == columnCount() - 1 ? sourceData(row, role) : chanceData(index.row(), role);
}

QVariant RuleTableModel::cellData(const TableRow &row, int column, int role) const
{
    const bool holdsWords = m_table.columns[column].holdsWords;
    const TableRow *standard = standardRowFor(m_table, row);
    const bool changed = standard && standard->cells[column] != row.cells[column];
    QStringList words;
    switch (role) {
    case Qt::DisplayRole:
        if (const auto chance = cellChance(m_table, row, row.cells[column]))
            return tr("%1 (%2)").arg(number(row.cells[column]), exactPercent(*chance));
        return cellText(m_table, row, column);
    case Qt::EditRole: return row.cells[column];
    case Qt::ForegroundRole: return changed ? changeColour() : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(changed);
        return font;
    }
    case Qt::ToolTipRole:
        if (m_editable && !holdsWords)
            words << tr("From %1 to %2.").arg(number(row.bounds[column].least), number(row.bounds[column].most));
        if (changed)
            words << tr("The standard is %1.").arg(cellText(m_table, *standard, column));
        return plainTip(words.join(' '));
    case CellDelegate::Choices:
        for (const std::string &word : m_table.words)
            words << term(m_table.family, word);
        return holdsWords ? words : QVariant();
    case CellDelegate::Least: return -mostTyped;
    case CellDelegate::Most: return mostTyped;
    default: return {};
    }
}

QVariant RuleTableModel::chanceData(int row, int role) const
{
    if (m_chances.empty())
        return {};
    if (role == CellDelegate::Share)
        return m_chances[row];
    if (role != Qt::DisplayRole)
        return {};
    return m_chances[row] > 0 ? exactPercent(m_chances[row]) : tr("only if modified");
}

QVariant RuleTableModel::sourceData(const TableRow &row, int role) const
{
    const bool changed = !standardVersionOf(m_table).holds(row);
    if (role == Qt::ForegroundRole)
        return changed ? changeColour() : QApplication::palette().color(QPalette::PlaceholderText);
    if (role != Qt::DisplayRole)
        return {};
    return changed ? tr("changed") : term(standardRowFor(m_table, row)->source);
}

bool RuleTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    TableRow &row = m_table.rows[index.row()];
    if (index.column() == 0) {
        row.name = value.toString().simplified().replace(QChar(0x2212), '-').toStdString();
        row.band = readBand(row.name).value_or(noBand);
    } else {
        row.cells[index.column() - 1] = value.toInt();
    }
    check();
    emit dataChanged(this->index(0, 0), this->index(rowCount() - 1, columnCount() - 1));
    emit edited();
    return true;
}

} // namespace scoutmaster
