#include "ui/window/battlesetupdialog.h"

#include "core/storage/scenariofile.h"
#include "ui/parts/controls.h"
#include "ui/roster/rostereditor.h"
#include "ui/text/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QSpinBox>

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
      m_rosters{new RosterEditor(store), new RosterEditor(store)},
      m_terrain(new QComboBox),
      m_begin(mainButton("main", tr("To the field"), [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A battle"));
    const auto sample = sampleBattle();
    m_rosters.own->setRegiments(sample->armies[0].regiments);
    m_rosters.enemy->setRegiments(sample->hosts[0].regiments);
    m_name = nameEdit(sample->name);
    for (const Terrain terrain : allOf<Terrain>())
        if (terrain != Terrain::Water)
            m_terrain->addItem(capitalised(term(terrain)));

    auto *form = new QFormLayout;
    form->addRow(tr("The battle of"), m_name);
    form->addRow(tr("Dice furnish a field in"), m_terrain);
    auto *armies = new QHBoxLayout;
    armies->addWidget(armyBox(Side::Own, sample->armies[0].general), 1);
    armies->addWidget(armyBox(Side::Enemy, sample->hosts[0].general), 1);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_begin);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addLayout(armies, 1);
    layout->addLayout(buttons);
    resize(1240, 600);
}

QWidget *BattleSetupDialog::armyBox(Side side, const General &general)
{
    auto *box = new QGroupBox(side == Side::Own ? tr("Your army") : tr("The enemy"));
    m_generals[side] = nameEdit(general.name);
    m_abilities[side] = new QSpinBox;
    m_abilities[side]->setRange(abilities.least, abilities.most);
    m_abilities[side]->setValue(general.ability);
    m_rosters[side]->setObjectName(qs(nameOf(side)));
    connect(m_rosters[side], &RosterEditor::edited, this, [this] {
        m_begin->setEnabled(!m_rosters.own->regiments().empty() && !m_rosters.enemy->regiments().empty());
    });

    auto *form = new QFormLayout(box);
    form->addRow(tr("General"), m_generals[side]);
    form->addRow(tr("Strategic ability"), m_abilities[side]);
    form->addRow(m_rosters[side]);
    return box;
}

std::shared_ptr<const Scenario> BattleSetupDialog::scenario() const
{
    const auto general = [this](Side side) { return General{nameIn(*m_generals[side]), m_abilities[side]->value()}; };
    return battleScenario(nameIn(*m_name), {general(Side::Own), general(Side::Enemy)},
                          {m_rosters.own->regiments(), m_rosters.enemy->regiments()},
                          static_cast<Terrain>(m_terrain->currentIndex()));
}

} // namespace scoutmaster
