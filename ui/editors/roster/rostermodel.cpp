#include "ui/editors/roster/rostermodel.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/rulesfile.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"

namespace scoutmaster {
namespace {

template <Named Enum>
QVariant wordCell(Enum value, int role)
{
    if (role == Qt::DisplayRole)
        return term(value);
    if (role == Qt::EditRole)
        return static_cast<int>(value);
    if (role != CellDelegate::Choices)
        return {};
    QStringList choices;
    for (const Enum each : allOf<Enum>())
        choices << term(each);
    return choices;
}

/// Only those that its troops can take are offered.
QVariant formationCell(const Regiment &regiment, int role)
{
    const Formation present = formationOf(*standardRules(), regiment);
    QStringList choices;
    for (const Formation each : formationsFor(*standardRules(), regiment.troops.type))
        choices << term(each);
    switch (role) {
    case Qt::DisplayRole: return term(present);
    case Qt::EditRole: return static_cast<int>(choices.indexOf(term(present)));
    case CellDelegate::Choices: return choices;
    default: return {};
    }
}

QVariant textCell(const std::string &text, int role)
{
    if (role == Qt::ToolTipRole)
        return plainTip(qs(text));
    return role == Qt::DisplayRole || role == Qt::EditRole ? qs(text) : QVariant();
}

QVariant menCell(int men, int menInAll, int role)
{
    switch (role) {
    case Qt::DisplayRole: return number(men);
    case Qt::EditRole: return men;
    case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignCenter);
    case CellDelegate::Least: return 1;
    case CellDelegate::Most: return limits::men - (menInAll - men);
    default: return {};
    }
}

} // namespace

QString armySizeText(const Regiments &regiments)
{
    return Text::tr("%1, %2 men")
        .arg(Text::tr("%Ln regiment(s)", nullptr, countOf(regiments)), number(menIn(regiments)));
}

void RosterModel::setRegiments(const Regiments &regiments)
{
    beginResetModel();
    m_regiments = regiments;
    endResetModel();
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Regiment"), tr("Type"),      tr("Men"),     tr("Grade"), tr("Quality"),
                       tr("Corps"),    tr("Formation"), tr("Colonel"), tr("Notes")}
        .value(section);
}

Qt::ItemFlags RosterModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    const Regiment &regiment = m_regiments[index.row()];
    switch (index.column()) {
    case NameColumn: return textCell(regiment.name, role);
    case TypeColumn: return wordCell(regiment.troops.type, role);
    case MenColumn: return menCell(regiment.men, menIn(m_regiments), role);
    case GradeColumn: return wordCell(regiment.troops.grade, role);
    case QualityColumn: return wordCell(regiment.troops.quality, role);
    case FormationColumn: return formationCell(regiment, role);
    case ColonelColumn: return textCell(regiment.colonel, role);
    case NotesColumn: return textCell(regiment.notes, role);
    default: return textCell(regiment.corps, role);
    }
}

bool RosterModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    const std::string text = value.toString().simplified().toStdString();
    if (charactersIn(text) > limits::nameCharacters || (text.empty() && index.column() == NameColumn)) {
        emit refused(text.empty() ? tr("A regiment needs a name.") : tr("That name is too long."));
        return false;
    }
    Regiment &regiment = m_regiments[index.row()];
    switch (index.column()) {
    case NameColumn: regiment.name = text; break;
    case TypeColumn:
        regiment.troops.type = static_cast<TroopType>(value.toInt());
        if (regiment.formation != formationOf(*standardRules(), regiment))
            regiment.formation.reset();
        break;
    case FormationColumn:
        regiment.formation = formationsFor(*standardRules(), regiment.troops.type).at(value.toInt());
        break;
    case MenColumn: regiment.men = regiment.establishment = value.toInt(); break;
    case GradeColumn: regiment.troops.grade = static_cast<Grade>(value.toInt()); break;
    case QualityColumn: regiment.troops.quality = static_cast<Quality>(value.toInt()); break;
    case ColonelColumn: regiment.colonel = text; break;
    case NotesColumn: regiment.notes = text; break;
    default: regiment.corps = text;
    }
    emit dataChanged(index, index.siblingAtColumn(NotesColumn));
    return true;
}

} // namespace scoutmaster
