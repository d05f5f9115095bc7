#include "ui/play/councilpanel.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/optiontext.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QSettings>
#include <QTreeWidget>

namespace scoutmaster {
namespace {

constexpr auto councilSetting = "play/council";

QString shareText(const Share &share)
{
    // With fewer, a figure says more about the dice than about the choice.
    constexpr int fewestWorthShowing = 30;
    return share.sample < fewestWorthShowing
               ? QString(QChar(0x2013))
               : Text::tr("%1 ±%2").arg(percent(share.value())).arg(std::max(1, qRound(100 * share.error())));
}

QString prospectTip(const Prospect &prospect)
{
    return Text::
        tr("Trials: %1. Battles: %2, of which won %3 and drawn %4.\nOn average you lose %5 men and the enemy %6, and loyalty nearby changes by %7.")
            .arg(number(prospect.trials), number(prospect.battles), number(prospect.victories), number(prospect.draws),
                 number(prospect.meanLoss(Side::Own)), number(prospect.meanLoss(Side::Enemy)),
                 QLocale().toString(prospect.meanControl(), 'f', 1));
}

} // namespace

CouncilPanel::CouncilPanel(GameDocument &document, QWidget *parent)
    : QWidget(parent),
      m_document(document),
      m_switch(new QCheckBox(tr("Council of war"))),
      m_verdict(plainLabel()),
      m_table(new QTreeWidget),
      m_sample(plainLabel())
{
    m_switch->setObjectName("council");
    m_switch->setChecked(QSettings().value(councilSetting, true).toBool());
    m_switch->setToolTip(
        plainTip(tr("Plays each option out many times by the real rules, from what you know and with dice of its own.\n"
                    "A manoeuvre is kept to until a battle, the end of the contact or the end of next month. "
                    "Your staff skirmish, and your officers fight.")));
    m_verdict->setObjectName("now-or-later");
    m_sample->setWordWrap(false);
    m_sample->setToolTip(plainTip(tr("The true chance lies within the ± points 19 times in 20.")));
    m_table->setAccessibleName(m_switch->text());
    m_table->setRootIsDecorated(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setColumnCount(4);
    m_table->headerItem()->setToolTip(3, plainTip(tr("The men that you lose, on average.")));
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_switch, 0, 0);
    layout->addWidget(m_sample, 0, 1, Qt::AlignRight);
    layout->addWidget(m_verdict, 1, 0, 1, 2);
    layout->addWidget(m_table, 2, 0, 1, 2);

    // The window is painted first, since the autosave already has a core.
    m_convene.setSingleShot(true);
    connect(&m_convene, &QTimer::timeout, this, &CouncilPanel::convene);
    connect(m_switch, &QCheckBox::clicked, this, [this](bool on) {
        QSettings().setValue(councilSetting, on);
        startForecast();
    });
    connect(&document, &GameDocument::changed, this, &CouncilPanel::startForecast);
    startForecast();
}

void CouncilPanel::startForecast()
{
    m_sitting.abandon();
    const Prompt *prompt = m_document.prompt();
    const bool due = prompt && councilSits(*prompt) && !m_document.guided();
    const bool sits = due && m_switch->isChecked();
    setVisible(due);
    m_table->setVisible(sits);
    m_sample->setVisible(sits);
    m_verdict->hide();
    m_convene.stop();
    m_shown.clear();
    if (!sits)
        return;

    m_shown = holdCouncil(m_document.view(), *prompt, 0);
    const bool siege = prompt->kind == PromptKind::Siege;
    m_table->setHeaderLabels(
        {tr("Choice"), siege ? tr("Weeks") : tr("Battle"), siege ? tr("Taken") : tr("Victory"), tr("Losses")});
    m_table->headerItem()->setToolTip(
        2,
        plainTip(
            siege
                ? tr("The chance that the place is yours by the end of next month, if you do this now and then follow your "
                     "staff.")
                : tr("The chance of winning, if there is a battle.")));
    m_table->clear();
    for (const Prospect &prospect : m_shown) {
        if (prospect.option.verb == Verb::WaitAMonth)
            continue;
        auto *row = new QTreeWidgetItem(m_table, {optionText(m_document.view(), *prompt, prospect.option).label});
        for (int column = 1; column < m_table->columnCount(); ++column)
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_table->setColumnHidden(1, prompt->kind == PromptKind::HowToFight);
    m_table->setFixedHeight(m_table->header()->sizeHint().height()
                            + m_table->topLevelItemCount() * m_table->sizeHintForRow(0) + 2 * m_table->frameWidth());
    showProspects(m_shown);
    m_convene.start();
}

void CouncilPanel::convene()
{
    m_sitting.start([this, view = m_document.view(), asked = *m_document.prompt()](const Background::Job &job) {
        const auto showing = [this](const std::vector<Prospect> &prospects) {
            return [this, prospects] { showProspects(prospects); };
        };
        // One core is left for the window.
        const Workers workers{std::max(1, job.workers.threads - 1), job.workers.stop};
        return showing(holdCouncil(view, asked, councilTrials, workers,
                                   [&](const std::vector<Prospect> &soFar) { job.report(showing(soFar)); }));
    });
}

void CouncilPanel::showProspects(std::vector<Prospect> prospects)
{
    m_shown = std::move(prospects);
    const int trials = m_shown.front().trials;
    m_sample->setText(trials == 0 ? tr("Sitting…") : tr("Trials of each: %1").arg(number(trials)));
    showVerdict();
    for (int i = 0; i < m_table->topLevelItemCount() && trials > 0; ++i) {
        const Prospect &prospect = m_shown[i];
        QTreeWidgetItem &row = *m_table->topLevelItem(i);
        const bool siege = prospect.option.verb == Verb::SiegeWork;
        row.setText(
            1, siege ? QLocale().toString(static_cast<double>(prospect.weeks) / std::max(1, prospect.victories), 'f', 1)
                     : shareText(prospect.battleChance()));
        row.setText(2, shareText(prospect.victoryChance()));
        row.setText(3, number(prospect.meanLoss(Side::Own)));
        for (int column = 0; column < m_table->columnCount(); ++column)
            row.setToolTip(column, plainTip(siege ? row.text(0) : row.text(0) + '\n' + prospectTip(prospect)));
    }
}

void CouncilPanel::showVerdict()
{
    const auto now = std::ranges::find_if(m_shown, fightsNow, &Prospect::option);
    const Prospect &later = m_shown.back();
    if (now == m_shown.end() || later.option.verb != Verb::WaitAMonth)
        return;
    m_verdict->setText(tr("Victory if you fight now: %1. If you wait a month: %2.")
                           .arg(shareText(now->victoryChance()), shareText(later.victoryChance())));
    m_verdict->setToolTip(
        plainTip(optionText(m_document.view(), *m_document.prompt(), later.option).label + '\n' + prospectTip(later)));
    m_verdict->show();
}

} // namespace scoutmaster
