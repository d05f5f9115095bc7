#include "ui/play/forcepanel.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/map/maptips.h"

#include "ui/common/text/landnames.h"
#include "ui/views/map/wartips.h"
#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace scoutmaster {
namespace {

/// The cells hold plain numbers, so that they sort as such.
class GroupedNumbers : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QString displayText(const QVariant &value, const QLocale &) const override
    {
        return value.typeId() == QMetaType::Int ? number(value.toInt()) : value.toString();
    }
};

QString withTraits(const std::string &name, OfficerTraits traits)
{
    return traits.empty() ? qs(name) : qs(name) + ", " + traitsText(traits);
}

QString recordOf(const Board &board, const Regiment &regiment)
{
    QStringList lines{qs(regiment.name), troopsName(regiment.troops),
                      Text::tr("%1 men of %2").arg(number(regiment.men), number(regiment.establishment))};
    if (const Person *colonel = colonelOf(board, regiment.id))
        lines << withTraits(colonel->name, colonel->traits)
                     + (colonel->state == OfficerState::Serving ? QString() : " (" + term(colonel->state) + ')');
    if (regiment.pikes)
        lines << Text::tr("Pikes: %1").arg(percent(*regiment.pikes / 100.0));
    if (regiment.service.seasoning > 0)
        lines << Text::tr("Seasoning: %1").arg(number(regiment.service.seasoning));
    if (regiment.hurt > 0)
        lines << Text::tr("%1 hurt have still to rejoin.").arg(number(regiment.hurt));
    for (const int honour : regiment.honours)
        lines << Text::tr("Honour: %1, %2")
                     .arg(landName(*board.scenario, board.battles[honour].place),
                          monthName(*board.scenario, board.battles[honour].month));
    return lines.join('\n');
}

} // namespace

ForcePanel::ForcePanel(GameDocument &document)
    : m_document(document),
      m_forces(new QComboBox),
      m_state(plainLabel()),
      m_roster(new QTreeWidget)
{
    m_forces->setAccessibleName(tr("Selected force"));
    m_forces->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_roster->setAccessibleName(tr("Roster"));
    m_roster->setHeaderLabels({tr("Regiment"), tr("Type"), tr("Men"), tr("Lost")});
    m_roster->setItemDelegate(new GroupedNumbers(this));
    m_roster->setRootIsDecorated(false);
    m_roster->setAlternatingRowColors(true);
    m_roster->setMinimumHeight(60);
    m_roster->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_roster->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_roster->setSortingEnabled(true);
    // The arrow's room in each heading would come out of the names.
    m_roster->header()->setSortIndicatorShown(false);
    connect(m_roster->header(), &QHeaderView::sectionClicked, this,
            [this] { m_roster->header()->setSortIndicatorShown(true); });
    m_roster->header()->setStretchLastSection(false);
    m_roster->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_roster->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_forces);
    layout->addWidget(m_state);
    layout->addWidget(m_roster, 1);
    connect(m_forces, &QComboBox::activated, this,
            [this] { m_document.select(ForceId(m_forces->currentData().toInt())); });
    connect(&document, &GameDocument::changed, this, &ForcePanel::showForce);
    connect(&document, &GameDocument::selectionChanged, this, &ForcePanel::showForce);
    showForce();
}

void ForcePanel::showForce()
{
    const Board &board = m_document.board();
    const Force *force = m_document.selectedForce();
    m_forces->clear();
    m_roster->clear();
    m_state->clear();
    if (!force)
        return;
    for (const Force &each : board.forces)
        m_forces->addItem(forceName(board, each), each.id.value);
    m_forces->setCurrentIndex(m_forces->findData(force->id.value));
    m_forces->setToolTip(plainTip(withTraits(force->general.name, force->general.traits)));

    QString state =
        tr("%1 men at %2 (ability %3).")
            .arg(number(force->men()), placeMark(*board.scenario, force->location), number(force->general.ability));
    if (force->sheltering)
        state += ' ' + tr("Behind walls.");
    else if (board.inContact(*force))
        state += ' ' + tr("In contact.");
    else if (board.phase == Phase::OwnTurn)
        state += ' ' + (force->halted ? tr("Halted.") : tr("%1 left.").arg(counted("points", force->points)));
    m_state->setText((QStringList{byLand(state, *board.scenario)} + upkeepLines(board, *force)).join(' '));

    for (const Regiment &regiment : force->regiments) {
        // One that is all away is listed with its scouts, and here would look wiped out.
        if (regiment.establishment == 0 && regiment.men == 0)
            continue;
        auto *row = new QTreeWidgetItem(
            {qs(regiment.name) + QString(countOf(regiment.honours), QChar(0x2605)), term(regiment.troops.type)});
        row->setData(2, Qt::DisplayRole, regiment.men);
        row->setData(3, Qt::DisplayRole, regiment.lost);
        for (int column = 0; column < 4; ++column) {
            row->setToolTip(column, plainTip(recordOf(board, regiment)));
            row->setTextAlignment(column, (column < 2 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        m_roster->addTopLevelItem(row);
    }
}

} // namespace scoutmaster
