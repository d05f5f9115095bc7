#include "ui/play/skirmishdialog.h"

#include "core/base/umpire/exactodds.h"
#include "core/campaign/hosts.h"
#include "core/opponent/judgment.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include "core/base/umpire/options.h"
#include "core/campaign/skirmishing.h"
#include "core/opponent/staff.h"
#include "ui/common/text/landnames.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>
#include <QScrollArea>

namespace scoutmaster {

namespace {

std::vector<Detachment> detachmentsFor(const Board &board, const Prompt &prompt)
{
    return detachmentsOf(*board.rules, board.force(prompt.force)->regiments);
}

bool isBlownNow(const Board &board, const Prompt &prompt, int position)
{
    return prompt.kind == PromptKind::Skirmish
           && isBlown(*board.host(prompt.host)->contact, detachmentsFor(board, prompt), position);
}

Shift shiftIn(const Answer &answer)
{
    return shiftOf(answer.kind == PromptKind::Skirmish ? answer.numbers.front()
                                                       : option::stand.of(answer.picks.front()));
}

} // namespace

Answer usualSkirmish(const GameDocument &document, const SkirmishHabit &habit)
{
    const Prompt &prompt = *document.prompt();
    const Board &board = document.board();
    if (prompt.kind == PromptKind::ScoutsAttacked)
        return prompt.answer({option::stand(signOf(habit.shift))});
    std::vector<Option> chosen = habit.sent;
    std::erase_if(chosen, [&](const Option &pick) { return !prompt.offers(pick); });
    if (std::ranges::count(chosen, Verb::Squadron, &Option::verb) == 0) {
        if (Answer advised = staffAdvice(document.view(), prompt).answer; !advised.picks.empty() && !document.guided())
            return advised;
        chosen.assign(prompt.options.begin(), prompt.options.begin() + std::min(2, countOf(prompt.options)));
    }
    for (Option &pick : chosen) {
        const auto fresh = std::ranges::find_if(prompt.options, [&](const Option &other) {
            return other.verb == Verb::Squadron && !isBlownNow(board, prompt, option::squadron.of(other))
                   && std::ranges::count(chosen, other) == 0;
        });
        if (fresh != prompt.options.end() && isBlownNow(board, prompt, option::detachmentOf(pick)))
            pick = *fresh;
    }
    std::ranges::sort(chosen);
    return prompt.answer(chosen, {signOf(habit.shift)});
}

std::vector<Detachment> skirmishersOf(const Board &board, const Prompt &prompt, const Answer &answer)
{
    std::vector<Detachment> all = detachmentsFor(board, prompt);
    if (prompt.kind == PromptKind::ScoutsAttacked)
        return all;
    std::vector<Detachment> sent(answer.picks.size());
    std::ranges::transform(answer.picks, sent.begin(),
                           [&](const Option &pick) { return all[option::detachmentOf(pick)]; });
    return sent;
}

QList<OddsBar::Share> oddsOfSkirmish(const Board &board, const Prompt &prompt, const Answer &answer)
{
    const Host &host = *board.host(prompt.host);
    return OddsBar::sharesOfEdges(skirmishOdds(*board.rules, skirmishWith(board, *board.force(prompt.force), host,
                                                                          skirmishersOf(board, prompt, answer),
                                                                          {shiftIn(answer), aggressionOf(host)})));
}

QString founderingText(const Board &board, const Prompt &prompt, const Answer &answer)
{
    const auto blown = std::ranges::count_if(answer.picks, [&](const Option &pick) {
        return pick.verb != Verb::Stand && isBlownNow(board, prompt, option::detachmentOf(pick));
    });
    if (blown == 0)
        return {};
    const double loss =
        meanOf(exactOdds([&](Umpire &umpire) { return rollFoundering(*board.rules, umpire, shiftIn(answer)); }));
    return SkirmishDialog::tr("Blown squadrons went out last round too, and will lose about %1 men besides.")
        .arg(number(qRound(static_cast<double>(blown) * loss)));
}

void fightSkirmish(GameDocument &document, SkirmishHabit &habit, const Answer &answer, bool onTable)
{
    if (answer.kind == PromptKind::Skirmish)
        habit = {answer.picks, shiftIn(answer)};
    if (Preferences preferences = document.game().preferences();
        std::exchange(preferences.skirmishesOnTable, onTable) != onTable)
        document.setPreferences(preferences);
    document.answer(answer);
}

SkirmishDialog::SkirmishDialog(GameDocument &document, SkirmishHabit &habit, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_habit(habit),
      m_prompt(*document.prompt()),
      m_detachments(detachmentsFor(document.board(), m_prompt)),
      m_usual(usualSkirmish(document, habit)),
      m_layout(new QVBoxLayout(this)),
      m_ticks(new QButtonGroup(this)),
      m_shifts(new QButtonGroup(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Skirmish"));
    m_ticks->setExclusive(false);
    showCommitment();
    resize(760, 440);
}

void SkirmishDialog::showCommitment()
{
    const Board &board = m_document.board();
    const Host &host = *board.host(m_prompt.host);
    m_layout->addWidget(headingLabel(
        byLand(tr("A skirmish with %1 at %2").arg(qs(host.general.name), placeMark(*board.scenario, host.location)),
               *board.scenario)));
    m_layout->addWidget(plainLabel(
        (board.scenario->general ? tr("He chooses for himself how many he sends, so the odds below are a guess.")
                                 : tr("His dice decide how many he sends."))
        + ' '
        + tr(
            "Numbers and boldness help to win; boldness also costs lives, and each squadron sent may miss a battle that follows.")));
    if (m_document.guided())
        m_layout->addWidget(m_lesson = headingLabel(tr("The example: %1").arg(m_document.guide()->task()), 16));
    m_layout->addWidget(tickBoxes(), 1);
    m_layout->addLayout(aggressionRow());
    m_layout->addWidget(m_sending = plainLabel());
    m_layout->addWidget(m_odds = new OddsBar);
    auto *buttons = new QHBoxLayout;
    if (!m_document.guided())
        buttons->addWidget(button("on-table", tr("Fight it on my own table"), [this] { fight(true); }));
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_fight = mainButton("main", tr("Skirmish"), [this] { fight(false); }));
    m_layout->addLayout(buttons);
    connect(m_ticks, &QButtonGroup::idToggled, this, &SkirmishDialog::showOdds);
    connect(m_shifts, &QButtonGroup::idClicked, this, &SkirmishDialog::showOdds);
    showOdds();
    m_fight->setFocus();
}

QWidget *SkirmishDialog::tickBoxes()
{
    constexpr int boxesInRow = 6;
    const Force &force = *m_document.board().force(m_prompt.force);
    const bool allMustGo = m_prompt.kind == PromptKind::ScoutsAttacked;

    auto *rows = new QWidget;
    auto *grid = new QGridLayout(rows);
    int row = -1;
    int column = 0;
    for (int i = 0; i < countOf(m_detachments); ++i) {
        const Detachment &detachment = m_detachments[i];
        const Option option = option::detachment(detachment.musketeers)(i);
        if (!allMustGo && !m_prompt.offers(option))
            continue;
        const QString name = qs(findRegiment(force.regiments, detachment.regiment)->name);
        const bool newRegiment = i == 0 || detachment.regiment != m_detachments[i - 1].regiment;
        if (newRegiment || column == boxesInRow) {
            ++row;
            column = 0;
        }
        if (newRegiment)
            grid->addWidget(plainLabel(detachment.musketeers ? tr("%1 (musketeers)").arg(name) : name), row, 0);
        const bool blown = isBlownNow(m_document.board(), m_prompt, i);
        auto *tick = new QCheckBox(blown ? tr("%1 blown").arg(number(detachment.men)) : number(detachment.men));
        tick->setAccessibleName((blown ? tr("%1, %2 men, blown") : tr("%1, %2 men")).arg(name, number(detachment.men)));
        tick->setChecked(allMustGo || std::ranges::count(m_usual.picks, option) > 0);
        tick->setEnabled(!allMustGo);
        m_ticks->addButton(tick, i);
        grid->addWidget(tick, row, ++column);
    }
    grid->setColumnMinimumWidth(0, 270);
    grid->setColumnStretch(boxesInRow + 1, 1);
    grid->setRowStretch(row + 1, 1);
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(rows);
    scroll->setMinimumHeight(std::min(260, rows->sizeHint().height() + 8));
    return scroll;
}

QLayout *SkirmishDialog::aggressionRow()
{
    const int ability = m_document.board().force(m_prompt.force)->general.ability;
    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Aggression:")));
    const QStringList labels{tr("Hold them back (−%1)").arg(ability), tr("Leave it to them"),
                             tr("Urge them on (+%1)").arg(ability)};
    for (const Shift shift : allOf<Shift>()) {
        auto *choice = new QRadioButton(labels[static_cast<int>(shift)]);
        choice->setObjectName(qs(nameOf(shift)));
        choice->setChecked(shift == shiftIn(m_usual));
        m_shifts->addButton(choice, static_cast<int>(shift));
        row->addWidget(choice);
    }
    row->addStretch();
    return row;
}

Answer SkirmishDialog::commitment() const
{
    const int sign = signOf(static_cast<Shift>(m_shifts->checkedId()));
    if (m_prompt.kind == PromptKind::ScoutsAttacked)
        return m_prompt.answer({option::stand(sign)});
    std::vector<Option> picks;
    std::ranges::copy_if(m_prompt.options, std::back_inserter(picks), [this](const Option &option) {
        return m_ticks->button(option::detachmentOf(option))->isChecked();
    });
    return m_prompt.answer(picks, {sign});
}

void SkirmishDialog::showOdds()
{
    const Board &board = m_document.board();
    const Answer answer = commitment();
    const bool legal = !answer.picks.empty() && m_prompt.accepts(answer);
    m_fight->setEnabled(legal);
    m_odds->setShares(legal ? oddsOfSkirmish(board, m_prompt, answer) : QList<OddsBar::Share>());
    m_sending->setText(legal ? (founderingText(board, m_prompt, answer) + ' '
                                + (board.scenario->general ? tr("With these %1 men, the odds are about:")
                                                           : tr("With these %1 men, the exact odds are:"))
                                      .arg(number(menIn(skirmishersOf(board, m_prompt, answer)))))
                                   .trimmed()
                             : tr("Tick at least one squadron."));
}

void SkirmishDialog::fight(bool onTable)
{
    if (!m_fight->isEnabled())
        return;
    const Answer answer = commitment();
    if (const QString objection = m_lesson ? m_document.guide()->objectionTo(answer) : QString();
        !objection.isEmpty()) {
        m_lesson->setText(objection);
        m_lesson->setObjectName("objection");
        m_lesson->setStyleSheet("color: #6e1c15; background: #f6d9a8; padding: 4px");
        return;
    }
    accept();
    fightSkirmish(m_document, m_habit, answer, onTable);
}

} // namespace scoutmaster
