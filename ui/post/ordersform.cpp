#include "ui/post/ordersform.h"

#include "core/base/text.h"
#include "core/campaign/agenda/step.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/post/arrows.h"
#include "ui/views/map/maptips.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QWheelEvent>

namespace scoutmaster {
namespace {

/// The wheel scrolls the form, and must not change an order that passes under the pointer.
class OrderChoice : public QComboBox
{
public:
    explicit OrderChoice(const QString &name, const QStringList &items = {})
    {
        setObjectName(name);
        addItems(items);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(14);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

/// A line of text, with a cross that strikes it out.
QWidget *struckOutBy(QLabel *text, const QString &name, const std::function<void()> &strike)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    auto *cross = new QToolButton;
    cross->setObjectName(name);
    cross->setText("✕");
    cross->setToolTip(OrdersForm::tr("Strike it out"));
    cross->setAccessibleName(cross->toolTip());
    QObject::connect(cross, &QToolButton::clicked, cross, strike);
    layout->addWidget(cross, 0, Qt::AlignTop);
    return row;
}

QString partyText(const Board &board, const Force &army, const Party &party)
{
    int men = 0;
    for (const RegimentId id : party.regiments)
        men += findRegiment(army.regiments, id)->men;
    return party.isWing() ? OrdersForm::tr("A wing of %1 men: %2").arg(number(men), routeText(board, party.route))
                          : OrdersForm::tr("Scouts: %1").arg(routeText(board, party.route));
}

} // namespace

QString conductLabel(std::string_view family)
{
    return family == "stance"        ? OrdersForm::tr("Battle")
           : family == "skirmishing" ? OrdersForm::tr("Skirmishes")
           : family == "on_finding"  ? OrdersForm::tr("Enemy found")
           : family == "besieging"   ? OrdersForm::tr("Sieges")
           : family == "living"      ? OrdersForm::tr("Bread")
           : family == "holding"     ? OrdersForm::tr("Hold out")
                                     : OrdersForm::tr("Then");
}

std::vector<AtEnd> endsOpenTo(const Board &board, const Force &force)
{
    using enum AtEnd;
    if (!force.isArmy())
        return {Staff, Stand, Rejoin};
    return board.scenario->has(Chapter::War) ? std::vector{Staff, Stand, Shelter, Garrison, Quarters}
                                             : std::vector{Staff, Stand, Shelter};
}

OrdersForm::OrdersForm(OrdersDraft &draft) : m_draft(draft), m_rows(new QGridLayout)
{
    setObjectName("orders");
    m_rows->setContentsMargins(4, 6, 4, 4);
    m_rows->setVerticalSpacing(3);
    m_rows->setColumnStretch(1, 1);
    auto *sheet = new QWidget;
    sheet->setLayout(m_rows);

    addRow({}, plainLabel(tr("Your armies and towns answer by these while the other general has his turn.")),
           [this] { return !m_draft.isByPost(); });
    addRow({}, plainLabel(tr("You have no army in the field this month.")), [this] { return !force(); });
    auto *forces = new OrderChoice("force");
    forces->setAccessibleName(tr("Whose orders"));
    connect(forces, &QComboBox::activated, this,
            [this, forces] { m_draft.document().select(ForceId(forces->currentData().toInt())); });
    addRow(
        {}, forces, [this] { return force() != nullptr; },
        [this, forces] {
            forces->clear();
            for (const Force &each : m_draft.board().forces)
                if (m_draft.mayOrder(each))
                    forces->addItem(capitalised(forceName(m_draft.board(), each)), each.id.value);
            forces->setCurrentIndex(forces->findData(force()->id.value));
        });
    if (draft.isByPost()) {
        addMarch();
        addParties();
    }
    addStandingOrders();
    addTowns();
    if (draft.isByPost())
        addLetter();

    m_rows->setRowStretch(m_rows->rowCount(), 1);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&draft, &OrdersDraft::changed, this, &OrdersForm::refresh);
    connect(&draft.document(), &GameDocument::selectionChanged, this, &OrdersForm::refresh);
    refresh();
}

const Force *OrdersForm::force() const
{
    const Board &board = m_draft.board();
    const Force *selected = m_draft.document().selectedForce();
    if (const Force *same = selected ? board.force(selected->id) : nullptr; same && m_draft.mayOrder(*same))
        return same;
    const auto first = std::ranges::find_if(board.forces, [&](const Force &each) { return m_draft.mayOrder(each); });
    return first == board.forces.end() ? nullptr : &*first;
}

void OrdersForm::edit(const std::function<void(ForceOrders &)> &change)
{
    if (force())
        m_draft.change([&](GeneralsOrders &all) { change(all.of(force()->id)); });
}

void OrdersForm::refresh()
{
    if (m_draft.isOpen())
        for (const auto &refresher : m_refreshers)
            refresher();
}

void OrdersForm::addRow(const QString &label, QWidget *field, const Test &applies, const std::function<void()> &show)
{
    // Not a QFormLayout, which gives wrapped text the wrong height while any row is hidden.
    const int row = m_rows->rowCount();
    auto *caption = label.isEmpty() ? nullptr : new QLabel(label);
    if (caption) {
        caption->setBuddy(field);
        m_rows->addWidget(caption, row, 0);
    }
    m_rows->addWidget(field, row, caption ? 1 : 0, 1, caption ? 1 : 2);
    m_refreshers << [caption, field, applies, show] {
        if (caption)
            caption->setVisible(applies());
        field->setVisible(applies());
        if (const QSignalBlocker quiet(field); applies() && show)
            show();
    };
}

void OrdersForm::addHeading(const QString &text, const Test &applies)
{
    QLabel *heading = headingLabel(text, 17);
    heading->setContentsMargins(0, 6, 0, 0);
    addRow({}, heading, applies);
}

template <class Enum>
void OrdersForm::addChoice(const QString &name, const QString &hint, Enum Conduct::*field, const Test &applies)
{
    QComboBox *choice = new OrderChoice(name, termsOf<Enum>(capitalised));
    choice->setToolTip(plainTip(hint));
    connect(choice, &QComboBox::activated, this, [this, field](int index) {
        edit([&](ForceOrders &each) { each.conduct.*field = static_cast<Enum>(index); });
    });
    addRow(conductLabel(wordsFor<Enum>.family), choice, applies,
           [this, choice, field] { choice->setCurrentIndex(static_cast<int>(orders().conduct.*field)); });
}

void OrdersForm::addTick(const QString &name, const QString &text, bool Conduct::*field, const Test &applies)
{
    auto *tick = new QCheckBox(text);
    tick->setObjectName(name);
    connect(tick, &QCheckBox::clicked, this,
            [this, field](bool on) { edit([&](ForceOrders &each) { each.conduct.*field = on; }); });
    addRow({}, tick, applies, [this, tick, field] { tick->setChecked(orders().conduct.*field); });
}

void OrdersForm::addMarch()
{
    const auto hasRoute = [this] { return !orders().route.empty() || orders().quarry; };
    addRow({}, plainLabel(tr("No route. Drag its counter on the map to draw one.")),
           [this, hasRoute] { return force() && !hasRoute(); });
    QLabel *route = plainLabel();
    route->setObjectName("route");
    const auto strike = [this] {
        edit([](ForceOrders &each) {
            each.route.clear();
            each.quarry = {};
            each.forced = false;
        });
    };
    addRow(tr("Route"), struckOutBy(route, "no-route", strike), hasRoute,
           [this, route] { route->setText(routeText(m_draft.board(), orders().route, orders().quarry)); });

    auto *atEnd = new OrderChoice("at-end");
    atEnd->setToolTip(plainTip(
        tr("Where its route ends, or where it is. An army that stays before a place that is not yours besieges it.")));
    connect(atEnd, &QComboBox::activated, this, [this, atEnd] {
        edit([&](ForceOrders &each) { each.atEnd = static_cast<AtEnd>(atEnd->currentData().toInt()); });
    });
    addRow(
        conductLabel("at_end"), atEnd, [this] { return force() != nullptr; },
        [this, atEnd] {
            atEnd->clear();
            for (const AtEnd each : endsOpenTo(m_draft.board(), *force()))
                atEnd->addItem(capitalised(term(each)), static_cast<int>(each));
            atEnd->setCurrentIndex(atEnd->findData(static_cast<int>(orders().atEnd)));
        });

    auto *forced = new QCheckBox(tr("By a forced march this month"));
    forced->setObjectName("forced");
    connect(forced, &QCheckBox::clicked, this, [this](bool on) { edit([&](ForceOrders &each) { each.forced = on; }); });
    addRow(
        {}, forced, [this, hasRoute] { return isArmy() && hasRoute() && m_draft.board().scenario->has(Chapter::War); },
        [this, forced] { forced->setChecked(orders().forced); });
}

void OrdersForm::addParties()
{
    auto *list = new QWidget;
    m_parties = new QVBoxLayout(list);
    m_parties->setContentsMargins({});
    m_parties->setSpacing(2);
    addRow(
        {}, list, [this] { return !orders().parties.empty() || !orders().feints.empty(); }, [this] { listParties(); });

    WrappingButton *scouts =
        button("send-scouts", tr("Scouts…"), [this] { m_draft.takeUp(Pen{Pen::Kind::Party, force()->id}); });
    WrappingButton *wing = button("send-wing", tr("A wing…"), [this] { askForAWing(); });
    WrappingButton *feint =
        button("send-feint", tr("A feint…"), [this] { m_draft.takeUp(Pen{Pen::Kind::Feint, force()->id}); });
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (WrappingButton *each : {scouts, wing, feint}) {
        each->setWrapping();
        row->addWidget(each);
    }
    addRow(
        {}, buttons, [this] { return isArmy(); },
        [this, scouts, wing, feint] {
            scouts->setEnabled(m_draft.maySendScouts(*force()));
            wing->setEnabled(!m_draft.regimentsForAWing(*force()).empty());
            feint->setEnabled(countOf(orders().feints) < mostFeints);
            feint->setVisible(m_draft.board().scenario->general.has_value());
        });
}

void OrdersForm::listParties()
{
    clearLayout(m_parties);
    const ForceOrders written = orders();
    for (int i = 0; i < countOf(written.parties); ++i) {
        QWidget *row =
            struckOutBy(plainLabel(partyText(m_draft.board(), *force(), written.parties[i])), "no-party",
                        [this, i] { edit([i](ForceOrders &each) { each.parties.erase(each.parties.begin() + i); }); });
        m_parties->addWidget(row);
        if (written.parties[i].isWing())
            continue;
        auto *squadrons = new OrderChoice("squadrons");
        squadrons->setAccessibleName(tr("Squadrons"));
        squadrons->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        squadrons->setMinimumContentsLength(0);
        for (int count = 1; count <= mostScoutSquadrons; ++count)
            squadrons->addItem(counted("squadrons", count));
        squadrons->setCurrentIndex(written.parties[i].squadrons - 1);
        connect(squadrons, &QComboBox::activated, this,
                [this, i](int index) { edit([&](ForceOrders &each) { each.parties[i].squadrons = index + 1; }); });
        static_cast<QHBoxLayout *>(row->layout())->insertWidget(1, squadrons, 0, Qt::AlignTop);
    }
    for (int i = 0; i < countOf(written.feints); ++i)
        m_parties->addWidget(
            struckOutBy(plainLabel(tr("A feint: %1").arg(routeText(m_draft.board(), {written.feints[i]}))), "no-feint",
                        [this, i] { m_draft.rubOut({Pen::Kind::Feint, force()->id, i}); }));
}

void OrdersForm::askForAWing()
{
    const Force &army = *force();
    const std::vector<RegimentId> free = m_draft.regimentsForAWing(army);
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Who goes with the wing?"));
    auto *list = new QWidget;
    auto *ticks = new QVBoxLayout(list);
    const auto pen = std::make_shared<Pen>(Pen{Pen::Kind::Party, army.id});
    QPushButton *done = mainButton("main", tr("Choose where it goes"), [dialog] { dialog->accept(); });
    done->setEnabled(false);
    for (const RegimentId id : free) {
        const Regiment &regiment = *findRegiment(army.regiments, id);
        auto *tick = new QCheckBox(literal(qs(regiment.name)) + ", " + number(regiment.men));
        connect(tick, &QCheckBox::toggled, done, [pen, id, done, most = free.size() - 1](bool on) {
            std::vector<RegimentId> &regiments = pen->party.regiments;
            if (std::erase(regiments, id); on)
                regiments.push_back(id);
            done->setEnabled(!regiments.empty() && regiments.size() <= most);
        });
        ticks->addWidget(tick);
    }
    auto *scroll = new QScrollArea;
    scroll->setWidget(list);
    scroll->setFrameShape(QFrame::NoFrame);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(headingLabel(dialog->windowTitle()));
    layout->addWidget(scroll, 1);
    layout->addWidget(done);
    connect(dialog, &QDialog::accepted, this, [this, pen] { m_draft.takeUp(*pen); });
    dialog->open();
}

void OrdersForm::addStandingOrders()
{
    const auto forArmies = [this] { return isArmy(); };
    const auto byPost = [this] { return isArmy() && m_draft.isByPost(); };
    addHeading(tr("Standing orders"), forArmies);
    addChoice("stance", tr("Whether to intercept, fall on and close with an enemy army."), &Conduct::stance, forArmies);
    auto *odds = new NumberField(oddsOfOrders);
    odds->setObjectName("odds");
    odds->setSingleStep(5);
    odds->setCaptions({}, tr("to his 100"));
    connect(odds, &NumberField::valueChanged, this,
            [this](int value) { edit([&](ForceOrders &each) { each.conduct.odds = value; }); });
    addRow(
        tr("Odds"), odds, [this] { return isArmy() && orders().conduct.stance == Stance::AtOdds; },
        [this, odds] { odds->setValue(orders().conduct.odds); });
    addChoice("skirmishing", tr("Whom to send each round, while in contact."), &Conduct::skirmishing, forArmies);
    addChoice("on-finding",
              tr("If an enemy army that you cannot see now comes to light nearby, before this one has marched."),
              &Conduct::onFinding, [this, byPost] { return byPost() && orders().isLed(); });
    addChoice("besieging", tr("Whatever you choose, a place that is ready to yield is summoned."), &Conduct::besieging,
              byPost);

    auto *living =
        new OrderChoice("living", QStringList{capitalised(term(Stance::Staff))} + termsOf<Living>(capitalised));
    connect(living, &QComboBox::activated, this, [this](int index) {
        edit([&](ForceOrders &each) {
            each.conduct.living = index == 0 ? std::nullopt : std::optional(static_cast<Living>(index - 1));
        });
    });
    addRow(
        conductLabel("living"), living,
        [this, byPost] { return byPost() && mayOrder(m_draft.board(), *force(), Verb::ChooseLiving); },
        [this, living] {
            const std::optional<Living> chosen = orders().conduct.living;
            living->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
        });
    addTick("staff-scouts", tr("The staff may send out scouts"), &Conduct::staffSendScouts, byPost);
    addTick("scouts-stand", tr("Its scouts stand if attacked"), &Conduct::scoutsStand, forArmies);
    addTick("on-table", tr("Its battles wait for our table"), &Conduct::onTable, byPost);
}

void OrdersForm::addTowns()
{
    const auto governs = [this] { return m_draft.isChief() && m_draft.board().scenario->has(Chapter::Sieges); };
    addHeading(tr("Your towns"), governs);
    auto *holding = new OrderChoice("holding", termsOf<Holding>(capitalised));
    holding->setToolTip(plainTip(tr("How long a governor stands a siege. Your capital never yields by order.")));
    connect(holding, &QComboBox::activated, this, [this](int index) {
        m_draft.change([&](GeneralsOrders &all) { all.holding = static_cast<Holding>(index); });
    });
    addRow(conductLabel("holding"), holding, governs,
           [this, holding] { holding->setCurrentIndex(static_cast<int>(m_draft.orders().holding)); });
    auto *weeks = new NumberField(weeksOfOrders);
    weeks->setObjectName("weeks");
    connect(weeks, &NumberField::valueChanged, this,
            [this](int value) { m_draft.change([&](GeneralsOrders &all) { all.weeks = value; }); });
    addRow(
        tr("Weeks"), weeks, [this, governs] { return governs() && m_draft.orders().holding == Holding::ForWeeks; },
        [this, weeks] { weeks->setValue(m_draft.orders().weeks); });
}

void OrdersForm::addLetter()
{
    const auto always = [] { return true; };
    addHeading(tr("A letter"), always);
    m_letter = new QPlainTextEdit;
    m_letter->setObjectName("letter");
    m_letter->setAccessibleName(tr("A letter"));
    m_letter->setPlaceholderText(tr("Every player will read it, the enemy too."));
    m_letter->setTabChangesFocus(true);
    m_letter->setAcceptDrops(false);
    m_letter->setFixedHeight(6 * fontMetrics().height());
    m_letter->installEventFilter(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(m_letter, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &OrdersForm::finishLetter);
    connect(&m_draft, &OrdersDraft::finishing, this, &OrdersForm::finishLetter);
    addRow({}, m_letter, always, [this] {
        if (const QString kept = qs(m_draft.orders().letter); !m_pause.isActive() && kept != m_letter->toPlainText())
            m_letter->setPlainText(kept);
    });
    QLabel *tooLong =
        plainLabel(tr("A letter may have %1 characters at most.").arg(number(static_cast<int>(mostLetterCharacters))));
    tooLong->setStyleSheet("color: " + faultColour().name());
    addRow({}, tooLong, [this] { return charactersIn(m_draft.orders().letter) > mostLetterCharacters; });
}

void OrdersForm::finishLetter()
{
    m_pause.stop();
    m_draft.change([this](GeneralsOrders &all) { all.letter = m_letter->toPlainText().toStdString(); });
}

bool OrdersForm::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_letter && event->type() == QEvent::FocusOut && m_pause.isActive())
        finishLetter();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace scoutmaster
