#include "ui/play/skirmishdialog.h"

#include "core/base/umpire/exactodds.h"
#include "core/campaign/hosts.h"
#include "core/opponent/judgment.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/entryview.h"
#include "ui/common/widgets/oddsbar.h"
#include "ui/play/diceentry.h"
#include "ui/views/chart/intelligencechart.h"

#include "core/base/umpire/options.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/skirmishing.h"
#include "core/contact/saidlist.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>
#include <QScreen>
#include <QScrollArea>

namespace scoutmaster {

SkirmishDialog::SkirmishDialog(GameDocument &document, SkirmishHabit &habit, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_habit(habit),
      m_prompt(*document.prompt()),
      m_detachments(detachmentsOf(*document.board().rules, document.board().force(m_prompt.force)->regiments)),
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
        tr("A skirmish with %1 at %2").arg(qs(host.general.name), placeName(*board.scenario, host.location))));
    m_layout->addWidget(plainLabel(
        tr("He has %1 men on paper, and his dice will send a share of them. Numbers and boldness help to win; boldness also costs lives, "
           "and each squadron sent may miss a battle that follows.")
            .arg(number(host.datum))));
    if (m_document.guided())
        m_layout->addWidget(m_lesson = headingLabel(tr("The example: %1").arg(m_document.guide()->task()), 16));
    m_layout->addWidget(tickBoxes(), 1);
    m_layout->addLayout(aggressionRow());
    m_layout->addWidget(m_sending = plainLabel());
    m_layout->addWidget(m_odds = new OddsBar);
    auto *buttons = new QHBoxLayout;
    if (!m_document.guided())
        buttons->addWidget(button("on-table", tr("Fight it on my own table"), [this] {
            const Answer answer = commitment();
            if (!m_fight->isEnabled())
                return;
            useTable(true);
            accept();
            m_document.answer(answer);
        }));
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_fight = mainButton("main", tr("Skirmish"), [this] { fight(); }));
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
    const std::vector<Option> usual = usualChoice();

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
        const bool blown = isBlownNow(i);
        auto *tick = new QCheckBox(blown ? tr("%1 blown").arg(number(detachment.men)) : number(detachment.men));
        tick->setAccessibleName((blown ? tr("%1, %2 men, blown") : tr("%1, %2 men")).arg(name, number(detachment.men)));
        tick->setChecked(allMustGo || std::ranges::count(usual, option) > 0);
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
        choice->setChecked(shift == m_habit.shift);
        m_shifts->addButton(choice, static_cast<int>(shift));
        row->addWidget(choice);
    }
    row->addStretch();
    return row;
}

bool SkirmishDialog::isBlownNow(int position) const
{
    return m_prompt.kind == PromptKind::Skirmish
           && isBlown(*m_document.board().host(m_prompt.host)->contact, m_detachments, position);
}

std::vector<Option> SkirmishDialog::usualChoice() const
{
    std::vector<Option> chosen = m_habit.sent;
    if (chosen.empty())
        chosen = {option::squadron(0), option::squadron(1)};
    for (Option &pick : chosen) {
        if (!m_prompt.offers(pick) || !isBlownNow(option::detachmentOf(pick)))
            continue;
        const auto fresh = std::ranges::find_if(m_prompt.options, [&](const Option &other) {
            return other.verb == Verb::Squadron && !isBlownNow(option::squadron.of(other))
                   && std::ranges::count(chosen, other) == 0;
        });
        if (fresh != m_prompt.options.end())
            pick = *fresh;
    }
    return chosen;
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
    std::vector<Detachment> sent;

    int blown = 0;
    for (QAbstractButton *tick : m_ticks->buttons()) {
        if (!tick->isChecked())
            continue;
        sent.push_back(m_detachments[m_ticks->id(tick)]);
        blown += isBlownNow(m_ticks->id(tick)) ? 1 : 0;
    }
    const Host &host = *board.host(m_prompt.host);
    const Skirmish skirmish = skirmishWith(board, *board.force(m_prompt.force), host, sent,
                                           {static_cast<Shift>(m_shifts->checkedId()), aggressionOf(host)});
    const bool legal = !sent.empty() && m_prompt.accepts(commitment());
    m_fight->setEnabled(legal);
    m_odds->setShares(legal ? OddsBar::sharesOfEdges(skirmishOdds(*board.rules, skirmish)) : QList<OddsBar::Share>());
    m_sending->setText(legal ? tr("With these %1 men, the exact odds are:").arg(number(menIn(sent)))
                             : tr("Tick at least one squadron."));
    if (!legal || blown == 0)
        return;
    const double loss =
        meanOf(exactOdds([&](Umpire &umpire) { return rollFoundering(*board.rules, umpire, skirmish.shift.own); }));
    m_sending->setText(tr("Blown squadrons went out last round too, and will lose about %1 men besides.")
                           .arg(number(qRound(blown * loss)))
                       + ' ' + m_sending->text());
}

void SkirmishDialog::useTable(bool onTable)
{
    if (Preferences preferences = m_document.game().preferences();
        std::exchange(preferences.skirmishesOnTable, onTable) != onTable)
        m_document.setPreferences(preferences);
}

void SkirmishDialog::fight()
{
    const Answer answer = commitment();
    if (const QString objection = m_lesson ? m_document.guide()->objectionTo(answer) : QString();
        !objection.isEmpty()) {
        m_lesson->setText(objection);
        m_lesson->setObjectName("objection");
        m_lesson->setStyleSheet("color: #6e1c15; background: #f6d9a8; padding: 4px");
        return;
    }
    if (m_prompt.kind == PromptKind::Skirmish)
        m_habit = {answer.picks, static_cast<Shift>(m_shifts->checkedId())};
    useTable(false);
    m_firstEntry = countOf(m_document.journal());
    connect(&m_document, &GameDocument::changed, this, &SkirmishDialog::showResult);
    QRect grown(0, 0, 820, std::min(640, screen()->availableSize().height() - 70));
    grown.moveCenter(parentWidget()->window()->geometry().center());
    setGeometry(grown);
    m_document.answer(answer);
}

void SkirmishDialog::showResult()
{
    const Journal &journal = m_document.journal();
    const auto entries = std::span(journal).subspan(std::min(m_firstEntry, countOf(journal)));
    const auto firstOf = [&](const auto &...sayings) {
        return std::ranges::find_if(entries, [&](const auto &entry) { return entry->message.is(sayings...); });
    };
    const auto decided = firstOf(said::skirmishWon, said::skirmishLost, said::skirmishDrawn);
    const auto told = firstOf(said::estimateMoves, said::estimateHolds);

    clearLayout(m_layout);
    m_layout->addWidget(
        headingLabel(decided == entries.end() ? tr("The skirmish") : sentence((*decided)->message, nullptr)));
    auto *dice = new EntryView(EntryView::Detail::Full);
    connect(dice, &EntryView::tableWanted, this, &SkirmishDialog::tableWanted);
    m_layout->addWidget(dice, 1);
    // Blown horses are rolled for last.
    const bool foundering = m_document.asks(PromptKind::Dice) && m_document.prompt()->diceName == "foundering";
    if (foundering || (told == entries.end() && m_document.asks(PromptKind::Dice))) {
        dice->showEntries(m_document.scenario(), entries, m_document.game().rollsInHand());
        m_layout->addWidget(plainLabel(question(m_document.prompt()->question, nullptr)));
        auto *entry = new DiceEntry(m_document);
        m_layout->addWidget(entry);
        entry->setFocus();
        return;
    }
    disconnect(&m_document, nullptr, this, nullptr);
    Journal fought(entries.begin(), told);
    std::copy_if(told, entries.end(), std::back_inserter(fought),
                 [](const auto &entry) { return entry->message.is(said::horsesFounder, said::horsesLast); });
    dice->showEntries(m_document.scenario(), fought);
    if (told != entries.end())
        m_layout->addWidget(headingLabel(sentence((*told)->message, nullptr), 16));
    auto *chart = new IntelligenceChart;
    chart->setFixedHeight(125);
    chart->showHost(m_document.board(), m_prompt.host);
    m_layout->addWidget(chart);
    QPushButton *onward = mainButton("main", tr("Continue"), [this] { accept(); });
    m_layout->addWidget(onward, 0, Qt::AlignRight);
    onward->setFocus();
}

} // namespace scoutmaster
