#include "ui/battle/battlepanel.h"

#include "core/battle/orders.h"
#include "ui/battle/battleview.h"
#include "ui/parts/controls.h"
#include "ui/text/wording.h"

#include <QEvent>
#include <QRadioButton>

namespace scoutmaster {

BattlePanel::BattlePanel(GameDocument &document)
    : m_document(document),
      m_view(new BattleView(document)),
      m_orders(new QWidget)
{
    auto *orders = new QHBoxLayout(m_orders);
    orders->setContentsMargins({});
    orders->setSpacing(4);
    orders->addWidget(plainLabel(tr("Drag:")));
    for (const auto &[kind, name, text, tip] :
         {std::tuple{GroupKind::Line, "line", tr("&Line"),
                     tr("Regiments that stand shoulder to shoulder. Or hold Shift.")},
          {GroupKind::Regiment, "regiment", tr("&Regiment"), tr("One regiment.")},
          {GroupKind::Base, "base", tr("&Base"), tr("One base. Or hold Ctrl.")}}) {
        auto *choice = new QRadioButton(text);
        choice->setObjectName(name);
        choice->setToolTip(tip);
        choice->setChecked(kind == GroupKind::Regiment);
        connect(choice, &QRadioButton::clicked, this, [this, chosen = kind] {
            m_view->setGroupKind(chosen);
            m_view->setFocus();
        });
        orders->addWidget(choice);
    }
    for (const auto &[name, text] : {std::pair{"left", tr("Face left")},
                                     {"right", tr("Face right")},
                                     {"about", tr("Face about")},
                                     {"fire", tr("Fire")},
                                     {"reload", tr("Reload")},
                                     {"rally", tr("Rally")},
                                     {"commander", tr("Bring the commander")}}) {
        const qsizetype index = m_buttons.size();
        m_buttons << button(name, text, [this, index] {
            const std::optional<Option> order = orderOf(m_buttons[index]);
            m_view->setFocus();
            if (order)
                m_document.choose(*order);
        });
        m_buttons.last()->installEventFilter(this);
        m_buttons.last()->setMinimumWidth(40);
        orders->addWidget(m_buttons.last());
    }
    m_skip = button("skip", tr("Skip"), [this] { m_view->replay().skip(); });
    m_skip->setFocusPolicy(Qt::NoFocus);

    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 4, 2);
    row->addWidget(m_orders);
    row->addStretch();
    row->addWidget(m_skip);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);
    connect(m_view, &BattleView::selectionChanged, this, &BattlePanel::refresh);
    connect(&m_view->replay(), &BattleReplay::changed, this,
            [this] { m_skip->setEnabled(m_view->replay().playing()); });
    m_skip->setEnabled(false);
    refresh();
}

bool BattlePanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        const std::optional<Option> order = event->type() == QEvent::Enter ? orderOf(watched) : std::nullopt;
        m_view->preview(order && order->verb == Verb::Advance ? order : std::nullopt);
    }
    return false;
}

std::optional<Option> BattlePanel::orderOf(const QObject *pressed) const
{
    const BattleSelection &selection = m_view->selection();
    if (!selection.grip || !m_document.asks(PromptKind::BattleOrders))
        return std::nullopt;
    const QString name = pressed->objectName();
    if (const std::optional<Verb> verb = name == "commander" ? Verb::JoinCommander : named<Verb>(name.toStdString())) {
        const bool ofRegiment = verb == Verb::Fire || verb == Verb::Reload;
        const Option order{.verb = *verb,
                           .item =
                               ofRegiment ? (*m_document.battleInView())[selection.grip].unit : selection.grip.value};
        return m_document.prompt()->offers(order) ? std::optional(order) : std::nullopt;
    }
    if (name == "about")
        return selection.turnTo(turned(selection.facing, 4));
    // Guns turn by eighths, which keeps their shot.
    const int eighths = (*m_document.battleInView())[selection.grip].troops.type == TroopType::Guns ? 1 : 2;
    return selection.turnTo(turned(selection.facing, name == "left" ? -eighths : eighths));
}

void BattlePanel::refresh()
{
    m_orders->setEnabled(m_document.asks(PromptKind::BattleOrders));
    for (QPushButton *each : m_buttons) {
        each->setEnabled(orderOf(each).has_value());
        if (each->objectName() == "fire" || each->objectName() == "reload")
            each->setVisible(m_document.encounterInView());
        if (each->objectName() == "commander")
            each->setText(m_document.encounterInView() ? tr("Bring the general") : tr("Bring the commander"));
        if (each->objectName() == "rally")
            each->setText(each->isEnabled()
                              ? tr("Rally (%1+)")
                                    .arg(rallyTarget(*m_document.battleInView(),
                                                     (*m_document.battleInView())[m_view->selection().grip]))
                              : tr("Rally"));
    }
}

} // namespace scoutmaster
