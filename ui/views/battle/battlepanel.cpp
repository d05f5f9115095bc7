#include "ui/views/battle/battlepanel.h"
#include "core/battle/forming.h"
#include "core/battle/orders.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/battle/battlemargin.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/battle/battleview.h"
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QSlider>

namespace scoutmaster {

BattlePanel::BattlePanel(GameDocument &document)
    : m_document(document),
      m_view(new BattleView(document)),
      m_orders(orderRow()),
      m_replay(replayRow())
{
    QPushButton *skip = button("skip", tr("Skip"), [this] { m_view->replay().skip(); });
    skip->setFocusPolicy(Qt::NoFocus);
    QSizePolicy keepsItsRoom = skip->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    skip->setSizePolicy(keepsItsRoom);
    skip->hide();
    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 4, 2);
    row->addWidget(m_orders);
    row->addWidget(m_replay, 100);
    row->addStretch();
    row->addWidget(skip);
    auto *field = new QHBoxLayout;
    field->addWidget(m_view, 1);
    field->addWidget(new BattleMargin(document));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addLayout(field, 1);
    setFocusProxy(m_view);
    connect(&m_view->hand(), &BattleHand::selectionChanged, this, &BattlePanel::refresh);
    connect(&m_view->replay(), &BattleReplay::changed, this,
            [this, skip] { skip->setVisible(m_view->replay().playing()); });
    connect(&document, &GameDocument::changed, this, &BattlePanel::followGame);
    followGame();
    refresh();
}

QWidget *BattlePanel::orderRow()
{
    auto *row = new QWidget;
    auto *orders = new QHBoxLayout(row);
    orders->setContentsMargins({});
    orders->setSpacing(4);
    for (const auto &[grasp, name, text, tip] :
         {std::tuple{Grasp::Regiment, "regiment", tr("&Regiment"),
                     tr("A drag takes one regiment. Shift-click another to add it and all between.")},
          {Grasp::Line, "line", tr("&Line"),
           tr("A drag takes all who stand shoulder to shoulder. A double click does too.")},
          {Grasp::Wing, "wing", tr("&Wing"), tr("A drag gives a goal to a whole corps, but for its heavy guns.")},
          {Grasp::Army, "army", tr("&Army"), tr("A drag gives a goal to the whole army, but for its heavy guns.")}}) {
        auto *choice = new QRadioButton(text);
        choice->setObjectName(name);
        choice->setToolTip(plainTip(tip));
        choice->setChecked(grasp == Grasp::Regiment);
        connect(choice, &QRadioButton::clicked, this, [this, chosen = grasp] {
            m_view->hand().setGrasp(chosen);
            m_view->setFocus();
        });
        orders->addWidget(choice);
        m_grasps << choice;
    }
    for (const auto &[name, text, tip] :
         {std::tuple{"left", QString("↰"), tr("Wheel left")},
          {"right", "↱", tr("Wheel right")},
          {"about", "↶", tr("About")},
          {"halt", tr("Halt"), tr("They give up their goal. The key is H.")},
          {"fire", tr("Fire"), QString()},
          {"reload", tr("Reload"), QString()},
          {"rally", tr("Rally"),
           tr("In place of its move. On this roll or more, every base gets a point of cohesion back.")},
          {"commander", QString(),
           tr("He rides to this base. He steadies its regiment, and holds horse back from a pursuit.")}}) {
        const qsizetype index = m_buttons.size();
        m_buttons << button(name, text, [this, index] {
            const std::optional<Option> order = orderOf(m_buttons[index]);
            m_view->setFocus();
            if (order)
                m_document.choose(*order);
        });
        m_buttons.last()->setToolTip(plainTip(tip));
        m_buttons.last()->installEventFilter(this);
        if (text.size() == 1) {
            m_buttons.last()->setAccessibleName(tip);
            m_buttons.last()->setFixedWidth(2 * fontMetrics().height());
        }
        orders->addWidget(m_buttons.last());
    }
    orders->addWidget(m_formation = menuButton("formation", tr("Formation"), Verb::Reform));
    orders->addWidget(m_corps = menuButton("corps", tr("Corps"), Verb::JoinCorps));
    return row;
}

QPushButton *BattlePanel::menuButton(const QString &name, const QString &text, Verb verb)
{
    auto *made = new QPushButton(text);
    made->setObjectName(name);
    auto *menu = new QMenu(made);
    made->setMenu(menu);
    connect(menu, &QMenu::aboutToHide, this, [this] { m_view->hand().preview({}); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu, verb] {
        menu->clear();
        const Battle &battle = *m_document.battleInView();
        for (const Option &choice : choicesOf(verb)) {
            QAction *action = menu->addAction(literal(verb == Verb::JoinCorps
                                                          ? corpsName(battle.corps[option::joinCorps.detailOf(choice)])
                                                          : arrayName(battle, choice.item, arrayOf(choice)) + '\t'
                                                                + formationHint(battle, arrayOf(choice).formation)));
            connect(action, &QAction::triggered, this, [this, choice] { m_document.choose(choice); });
            if (verb == Verb::Reform)
                connect(action, &QAction::hovered, this, [this, choice] { m_view->hand().preview(choice); });
        }
    });
    return made;
}

QWidget *BattlePanel::replayRow()
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    m_moments = new QSlider(Qt::Horizontal);
    m_moments->setObjectName("moments");
    m_moments->setAccessibleName(tr("Replay"));
    m_moments->setPageStep(1);
    m_moments->setTickPosition(QSlider::TicksBelow);
    QLabel *when = plainLabel();
    when->setWordWrap(false);
    when->setMinimumWidth(120);
    layout->addWidget(
        button("earlier", tr("Earlier"), [this] { m_moments->triggerAction(QSlider::SliderSingleStepSub); }));
    layout->addWidget(m_moments, 1);
    layout->addWidget(button("later", tr("Later"), [this] { m_moments->triggerAction(QSlider::SliderSingleStepAdd); }));
    layout->addWidget(when);
    when->setText(tr("The end"));
    connect(m_moments, &QSlider::valueChanged, this, [this, when](int moment) {
        const bool end = moment == m_moments->maximum();
        const int move = end ? 0 : (m_document.battleInView()->moments[moment].bound + 1) / 2;
        when->setText(end ? tr("The end") : move == 0 ? tr("As drawn up") : tr("After move %1").arg(number(move)));
        if (m_replay->isVisible())
            m_view->showMoment(end ? std::nullopt : std::optional(moment));
    });
    return row;
}

bool BattlePanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        const std::optional<Option> order = event->type() == QEvent::Enter ? orderOf(watched) : std::nullopt;
        m_view->hand().preview(order && (order->verb == Verb::Advance || order->verb == Verb::Reform) ? order
                                                                                                      : std::nullopt);
    }
    return false;
}

std::optional<int> BattlePanel::unitInHand() const
{
    const std::vector<BaseId> &bases = m_view->hand().selection().bases;
    if (bases.empty() || !m_document.prompt())
        return std::nullopt;
    const std::vector<int> units = unitsIn(*m_document.battleInView(), bases);
    return units.size() == 1 ? std::optional(units.front()) : std::nullopt;
}

std::vector<Option> BattlePanel::choicesOf(Verb verb) const
{
    std::vector<Option> choices;
    if (const std::optional<int> unit = unitInHand())
        std::ranges::copy_if(m_document.prompt()->options, std::back_inserter(choices), [&](const Option &choice) {
            const bool turns = verb == Verb::Reform && m_document.asks(PromptKind::Deploy)
                               && choice.facing != m_view->hand().selection().facing;
            return choice.verb == verb && choice.item == *unit && !turns;
        });
    return choices;
}

std::optional<Option> BattlePanel::turnBy(int eighths) const
{
    const BattleSelection &selection = m_view->hand().selection();
    const Battle &battle = *m_document.battleInView();
    const Unit &unit = battle.units[battle[selection.grip].unit];
    if (m_document.asks(PromptKind::Deploy))
        return reformTo(battle[selection.grip].unit, {unit.formation, unit.ranks}, turned(selection.facing, eighths));
    // Guns turn by eighths, which keeps their shot.
    return selection.turnTo(
        turned(selection.facing,
               eighths != 4 && battle.is(battle[selection.grip], TroopTrait::Artillery) ? eighths / 2 : eighths));
}

std::optional<Option> BattlePanel::orderOf(const QObject *pressed) const
{
    const BattleSelection &selection = m_view->hand().selection();
    if (!selection.grip || !m_document.prompt())
        return std::nullopt;
    const Battle &battle = *m_document.battleInView();
    const int unit = battle[selection.grip].unit;
    const std::map<QString, std::optional<Option>> orders{
        {"left", turnBy(-2)},
        {"right", turnBy(2)},
        {"about", turnBy(4)},
        {"halt", selection.halt(battle)},
        {"commander", option::joinCommander(selection.grip)},
        {"rally",
         option::rally(std::ranges::max(battle.standing(unit), {}, [&](BaseId id) { return battle[id].lost; }))},
        {"fire", option::fire(unit)},
        {"reload", option::reload(unit)}};
    const std::optional<Option> order = orders.at(pressed->objectName());
    return order && m_document.prompt()->offers(*order) ? order : std::nullopt;
}

void BattlePanel::refresh()
{
    const bool encounter = m_document.encounterInView() != nullptr;
    const bool ordering = m_document.asks(PromptKind::BattleOrders);
    for (QWidget *grasp : m_grasps)
        grasp->setVisible(ordering);
    // Only the orders that the troops in hand can take are shown.
    for (QPushButton *each : m_buttons) {
        const QString name = each->objectName();
        const std::optional<Option> order = orderOf(each);
        each->setVisible(order.has_value());
        if (name == "commander")
            each->setText(encounter ? tr("General here") : tr("Commander here"));
        else if (name == "rally" && order)
            each->setText(tr("Rally (%1+)")
                              .arg(rallyTarget(*m_document.battleInView(),
                                               (*m_document.battleInView())[m_view->hand().selection().grip].unit)));
    }
    m_formation->setVisible(!choicesOf(Verb::Reform).empty());
    m_corps->setVisible(!choicesOf(Verb::JoinCorps).empty());
}

void BattlePanel::followGame()
{
    const Battle *battle = m_document.battleInView();
    const bool over = battle && !m_document.view().battle;
    m_replay->hide();
    if (over) {
        m_moments->setRange(0, std::max(0, countOf(battle->moments) - 1));
        m_moments->setValue(m_moments->maximum());
    }
    m_orders->setVisible(!over);
    m_replay->setVisible(over && m_moments->maximum() > 0);
}

} // namespace scoutmaster
