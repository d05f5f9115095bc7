#include "ui/editors/battle/battlesetupdialog.h"
#include "core/forecast/fights.h"
#include "core/storage/scenariofile.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/battle/armybox.h"
#include "ui/editors/battle/fieldcanvas.h"
#include "ui/editors/rules/playersrules.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

namespace scoutmaster {

std::shared_ptr<const Scenario> sampleBattle()
{
    const auto zell = bundledScenario("zell");
    return battleScenario("Zell Heath", {zell->armies[0].general, zell->hosts[0].general},
                          {zell->armies[0].regiments, sizedTo(zell->hosts[0].regiments, 6000)}, Terrain::Open);
}

BattleSetupDialog::BattleSetupDialog(const GameStore &store, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_armies{new ArmyBox(store, Side::Own), new ArmyBox(store, Side::Enemy)},
      m_field(new FieldCanvas),
      m_name(nameEdit()),
      m_terrain(new QComboBox),
      m_attacker(new QComboBox),
      m_width(new NumberField(fieldWidths, fieldSize.x)),
      m_tabs(new QTabWidget),
      m_trial(plainLabel()),
      m_begin(mainButton("main", tr("To the field"), [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A battle"));
    for (const Terrain terrain : allOf<Terrain>())
        if (terrain != Terrain::Water)
            m_terrain->addItem(capitalised(term(terrain)));
    m_attacker->addItems({tr("Left to the dice"), tr("Your army"), tr("The enemy")});
    m_trial->setObjectName("trial");

    auto *top = new QHBoxLayout;
    for (const auto &[label, control] :
         std::initializer_list<std::pair<QString, QWidget *>>{{tr("The battle of"), m_name},
                                                              {tr("Dice furnish a field in"), m_terrain},
                                                              {tr("The attacker"), m_attacker}}) {
        auto *form = new QFormLayout;
        form->addRow(label, control);
        top->addLayout(form, 1);
    }
    auto *armies = new QWidget;
    auto *sides = new QHBoxLayout(armies);
    for (const Side side : bothSides) {
        sides->addWidget(m_armies[side], 1);
        connect(m_armies[side], &ArmyBox::edited, this, &BattleSetupDialog::noteEdit);
    }
    m_tabs->addTab(armies, tr("Armies"));
    m_tabs->addTab(fieldPage(), tr("Field"));
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(buttonRow());
    resize(1300, 680);

    connect(m_name, &QLineEdit::textEdited, this, &BattleSetupDialog::noteEdit);
    for (const QComboBox *choice : {m_terrain, m_attacker})
        connect(choice, &QComboBox::activated, this, &BattleSetupDialog::noteEdit);
    showBattle(*sampleBattle());
}

QWidget *BattleSetupDialog::fieldPage()
{
    auto *tools = new QListWidget;
    tools->setObjectName("tools");
    tools->setAccessibleName(tr("What a drag does"));
    tools->addItem(tr("Regiments"));
    for (const ItemKind kind : allOf<ItemKind>())
        tools->addItem(capitalised(term(kind)));
    tools->setCurrentRow(0);
    connect(tools, &QListWidget::currentRowChanged, this, [this](int row) {
        m_field->setTool(row <= 0 ? std::nullopt : std::optional(static_cast<ItemKind>(row - 1)));
    });
    connect(m_width, &NumberField::valueChanged, this, &BattleSetupDialog::setWidth);
    connect(
        m_field, &FieldCanvas::edited, this,
        [this](const Scenario &battle) {
            showBattle(battle);
            noteEdit();
        },
        Qt::QueuedConnection);

    auto *side = new QWidget;
    side->setFixedWidth(250);
    auto *form = new QFormLayout(side);
    form->setContentsMargins({});
    form->addRow(tools);
    form->addRow(plainLabel(
        tr("Drag to draw ground, or to move a regiment. A right click removes ground, or turns a regiment.")));
    form->addRow(tr("Width in UD"), m_width);
    form->addRow(button("diced", tr("Clear, and leave it to the dice"), [this] {
        Scenario battle = draft();
        battle.field.ground.reset();
        for (Regiments *army : {&battle.armies[0].regiments, &battle.hosts[0].regiments})
            for (Regiment &regiment : *army)
                regiment.post.reset();
        confirm(this, tr("Remove all the ground, and the places of the regiments?"), tr("Remove"),
                [this, battle] { emit m_field->edited(battle); });
    }));
    auto *page = new QWidget;
    auto *row = new QHBoxLayout(page);
    row->addWidget(side);
    row->addWidget(m_field, 1);
    return page;
}

QLayout *BattleSetupDialog::buttonRow()
{
    auto *history = new QPushButton(tr("History"));
    history->setObjectName("history");
    history->setMenu(new QMenu(history));
    for (const std::string_view name : bundledScenarioNames())
        if (const auto battle = bundledScenario(name); battle->kind == ScenarioKind::Battle)
            history->menu()->addAction(scenarioName(*battle), this,
                                       [this, name] { unlessChanged([this, name] { openFile(qs(name)); }); });

    const QString filter = tr("Scenarios (*.toml)");
    auto *row = new QHBoxLayout;
    row->addWidget(button("open-battle", tr("Open…"), [this, filter] {
        unlessChanged([this, filter] {
            chooseFileToRead(this, tr("A battle"), filter, [this](const QString &path) { openFile(path); });
        });
    }));
    row->addWidget(history);
    row->addWidget(button("save-battle", tr("Save…"), [this, filter] {
        if (isSound())
            chooseFileToWrite(this, tr("A battle"), filter, fileNameFrom(qs(nameIn(*m_name)), "toml"),
                              [this](const QString &path) { saveFile(path); });
    }));
    row->addWidget(button("try", tr("Try it"), [this] { tryIt(); }));
    row->addWidget(m_trial, 1);
    row->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    row->addWidget(m_begin);
    return row;
}

Scenario BattleSetupDialog::draft() const
{
    Scenario battle = m_battle;
    battle.name = nameIn(*m_name);
    battle.map.locations.front().terrain = static_cast<Terrain>(m_terrain->currentIndex());
    battle.field.setup.attacker =
        m_attacker->currentIndex() == 0 ? std::nullopt : std::optional(bothSides[m_attacker->currentIndex() - 1]);
    for (const Side side : bothSides)
        m_armies[side]->writeTo(battle);
    return battle;
}

std::shared_ptr<const Scenario> BattleSetupDialog::scenario() const
{
    return finishedScenario(draft());
}

void BattleSetupDialog::showBattle(const Scenario &battle)
{
    m_battle = battle;
    showName(*m_name, battle.name);
    m_terrain->setCurrentIndex(static_cast<int>(battle.map.locations.front().terrain));
    m_terrain->setEnabled(!battle.field.ground);
    m_attacker->setCurrentIndex(battle.field.setup.attacker ? 1 + static_cast<int>(*battle.field.setup.attacker) : 0);
    const QSignalBlocker quiet(m_width);
    m_width->setValue(battle.field.ground ? battle.field.ground->width : fieldSize.x);
    for (const Side side : bothSides)
        m_armies[side]->readFrom(battle);
    noteEdit();
    m_edited = false;
}

void BattleSetupDialog::noteEdit()
{
    const Scenario battle = draft();
    const bool manned = !battle.armies[0].regiments.empty() && !battle.hosts[0].regiments.empty();
    m_edited = true;
    m_work.abandon();
    m_trial->setText(battle.field.ground ? tr("The field is as drawn: no dice will add to it.") : QString());
    m_begin->setEnabled(manned);
    m_tabs->setTabEnabled(1, manned);
    if (manned)
        m_field->setBattle(battle);
}

/// A field is never made too narrow for what is on it.
void BattleSetupDialog::setWidth(int width)
{
    Scenario battle = draft();
    Ground &ground = battle.field.ground ? *battle.field.ground : battle.field.ground.emplace();
    ground.width = width;
    for (const Item &item : ground.everything())
        ground.width = std::max(ground.width, item.at.x + item.extent().x);
    for (const Regiments *army : {&battle.armies[0].regiments, &battle.hosts[0].regiments})
        for (const Regiment &regiment : *army)
            ground.width = std::max(ground.width, regiment.post.value_or(Post()).at.x + 1);
    showBattle(battle);
    m_edited = true;
    if (ground.width != width)
        m_trial->setText(tr("The ground and the regiments need a width of %1.").arg(number(ground.width)));
}

void BattleSetupDialog::openFile(const QString &path)
{
    const auto battle = m_store.scenario(path);
    if (battle->kind != ScenarioKind::Battle)
        throw FileError(tr("%1 is not a single battle.").arg(qs(battle->name)));
    showBattle(*battle);
}

void BattleSetupDialog::saveFile(const QString &path)
{
    m_store.saveDraft(path, draft());
    m_edited = false;
}

bool BattleSetupDialog::isSound()
{
    try {
        return finishTyping(*this) && scenario();
    } catch (const InputError &error) {
        showMessage(this, tr("A battle"), errorText(error));
        return false;
    }
}

void BattleSetupDialog::unlessChanged(const std::function<void()> &then)
{
    if (finishTyping(*this) && !m_edited)
        then();
    else
        confirm(this, tr("Lose your changes to this battle?"), tr("Lose the changes"), then);
}

void BattleSetupDialog::tryIt()
{
    constexpr int games = 200;
    if (!isSound())
        return;
    m_trial->setText(tr("The officers are fighting it…"));
    const auto battle = scenario();
    m_work.start([this, battle, rules = rulesForNewGame(*battle)](const Background::Job &job) {
        return [this, summary = fightMany(battle, rules, games, 1, {}, job.workers)] {
            m_trial->setText(
                tr("Of %1 battles your officers won %2, drew %3 and lost %4.")
                    .arg(number(games), number(summary.wins.own), number(summary.draws), number(summary.wins.enemy)));
        };
    });
}

void BattleSetupDialog::accept()
{
    if (isSound())
        QDialog::accept();
}

void BattleSetupDialog::reject()
{
    unlessChanged([this] { QDialog::reject(); });
}

} // namespace scoutmaster
