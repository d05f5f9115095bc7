#include "ui/play/promptpanel.h"

#include "core/campaign/month/victory.h"
#include "core/campaign/searching.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/oddsbar.h"
#include "ui/play/blanksdialog.h"
#include "ui/play/councilpanel.h"
#include "ui/play/diceentry.h"
#include "ui/play/encountercontrols.h"
#include "ui/play/optiontext.h"
#include "ui/play/staffpanel.h"
#include "ui/views/map/maptips.h"

#include "core/base/umpire/options.h"
#include "ui/common/text/landnames.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/map/wartips.h"
#include <QApplication>
#include <QCheckBox>
#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QSettings>
#include <ranges>

namespace scoutmaster {

PromptPanel::PromptPanel(GameDocument &document, QWidget *account, QWidget *post)
    : m_document(document),
      m_account(account),
      m_post(post),
      m_question(plainLabel()),
      m_preface(new QVBoxLayout),
      m_council(new CouncilPanel(document, this)),
      m_scroll(new QScrollArea),
      m_controls(new QVBoxLayout),
      m_foot(new QVBoxLayout)
{
    QFont bold = font();
    bold.setBold(true);
    m_question->setFont(bold);
    m_question->setObjectName("question");
    auto *controls = new QWidget;
    controls->setLayout(m_controls);
    m_controls->setContentsMargins({});
    m_controls->setSpacing(3);
    m_scroll->setWidget(controls);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setMinimumHeight(1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 6, 6);
    layout->addWidget(m_account, 1);
    layout->setSpacing(4);
    layout->addWidget(new StaffPanel(document, this));
    if (post)
        layout->addWidget(post);
    layout->addWidget(m_question);
    layout->addLayout(m_preface);
    layout->addWidget(m_council);
    layout->addWidget(m_scroll, 100);
    layout->addLayout(m_foot);
    setMinimumWidth(narrowest);

    connect(&document, &GameDocument::changed, this, &PromptPanel::showControls);
    connect(m_council, &CouncilPanel::switched, this, &PromptPanel::showControls);
    connect(&document, &GameDocument::thinkingBegan, this, &PromptPanel::showThinking);
    connect(&document, &GameDocument::selectionChanged, this, [this] {
        if (m_document.asks(PromptKind::Orders))
            showControls();
    });
    showControls();
}

void PromptPanel::pressMainButton()
{
    if (auto *main = m_main->objectName() == "main" ? static_cast<QPushButton *>(m_main)
                                                    : m_main->findChild<QPushButton *>("main"))
        main->click();
}

void PromptPanel::resizeEvent(QResizeEvent *)
{
    fitControls();
}

void PromptPanel::showEvent(QShowEvent *)
{
    if (m_document.asks(PromptKind::Dice))
        QMetaObject::invokeMethod(this, [this] { m_main->setFocus(); }, Qt::QueuedConnection);
}

void PromptPanel::showThinking(const QString &meanwhile)
{
    m_question->setText(meanwhile);
    if (!m_document.game().preferences().seats.anyCunning() || m_document.view().battle)
        return;
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setAccessibleName(meanwhile);
    WrappingButton *hurry = button("hurry", tr("Make him decide now"), [this] { m_document.hurry(); });
    m_preface->addWidget(busy);
    m_preface->addWidget(hurry);
}

void PromptPanel::showControls()
{
    const QWidget *focused = QApplication::focusWidget();
    const bool hadFocus = !focused || (isAncestorOf(focused) && !m_account->isAncestorOf(focused));
    if (hadFocus)
        setFocus();
    clearLayout(m_controls);
    clearLayout(m_foot);
    clearLayout(m_preface);
    m_council->startForecast();
    const bool waitsForPost = m_document.prompt() && !m_document.game().takesAnswers();
    m_question->setVisible(!waitsForPost);
    if (waitsForPost) {
        m_main = m_post;
    } else if (const Prompt *prompt = m_document.prompt()) {
        m_question->setText(question(prompt->question, &m_document.scenario()));
        addControlsFor(*prompt);
        if (prompt->kind == PromptKind::Orders || prompt->kind == PromptKind::Skirmish
            || prompt->kind == PromptKind::Manoeuvre)
            addAweWarning();
    } else {
        addEnding();
    }
    const bool onlyReading = m_document.guided() && !m_document.guide()->wantsAMove();
    m_scroll->setDisabled(onlyReading);
    if (onlyReading)
        m_main->setDisabled(true);
    fitControls();
    if (hadFocus || (m_document.asks(PromptKind::Dice) && !QApplication::activeModalWidget()))
        m_main->setFocus();
}

/// The controls take what height they need, and the account the rest.
void PromptPanel::fitControls()
{
    for (QWidget *control : m_scroll->widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        if (!control->testAttribute(Qt::WA_WState_ExplicitShowHide))
            control->show();
    for (WrappingButton *each : m_scroll->widget()->findChildren<WrappingButton *>(Qt::FindDirectChildrenOnly))
        each->setWrapping();
    m_controls->invalidate();
    m_scroll->setMaximumHeight(std::max(1, m_controls->hasHeightForWidth()
                                               ? m_controls->totalHeightForWidth(width() - 8)
                                               : m_controls->totalSizeHint().height()));
}

void PromptPanel::addControlsFor(const Prompt &prompt)
{
    if (prompt.kind == PromptKind::Dice) {
        setMain(new DiceEntry(m_document));
    } else if (prompt.kind == PromptKind::Orders) {
        addOrders(prompt);
    } else if (prompt.kind == PromptKind::BattleOrders) {
        addBattleOrders(prompt);
    } else if (prompt.kind == PromptKind::TableUmpire) {
        addUmpire(prompt);
    } else if (prompt.kind == PromptKind::Draw) {
        m_controls->addWidget(drawControls(m_document));
        setMain(optionButton(prompt.options.front(), true));
    } else if (prompt.kind == PromptKind::Siege || prompt.kind == PromptKind::Governor) {
        addSiegeChoices(prompt);
    } else if (prompt.kind == PromptKind::Event) {
        addEventChoices(prompt);
    } else if (prompt.kind == PromptKind::PlaceFeints) {
        addFeints();
    } else if (prompt.kind == PromptKind::TableResult && m_document.hasCurtain()) {
        addSharedBattle(prompt);
    } else if (prompt.kind == PromptKind::Screen) {
        addScreen(prompt);
    } else if (prompt.kind == PromptKind::Manoeuvre) {
        addManoeuvres(prompt);
    } else if (prompt.kind == PromptKind::Skirmish) {
        addSkirmish(prompt);
    } else if (prompt.kind == PromptKind::ScoutsAttacked) {
        m_controls->addWidget(button("stand", optionText(m_document.view(), prompt, prompt.options.back()).label,
                                     [this] { openSkirmish(); }));
        setMain(optionButton(prompt.options.front(), true));
    } else if (!prompt.blanks.empty()) {
        if (prompt.kind == PromptKind::TableResult)
            addInPairs({button("profile", tr("My table…"), [this] { emit profileWanted(); }),
                        button("briefing", tr("Print the briefing…"), [this] { emit briefingWanted(); })});
        setMain(mainButton("main", tr("Enter the result…"), [this] { askForResult(m_document, this); }));
    } else if (prompt.fewest != 1 || prompt.most != 1) {
        addTicks(prompt);
    } else {
        addBattleExtras(prompt);
        // Places and stacks are chosen on the map or the field.
        for (const Option &option : std::span(prompt.options).subspan(1))
            if (option.verb != Verb::Place && option.verb != Verb::Search && option.verb != Verb::March
                && (prompt.kind != PromptKind::Deploy || option.verb == Verb::HandOver))
                m_controls->addWidget(optionButton(option));
        if (prompt.kind == PromptKind::BattleOver)
            m_controls->addWidget(button("report", tr("Read the battle's report…"), [this] { emit reportWanted(); }));
        if (prompt.kind == PromptKind::NextMonth)
            addInPairs({button("diary", tr("Read the diary…"), [this] { emit readingWanted(); }),
                        button("summary", tr("Print the month…"), [this] { emit summaryWanted(); })});
        setMain(optionButton(prompt.options.front(), true));
    }
}

void PromptPanel::addOrders(const Prompt &prompt)
{
    const Force &force = *m_document.selectedForce();
    QList<QPushButton *> buttons;
    for (const Option &option : prompt.options)
        if (option.force == force.id && option.verb != Verb::March)
            buttons << optionButton(option);
    addInPairs(buttons);
    setMain(optionButton(prompt.options.front(), true));
}

void PromptPanel::addAweWarning()
{
    const QStringList warnings = aweWarnings(m_document.board());
    if (warnings.isEmpty())
        return;
    QLabel *label = plainLabel(warnings.join('\n'));
    label->setObjectName("awe");
    m_preface->addWidget(label);
}

void PromptPanel::addScreen(const Prompt &prompt)
{
    const Board &board = m_document.board();
    const Force &scouts = *board.force(prompt.force);
    const Option aimed{Verb::Search, scouts.id, m_document.aim()};
    const Option main = prompt.offers(aimed) ? aimed : prompt.options.front();
    const SearchChances chances = chancesOf(board, scouts, scouts.location, main.place);
    QList<OddsBar::Share> shares{{tr("Driven off"), chances.screenedOff, ink::enemy}};
    if (const Host *lost = board.host(board.stackAt(main.place)->trailOf); chances.host > 0)
        shares << OddsBar::Share{tr("Nothing there"), chances.nothing, 0xb9ae98}
               << OddsBar::Share{lost ? qs(lost->general.name) : tr("A host"), chances.host, ink::own};
    else
        shares.append({tr("Cleared"), chances.nothing, ink::own});
    m_controls->addWidget(plainLabel(tr("Or fight it out with figures, and say how it went:")));
    addInPairs({tableButton(Verb::WinOnTable), tableButton(Verb::LoseOnTable)});
    m_controls->addWidget(new OddsBar(shares));
    setMain(optionButton(main, true));
}

/// With several stacks beside the scouts, it asks which.
QPushButton *PromptPanel::tableButton(Verb verb)
{
    std::vector<Option> options;
    std::ranges::copy_if(m_document.prompt()->options, std::back_inserter(options),
                         [&](const Option &option) { return option.verb == verb; });
    QPushButton *made = optionButton(options.front());
    if (options.size() == 1)
        return made;
    auto *stacks = new QMenu(made);
    for (const Option &option : options)
        stacks->addAction(literal(placeHeading(m_document.scenario(), option.place)), this,
                          [this, option] { m_document.choose(option); });
    disconnect(made, &QPushButton::clicked, nullptr, nullptr);
    made->setToolTip({});
    made->setMenu(stacks);
    return made;
}

void PromptPanel::addTicks(const Prompt &prompt)
{
    QPushButton *confirm = mainButton("main", prompt.kind == PromptKind::Detach ? tr("Send them out") : tr("Confirm"),
                                      [this] { m_document.answer(m_document.prompt()->answer(m_document.draft())); });
    for (const Option &option : prompt.options) {
        auto *tick = new QCheckBox(literal(optionText(m_document.view(), prompt, option).label));
        const auto follow = [this, tick, option] {
            tick->setChecked(std::ranges::count(m_document.draft(), option) > 0);
        };
        follow();
        connect(&m_document, &GameDocument::draftChanged, tick, follow);
        connect(tick, &QCheckBox::clicked, this, [this, option] { m_document.toggle(option); });
        m_controls->addWidget(tick);
    }
    connect(&m_document, &GameDocument::draftChanged, confirm,
            [this, confirm, fewest = prompt.dividesArmy() ? 1 : prompt.fewest] {
                confirm->setEnabled(countOf(m_document.draft()) >= fewest);
            });
    if (prompt.dividesArmy())
        m_controls->addWidget(
            button("cancel", tr("Cancel"), [this, nobody = prompt.answer({})] { m_document.answer(nobody); }));
    setMain(confirm);
}

void PromptPanel::addSkirmish(const Prompt &prompt)
{
    const Answer plain = prompt.plainAnswer();
    const auto sendNobody = [this, plain] { m_document.answer(plain); };
    const Board &board = m_document.board();
    const Answer usual = usualSkirmish(m_document, m_habit);
    const QList<OddsBar::Share> edges = oddsOfSkirmish(board, prompt, usual);
    const auto chance = [&](int first, int count) {
        double sum = 0;
        for (const OddsBar::Share &share : edges.mid(first, count))
            sum += share.chance;
        return sum;
    };
    const QString men = number(menIn(skirmishersOf(board, prompt, usual)));
    const int shift = usual.numbers.front();

    struct Choice {
        QString name;
        QString label;
        std::function<void()> action;
    };
    const std::array<Choice, 3> choices{{
        {"nobody", tr("Send nobody (your edge will be %1)").arg(signedNumber(-forfeitedEdge)), sendNobody},
        {"skirmish", tr("Choose who goes, and how boldly…"), [this] { openSkirmish(); }},
        {"usual",
         (shift > 0   ? tr("Skirmish with %1 men, urged on")
          : shift < 0 ? tr("Skirmish with %1 men, held back")
                      : tr("Skirmish with %1 men"))
             .arg(men),
         [this, usual] { fightSkirmish(m_document, m_habit, usual); }},
    }};
    const Choice &main = choices[isLessonsMove(plain) ? 0 : m_document.guided() && !isLessonsMove(usual) ? 1 : 2];
    for (const Choice &choice : choices)
        if (&choice != &main && (&choice != &choices.back() || !m_document.guided()))
            m_controls->addWidget(button(choice.name, choice.label, choice.action));
    setMain(mainButton("main", main.label, main.action));
    if (&main != &choices.back())
        return;
    if (const QString foundering = founderingText(board, prompt, usual); !foundering.isEmpty())
        m_controls->addWidget(plainLabel(foundering));
    m_controls->addWidget(new OddsBar({{tr("Lost"), chance(0, 3), ink::enemy},
                                       {tr("Even"), chance(3, 1), 0xb9ae98},
                                       {tr("Won"), chance(4, 3), ink::own}}));
}

void PromptPanel::addManoeuvres(const Prompt &prompt)
{
    const auto taught = std::ranges::find_if(
        prompt.options, [&](const Option &option) { return isLessonsMove(prompt.answer({option})); });
    const Option &main = taught == prompt.options.end() ? prompt.options.front() : *taught;
    for (const Option &option : prompt.options)
        if (option != main)
            m_controls->addWidget(optionButton(option));
    setMain(optionButton(main, true));
}

void PromptPanel::addBattleExtras(const Prompt &prompt)
{
    const View &view = m_document.view();
    if (prompt.kind == PromptKind::Evade) {
        const auto [his, neither, yours] = meleeChances(*view.battle, (*view.battle)[prompt.base].unit);
        m_controls->addWidget(plainLabel(tr("If they stand, each melee:")));
        m_controls->addWidget(new OddsBar(
            {{tr("Lost"), his, ink::enemy}, {tr("Even"), neither, 0xb9ae98}, {tr("Won"), yours, ink::own}}));
    } else if (prompt.kind == PromptKind::HowToFight && m_document.hasCurtain()) {
        addSharedBattle(prompt);
    } else if (prompt.kind == PromptKind::HowToFight && !view.meeting->isEncounter()) {
        auto *cunning = new QCheckBox(tr("Face the cunning opponent"));
        cunning->setObjectName("cunning");
        cunning->setToolTip(plainTip(tr(
            "He plays his choices out before each bound, and is much harder to beat. He knows no more than you do. The council's figures are for the plain opponent.")));
        cunning->setChecked(m_document.game().preferences().opponent == Generalship::Cunning);
        connect(cunning, &QCheckBox::clicked, this, [this](bool on) {
            Preferences preferences = m_document.game().preferences();
            preferences.opponent = on ? Generalship::Cunning : Generalship::Plain;
            QSettings().setValue("play/cunning", on);
            m_document.setPreferences(preferences);
        });
        m_preface->addWidget(cunning);
    }
}

void PromptPanel::addBattleOrders(const Prompt &prompt)
{
    // At the top, so that its coming does not move the buttons that are pressed every bound.
    if (const Option withdraw{Verb::Withdraw}; prompt.offers(withdraw)) {
        const OptionText text = optionText(m_document.view(), prompt, withdraw);
        m_controls->addWidget(button("withdraw", text.label, [this, text, withdraw] {
            confirm(this, text.hint, tr("Withdraw"), [this, withdraw] { m_document.choose(withdraw); });
        }));
    }
    auto *corps = new QGridLayout;
    if (!m_document.view().encounter)
        m_controls->addWidget(plainLabel(tr("Your officers command:")));
    else if (QWidget *orders = generalsOrderControls(m_document))
        m_controls->addWidget(orders);
    m_controls->addLayout(corps);
    QList<QPushButton *> buttons;
    for (const Option &option : prompt.options) {
        if (option.verb == Verb::OfficersMove || option.verb == Verb::HandOver)
            buttons << optionButton(option);
        if (option.verb != Verb::Delegate)
            continue;
        const OptionText text = optionText(m_document.view(), prompt, option);
        auto *tick = new QCheckBox(literal(text.label));
        tick->setObjectName("delegate");
        tick->setToolTip(plainTip(text.hint));
        tick->setChecked(m_document.view().battle->corps[option::delegate.of(option)].delegated);
        connect(tick, &QCheckBox::clicked, this, [this, option] { m_document.choose(option); });
        corps->addWidget(tick, corps->count() / 2, corps->count() % 2);
    }
    addInPairs(buttons);
    if (prompt.offers({Verb::PlayOn}))
        m_controls->addWidget(optionButton({Verb::PlayOn}));
    setMain(optionButton(prompt.options.front(), true));
}

void PromptPanel::addSiegeChoices(const Prompt &prompt)
{
    const bool besieges = prompt.kind == PromptKind::Siege;
    const Option batter = option::siegeWork(SiegeWork::Batter);
    const int obvious = prompt.offers(batter) ? batter.item : prompt.options.front().item;
    for (const Option &once : prompt.options) {
        Option repeated = once;
        repeated.detail = 1;
        if (once == repeated)
            continue;
        const bool repeats = m_carriesOn && prompt.offers(repeated);
        WrappingButton *made = optionButton(repeats ? repeated : once, once.item == obvious);
        if (repeats)
            m_council->addRow(once, made);
        if (once.item == obvious) {
            setMain(made);
        } else {
            made->setObjectName(qs(besieges ? nameOf(option::siegeWork.of(once)) : nameOf(option::defend.of(once))));
            m_controls->addWidget(made);
        }
    }
    auto *carryOn = new QCheckBox(tr("Carry on until something happens"));
    carryOn->setObjectName("carry-on");
    carryOn->setToolTip(plainTip(tr("Repeats a blockade, a battering or holding out, week after week.")));
    carryOn->setChecked(m_carriesOn);
    connect(carryOn, &QCheckBox::clicked, this, [this](bool on) {
        m_carriesOn = on;
        showControls();
    });
    m_preface->addWidget(carryOn);
}

void PromptPanel::addEventChoices(const Prompt &prompt)
{
    for (const Option &option : std::views::reverse(prompt.options)) {
        const OptionText text = optionText(m_document.view(), prompt, option);
        m_controls->addWidget(plainLabel(tr("%1: %2").arg(text.label, text.hint)));
        if (option != prompt.options.front())
            m_controls->addWidget(optionButton(option));
    }
    setMain(optionButton(prompt.options.front(), true));
}

void PromptPanel::addUmpire(const Prompt &prompt)
{
    m_controls->addWidget(umpireControls(m_document));
    const Option main{prompt.offers({Verb::NextToken})  ? Verb::NextToken
                      : prompt.offers({Verb::NextMove}) ? Verb::NextMove
                                                        : Verb::Done};
    QList<QPushButton *> buttons{button("briefing", tr("Print the briefing…"), [this] { emit briefingWanted(); })};
    for (const Verb verb : {Verb::Done, Verb::NextMove, Verb::FirstShot, Verb::AllExplored})
        if (verb != main.verb && prompt.offers({verb}))
            buttons << optionButton({verb});
    addInPairs(buttons);
    setMain(optionButton(main, true));
}

void PromptPanel::addEnding()
{
    const Board &board = m_document.board();
    if (!board.scenario->isCampaign()) {
        m_question->setText(question(Message("battle_over", {{"outcome", board.battles.front().outcome}}), nullptr));
        m_controls->addWidget(headingLabel(capitalised(term(board.ending->verdict)), 26));
        setMain(mainButton("main", tr("Read the battle's report…"), [this] { emit reportWanted(); }));
        return;
    }
    m_question->setText(tr("The campaign is over."));
    m_controls->addWidget(headingLabel(capitalised(term(standingOf(board))), 26));
    m_controls->addWidget(plainLabel(capitalised(term(board.ending->cause)) + ". " + scoreLine(board)));
    addOtherSide();
    if (m_document.game().mayGoIntoNewYear())
        m_controls->addWidget(
            button("new-year", tr("Carry the war into another year"), [this] { m_document.goIntoNewYear(); }));
    m_controls->addWidget(button("diary", tr("Read the diary…"), [this] { emit readingWanted(); }));
    setMain(mainButton("main", tr("Print or save the diary…"), [this] { emit diaryWanted(); }));
}

void PromptPanel::addInPairs(const QList<QPushButton *> &buttons)
{
    auto *grid = new QGridLayout;
    m_controls->addLayout(grid);
    for (int i = 0; i < buttons.size(); ++i)
        grid->addWidget(buttons[i], i / 2, i % 2);
}

WrappingButton *PromptPanel::optionButton(const Option &option, bool isMain)
{
    const OptionText text = optionText(m_document.view(), *m_document.prompt(), option);
    const auto choose = [this, option] { m_document.choose(option); };
    const std::string_view name =
        option.verb == Verb::Manoeuvre ? nameOf(option::manoeuvre.of(option)) : nameOf(option.verb);
    WrappingButton *made = isMain ? mainButton("main", text.label, choose) : button(qs(name), text.label, choose);
    made->setToolTip(plainTip(text.hint));
    made->setAccessibleDescription(text.hint);
    // Among choices that are weighed against each other, blue would be taken for advice.
    if (!m_document.guided() && (m_document.asks(PromptKind::Manoeuvre) || m_document.asks(PromptKind::Siege)))
        made->setStyleSheet({});
    m_council->addRow(option, made);
    return made;
}

bool PromptPanel::isLessonsMove(const Answer &answer) const
{
    return m_document.guided() && m_document.guide()->objectionTo(answer).isEmpty();
}

void PromptPanel::setMain(QWidget *widget)
{
    m_main = widget;
    if (auto *made = qobject_cast<WrappingButton *>(widget))
        made->setWrapping();
    m_foot->addWidget(widget);
    widget->show();
}

void PromptPanel::openSkirmish()
{
    auto *dialog = new SkirmishDialog(m_document, m_habit, this);
    connect(dialog, &QDialog::finished, this, [this] { m_main->setFocus(); });
    dialog->open();
}

} // namespace scoutmaster
