#include "ui/window/battlesetupdialog.h"

#include "core/storage/scenariofile.h"
#include "ui/parts/controls.h"
#include "ui/text/wording.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace scoutmaster {
namespace {

/// Left blank, it gives the name that it began with.
QLineEdit *nameEdit(const std::string &name)
{
    auto *edit = new QLineEdit(qs(name));
    edit->setPlaceholderText(edit->text());
    edit->setMaxLength(80);
    return edit;
}

std::string nameIn(const QLineEdit &edit)
{
    return (edit.text().trimmed().isEmpty() ? edit.placeholderText() : edit.text()).toStdString();
}

} // namespace

std::shared_ptr<const Scenario> sampleBattle()
{
    const auto zell = bundledScenario("zell");
    return battleScenario("Zell Heath", {zell->armies[0].general, zell->hosts[0].general},
                          {zell->armies[0].regiments, sizedTo(zell->hosts[0].regiments, 6000)}, Terrain::Open);
}

BattleSetupDialog::BattleSetupDialog(const GameStore &store, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_terrain(new QComboBox),
      m_encoding(new QComboBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A battle"));
    const auto sample = sampleBattle();
    m_regiments = {sample->armies[0].regiments, sample->hosts[0].regiments};
    m_name = nameEdit(sample->name);
    for (const Terrain terrain : allOf<Terrain>())
        if (terrain != Terrain::Water)
            m_terrain->addItem(capitalised(term(terrain)));
    m_encoding->addItem(tr("Unicode (UTF-8 or UTF-16)"));
    for (const QString &name :
         {QString("windows-1252"), QString("windows-1250"), QString("windows-1251"), QString("Shift_JIS")})
        m_encoding->addItem(name, name);

    auto *form = new QFormLayout;
    form->addRow(tr("The battle of"), m_name);
    form->addRow(tr("Dice furnish a field in"), m_terrain);
    form->addRow(tr("Roster files are in"), m_encoding);
    auto *armies = new QHBoxLayout;
    armies->addWidget(armyBox(Side::Own, sample->armies[0].general), 1);
    armies->addWidget(armyBox(Side::Enemy, sample->hosts[0].general), 1);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(mainButton("main", tr("To the field"), [this] { accept(); }));
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addLayout(armies, 1);
    layout->addLayout(buttons);
    resize(900, 540);
}

QWidget *BattleSetupDialog::armyBox(Side side, const General &general)
{
    auto *box = new QGroupBox(side == Side::Own ? tr("Your army") : tr("The enemy"));
    m_generals[side] = nameEdit(general.name);
    m_abilities[side] = new QSpinBox;
    m_abilities[side]->setRange(abilities.least, abilities.most);
    m_abilities[side]->setValue(general.ability);
    QTreeWidget *list = m_lists[side] = new QTreeWidget;
    list->setAccessibleName(box->title());
    list->setHeaderLabels({tr("Regiment"), tr("Troops"), tr("Men")});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_remarks[side] = plainLabel();
    m_remarks[side]->setObjectName("remark");

    auto *form = new QFormLayout(box);
    form->addRow(tr("General"), m_generals[side]);
    form->addRow(tr("Strategic ability"), m_abilities[side]);
    form->addRow(list);
    form->addRow(m_remarks[side]);
    form->addRow(button("roster", tr("Load a roster (CSV)…"), [this, side] {
        auto *chooser =
            new QFileDialog(this, tr("Load a roster"), {}, tr("Rosters (*.csv *.txt *.tsv);;All files (*)"));
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        connect(chooser, &QFileDialog::fileSelected, this,
                [this, side](const QString &path) { loadRoster(side, path); });
        chooser->open();
    }));
    showArmy(side, {});
    return box;
}

void BattleSetupDialog::loadRoster(Side side, const QString &path)
{
    try {
        const Roster roster = m_store.roster(path, m_encoding->currentData().toString());
        m_regiments[side] = roster.regiments;
        QStringList lines;
        for (const int line : roster.skippedLines)
            lines << QString::number(line);
        showArmy(side,
                 lines.isEmpty() ? QString() : tr("Lines skipped as titles or totals: %1.").arg(lines.join(", ")));
    } catch (const FileError &error) {
        showArmy(side, tr("Nothing was loaded. %1").arg(error.what()));
    }
}

void BattleSetupDialog::showArmy(Side side, const QString &remark)
{
    m_lists[side]->clear();
    for (const Regiment &regiment : m_regiments[side])
        m_lists[side]->addTopLevelItem(
            new QTreeWidgetItem({qs(regiment.name), troopsName(regiment.troops), number(regiment.men)}));
    m_remarks[side]->setText((tr("%1 men.").arg(number(menIn(m_regiments[side]))) + ' ' + remark).trimmed());
}

std::shared_ptr<const Scenario> BattleSetupDialog::scenario() const
{
    const auto general = [this](Side side) { return General{nameIn(*m_generals[side]), m_abilities[side]->value()}; };
    return battleScenario(nameIn(*m_name), {general(Side::Own), general(Side::Enemy)}, m_regiments,
                          static_cast<Terrain>(m_terrain->currentIndex()));
}

} // namespace scoutmaster
