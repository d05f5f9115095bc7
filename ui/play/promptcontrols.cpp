#include "ui/play/promptcontrols.h"

#include "core/base/umpire/options.h"
#include "core/campaign/month/victory.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/blanksdialog.h"
#include "ui/play/councilpanel.h"
#include "ui/play/diceentry.h"
#include "ui/play/encountercontrols.h"
#include "ui/play/optiontext.h"
#include "ui/views/map/wartips.h"

#include <QCheckBox>
#include <ranges>

namespace scoutmaster {

void PromptControls::fill()
{
    const Prompt *prompt = m_document.prompt();
    if (!prompt) {
        addEnding();
        return;
    }
    m_rooms.question->setText(question(prompt->question, &m_document.scenario()));
    addControlsFor(*prompt);
    if (prompt->kind == PromptKind::Orders || prompt->kind == PromptKind::Skirmish
        || prompt->kind == PromptKind::Manoeuvre)
        addAweWarning();
}

void PromptControls::addControlsFor(const Prompt &prompt)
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
        m_rooms.choices->addWidget(drawControls(m_document));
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
        m_rooms.choices->addWidget(button("stand", optionText(m_document.view(), prompt, prompt.options.back()).label,
                                          [this] { openSkirmish(); }));
        setMain(optionButton(prompt.options.front(), true));
    } else if (!prompt.blanks.empty()) {
        if (prompt.kind == PromptKind::TableResult)
            addInPairs({button("profile", tr("My table…"), [this] { emit profileWanted(); }),
                        button("briefing", tr("Print the briefing…"), [this] { emit briefingWanted(); })});
        setMain(mainButton("main", tr("Enter the result…"), [this] { askForResult(m_document, m_rooms.panel); }));
    } else if (prompt.fewest != 1 || prompt.most != 1) {
        addTicks(prompt);
    } else {
        addBattleExtras(prompt);
        // Places and stacks are chosen on the map or the field.
        for (const Option &option : std::span(prompt.options).subspan(1))
            if (option.verb != Verb::Place && option.verb != Verb::Search && option.verb != Verb::March
                && (prompt.kind != PromptKind::Deploy || option.verb == Verb::HandOver))
                m_rooms.choices->addWidget(optionButton(option));
        if (prompt.kind == PromptKind::BattleOver)
            m_rooms.choices->addWidget(
                button("report", tr("Read the battle's report…"), [this] { emit reportWanted(); }));
        if (prompt.kind == PromptKind::NextMonth)
            addInPairs({button("diary", tr("Read the diary…"), [this] { emit readingWanted(); }),
                        button("summary", tr("Print the month…"), [this] { emit summaryWanted(); })});
        setMain(optionButton(prompt.options.front(), true));
    }
}

void PromptControls::addTicks(const Prompt &prompt)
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
        m_rooms.choices->addWidget(tick);
    }
    connect(&m_document, &GameDocument::draftChanged, confirm,
            [this, confirm, fewest = prompt.dividesArmy() ? 1 : prompt.fewest] {
                confirm->setEnabled(countOf(m_document.draft()) >= fewest);
            });
    if (prompt.dividesArmy())
        m_rooms.choices->addWidget(
            button("cancel", tr("Cancel"), [this, nobody = prompt.answer({})] { m_document.answer(nobody); }));
    setMain(confirm);
}

void PromptControls::addEventChoices(const Prompt &prompt)
{
    for (const Option &option : std::views::reverse(prompt.options)) {
        const OptionText text = optionText(m_document.view(), prompt, option);
        m_rooms.choices->addWidget(plainLabel(tr("%1: %2").arg(text.label, text.hint)));
        if (option != prompt.options.front())
            m_rooms.choices->addWidget(optionButton(option));
    }
    setMain(optionButton(prompt.options.front(), true));
}

void PromptControls::addEnding()
{
    const Board &board = m_document.board();
    if (!board.scenario->isCampaign()) {
        m_rooms.question->setText(
            question(Message("battle_over", {{"outcome", board.battles.front().outcome}}), nullptr));
        m_rooms.choices->addWidget(headingLabel(capitalised(term(board.ending->verdict)), 26));
        setMain(mainButton("main", tr("Read the battle's report…"), [this] { emit reportWanted(); }));
        return;
    }
    m_rooms.question->setText(tr("The campaign is over."));
    m_rooms.choices->addWidget(headingLabel(capitalised(term(standingOf(board))), 26));
    m_rooms.choices->addWidget(plainLabel(capitalised(term(board.ending->cause)) + ". " + scoreLine(board)));
    addOtherSide();
    if (m_document.game().mayGoIntoNewYear())
        m_rooms.choices->addWidget(
            button("new-year", tr("Carry the war into another year"), [this] { m_document.goIntoNewYear(); }));
    m_rooms.choices->addWidget(button("diary", tr("Read the diary…"), [this] { emit readingWanted(); }));
    setMain(mainButton("main", tr("Print or save the diary…"), [this] { emit diaryWanted(); }));
}

void PromptControls::addInPairs(const QList<QPushButton *> &buttons)
{
    auto *grid = new QGridLayout;
    m_rooms.choices->addLayout(grid);
    for (int i = 0; i < buttons.size(); ++i)
        grid->addWidget(buttons[i], i / 2, i % 2);
}

WrappingButton *PromptControls::optionButton(const Option &option, bool isMain)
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
    m_rooms.council->addRow(option, made);
    return made;
}

bool PromptControls::isLessonsMove(const Answer &answer) const
{
    return m_document.guided() && m_document.guide()->objectionTo(answer).isEmpty();
}

void PromptControls::setMain(QWidget *widget)
{
    m_main = widget;
    if (auto *made = qobject_cast<WrappingButton *>(widget))
        made->setWrapping();
    m_rooms.foot->addWidget(widget);
    widget->show();
}

} // namespace scoutmaster
