// The controls for marching, scouting, contact and sieges.
#include "core/base/umpire/options.h"
#include "core/campaign/searching.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/oddsbar.h"
#include "ui/play/councilpanel.h"
#include "ui/play/optiontext.h"
#include "ui/play/promptcontrols.h"
#include "ui/views/map/wartips.h"

#include <QCheckBox>
#include <QMenu>

namespace scoutmaster {

void PromptControls::addOrders(const Prompt &prompt)
{
    const Force &force = *m_document.selectedForce();
    QList<QPushButton *> buttons;
    for (const Option &option : prompt.options)
        if (option.force == force.id && option.verb != Verb::March)
            buttons << optionButton(option);
    addInPairs(buttons);
    setMain(optionButton(prompt.options.front(), true));
}

void PromptControls::addAweWarning()
{
    const QStringList warnings = aweWarnings(m_document.board());
    if (warnings.isEmpty())
        return;
    QLabel *label = plainLabel(warnings.join('\n'));
    label->setObjectName("awe");
    m_rooms.preface->addWidget(label);
}

void PromptControls::addScreen(const Prompt &prompt)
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
    m_rooms.choices->addWidget(plainLabel(tr("Or fight it out with figures, and say how it went:")));
    addInPairs({tableButton(Verb::WinOnTable), tableButton(Verb::LoseOnTable)});
    m_rooms.choices->addWidget(new OddsBar(shares));
    setMain(optionButton(main, true));
}

/// With several stacks beside the scouts, it asks which.
QPushButton *PromptControls::tableButton(Verb verb)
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

void PromptControls::addSkirmish(const Prompt &prompt)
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
            m_rooms.choices->addWidget(button(choice.name, choice.label, choice.action));
    setMain(mainButton("main", main.label, main.action));
    if (&main != &choices.back())
        return;
    if (const QString foundering = founderingText(board, prompt, usual); !foundering.isEmpty())
        m_rooms.choices->addWidget(plainLabel(foundering));
    m_rooms.choices->addWidget(new OddsBar({{tr("Lost"), chance(0, 3), ink::enemy},
                                            {tr("Even"), chance(3, 1), 0xb9ae98},
                                            {tr("Won"), chance(4, 3), ink::own}}));
}

void PromptControls::openSkirmish()
{
    auto *dialog = new SkirmishDialog(m_document, m_habit, m_rooms.panel);
    connect(dialog, &QDialog::finished, this, [this] { m_main->setFocus(); });
    dialog->open();
}

void PromptControls::addManoeuvres(const Prompt &prompt)
{
    const auto taught = std::ranges::find_if(
        prompt.options, [&](const Option &option) { return isLessonsMove(prompt.answer({option})); });
    const Option &main = taught == prompt.options.end() ? prompt.options.front() : *taught;
    for (const Option &option : prompt.options)
        if (option != main)
            m_rooms.choices->addWidget(optionButton(option));
    setMain(optionButton(main, true));
}

void PromptControls::addSiegeChoices(const Prompt &prompt)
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
            m_rooms.council->addRow(once, made);
        if (once.item == obvious) {
            setMain(made);
        } else {
            made->setObjectName(qs(besieges ? nameOf(option::siegeWork.of(once)) : nameOf(option::defend.of(once))));
            m_rooms.choices->addWidget(made);
        }
    }
    auto *carryOn = new QCheckBox(tr("Carry on until something happens"));
    carryOn->setObjectName("carry-on");
    carryOn->setToolTip(plainTip(tr("Repeats a blockade, a battering or holding out, week after week.")));
    carryOn->setChecked(m_carriesOn);
    connect(carryOn, &QCheckBox::clicked, this, [this](bool on) {
        m_carriesOn = on;
        emit outdated();
    });
    m_rooms.preface->addWidget(carryOn);
}

} // namespace scoutmaster
