#include "ui/play/journalmodel.h"

#include "core/campaign/saidlist.h"
#include "ui/common/art/dicepicture.h"
#include "ui/common/text/glossary.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QApplication>

namespace scoutmaster {

// An index's id is 0 for an entry, and for a line under it the entry's row plus 1.

JournalModel::JournalModel(const GameDocument &document, QObject *parent)
    : QAbstractItemModel(parent),
      m_document(document)
{
    connect(&document, &GameDocument::changed, this, &JournalModel::catchUp);
    catchUp();
}

void JournalModel::setFilter(std::optional<Topic> topic, const QString &words)
{
    beginResetModel();
    m_topic = topic;
    m_words = words.trimmed();
    m_seen.clear();
    m_shown.clear();
    m_hasDice.clear();
    endResetModel();
    catchUp();
}

void JournalModel::catchUp()
{
    const Journal &journal = m_document.journal();
    const auto same = [](const auto &one, const auto &other) { return one == other || *one == *other; };
    const int kept = static_cast<int>(std::ranges::mismatch(m_seen, journal, same).in1 - m_seen.begin());
    const int rowsKept = static_cast<int>(std::ranges::lower_bound(m_shown, kept) - m_shown.begin());
    if (rowsKept < countOf(m_shown)) {
        beginRemoveRows({}, rowsKept, countOf(m_shown) - 1);
        m_shown.resize(rowsKept);
        m_hasDice.resize(rowsKept);
        endRemoveRows();
    }
    m_seen.resize(kept);
    m_seen.insert(m_seen.end(), journal.begin() + kept, journal.end());
    std::vector<int> added;
    for (int i = kept; i < countOf(journal); ++i)
        if (passes(*journal[i]))
            added.push_back(i);
    if (added.empty())
        return;
    beginInsertRows({}, rowsKept, rowsKept + countOf(added) - 1);
    for (const int entry : added) {
        m_shown.push_back(entry);
        m_hasDice.push_back(!journal[entry]->rolls.empty());
    }
    endInsertRows();
}

bool JournalModel::passes(const Entry &entry) const
{
    const JournalLine *line = lineOf(entry.message);
    if (m_topic && line && line->topic != m_topic && line->weight != Weight::Heading)
        return false;
    return m_words.isEmpty() || sentence(entry.message, &m_document.scenario()).contains(m_words, Qt::CaseInsensitive);
}

std::vector<JournalModel::Line> JournalModel::linesOf(int row) const
{
    std::vector<Line> lines;
    for (const RecordedRoll &roll : m_seen[m_shown[row]]->rolls) {
        lines.push_back({&roll, false});
        if (!roll.table.empty())
            lines.push_back({&roll, true});
    }
    return lines;
}

const RecordedRoll *JournalModel::linkedRoll(const QModelIndex &index) const
{
    if (!index.parent().isValid())
        return nullptr;
    const Line line = linesOf(index.parent().row())[index.row()];
    return line.isLink ? line.roll : nullptr;
}

int JournalModel::monthOf(const QModelIndex &index) const
{
    return m_seen[entryOf(index)]->month;
}

int JournalModel::entryOf(const QModelIndex &index) const
{
    return m_shown[(index.parent().isValid() ? index.parent() : index).row()];
}

bool JournalModel::linksToMap(const QModelIndex &index) const
{
    return index.isValid() && !index.parent().isValid() && m_seen[m_shown[index.row()]]->message.is(said::monthBegins);
}

QModelIndex JournalModel::index(int row, int column, const QModelIndex &parent) const
{
    const bool exists = column == 0 && row >= 0 && row < JournalModel::rowCount(parent);
    return exists ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1) : QModelIndex();
}

QModelIndex JournalModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex()
                                   : createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0});
}

int JournalModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return countOf(m_shown);
    return parent.internalId() == 0 ? countOf(linesOf(parent.row())) : 0;
}

// The view asks this of every row whenever one is added.
bool JournalModel::hasChildren(const QModelIndex &parent) const
{
    return parent.isValid() ? parent.internalId() == 0 && m_hasDice[parent.row()] : !m_shown.empty();
}

QVariant JournalModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::DisplayRole && linksToMap(index))
        return tr("%1  ·  see its map").arg(entryData(*m_seen[m_shown[index.row()]], role).toString());
    if (role == Qt::ForegroundRole && linksToMap(index))
        return QApplication::palette().link();
    if (role == Qt::ToolTipRole) {
        const QString text = data(index, Qt::DisplayRole).toString();
        return plainTip(withGlosses(text, text));
    }
    return index.internalId() == 0 ? entryData(*m_seen[m_shown[index.row()]], role)
                                   : lineData(linesOf(index.parent().row())[index.row()], role);
}

QVariant JournalModel::entryData(const Entry &entry, int role) const
{
    if (role == Qt::DisplayRole)
        return sentence(entry.message, &m_document.scenario());
    if (role == Qt::FontRole) {
        QFont font;
        font.setBold(weightOf(entry.message) == Weight::Heading);
        font.setItalic(entry.message.is(said::note));
        return font;
    }
    if (role == Qt::ForegroundRole && weightOf(entry.message) == Weight::Detail)
        return QApplication::palette().placeholderText();
    return {};
}

QVariant JournalModel::lineData(Line line, int role) const
{
    const RecordedRoll &roll = *line.roll;
    if (role == Qt::DisplayRole && line.isLink)
        return rollSource(roll);
    if (role == Qt::DisplayRole)
        return (roll.typed ? tr("%1 (your dice): %2") : tr("%1: %2"))
            .arg(rollName(roll), rollWorking(roll, &m_document.scenario()));
    if (role == Qt::DecorationRole && !line.isLink)
        return dicePicture(roll.faces, roll.sides, roll.roller, QFontMetrics(QFont()).height());
    if (role == Qt::ForegroundRole && line.isLink)
        return QApplication::palette().link();
    if (role == Qt::FontRole) {
        QFont font;
        font.setUnderline(line.isLink);
        return font;
    }
    return {};
}

} // namespace scoutmaster
