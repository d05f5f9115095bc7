#include "ui/editors/roster/rostermodel.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/rulesfile.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"
#include <algorithm>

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

/// None, his own, and each one or two that a colonel can have.
std::vector<OfficerTraits> traitsOffered(const Regiment &regiment)
{
    const char *post = rides(*standardRules(), regiment.troops.type) ? "horse_colonels" : "foot_colonels";
    std::vector<OfficerTraits> offered(1);
    for (const OfficerTrait trait : allOf<OfficerTrait>()) {
        if ((*standardRules())[TableId::OfficerTraits].cell(nameOf(trait), post) == 0)
            continue;
        for (OfficerTraits traits : std::vector(offered)) {
            if (traits.list().size() < 2 && traits.admits(trait)) {
                traits.add(trait);
                offered.push_back(traits);
            }
        }
    }
    if (std::ranges::count(offered, regiment.repute) == 0)
        offered.push_back(regiment.repute);
    std::ranges::stable_sort(offered, {}, [](OfficerTraits traits) { return traits.list().size(); });
    return offered;
}

QVariant traitsCell(const Regiment &regiment, int role)
{
    if (role == Qt::DisplayRole)
        return traitsText(regiment.repute);
    if (role != Qt::EditRole && role != CellDelegate::Choices)
        return {};
    const std::vector<OfficerTraits> offered = traitsOffered(regiment);
    if (role == Qt::EditRole)
        return static_cast<int>(std::ranges::find(offered, regiment.repute) - offered.begin());
    QStringList choices;
    for (const OfficerTraits traits : offered)
        choices << (traits.empty() ? Text::tr("Left to the dice") : traitsText(traits));
    return choices;
}

QVariant pikesCell(const Regiment &regiment, int role)
{
    if (regiment.troops.type != TroopType::Foot)
        return {};
    switch (role) {
    case Qt::DisplayRole: return percent(pikesAmong(regiment, 100) / 100.0);
    case Qt::EditRole: return pikesAmong(regiment, 100);
    case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignCenter);
    case CellDelegate::Least: return 0;
    case CellDelegate::Most: return 100;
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
    return QStringList{tr("Regiment"),  tr("Type"),  tr("Men"),     tr("Grade"),  tr("Quality"), tr("Corps"),
                       tr("Formation"), tr("Pikes"), tr("Colonel"), tr("Traits"), tr("Notes")}
        .value(section);
}

Qt::ItemFlags RosterModel::flags(const QModelIndex &index) const
{
    const bool isBlank = index.column() == PikesColumn && m_regiments[index.row()].troops.type != TroopType::Foot;
    return QAbstractTableModel::flags(index) | (isBlank ? Qt::NoItemFlags : Qt::ItemIsEditable);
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
    case PikesColumn: return pikesCell(regiment, role);
    case TraitsColumn: return traitsCell(regiment, role);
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
        if (regiment.troops.type != TroopType::Foot)
            regiment.pikes.reset();
        break;
    case FormationColumn:
        regiment.formation = formationsFor(*standardRules(), regiment.troops.type).at(value.toInt());
        break;
    case MenColumn: regiment.men = regiment.establishment = value.toInt(); break;
    case GradeColumn: regiment.troops.grade = static_cast<Grade>(value.toInt()); break;
    case QualityColumn: regiment.troops.quality = static_cast<Quality>(value.toInt()); break;
    case PikesColumn: regiment.pikes = value.toInt(); break;
    case TraitsColumn: regiment.traits = regiment.repute = traitsOffered(regiment).at(value.toInt()); break;
    case ColonelColumn: regiment.colonel = text; break;
    case NotesColumn: regiment.notes = text; break;
    default: regiment.corps = text;
    }
    emit dataChanged(index, index.siblingAtColumn(NotesColumn));
    return true;
}

} // namespace scoutmaster
