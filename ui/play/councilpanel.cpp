#include "ui/play/councilpanel.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/optiontext.h"
#include "ui/views/map/piecepainter.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSettings>

namespace scoutmaster {
namespace {

constexpr auto councilSetting = "play/council";

/// With fewer, a figure says more about the dice than about the choice.
constexpr int fewestWorthShowing = 30;

QString shareText(const Share &share)
{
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
    m_sample->setForegroundRole(QPalette::PlaceholderText);
    m_sample->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, WrappingButton::margin, 0);
    layout->setSpacing(0);
    layout->addWidget(m_verdict, 0, 0, 1, -1);
    layout->addWidget(m_switch, 1, 0);
    layout->addWidget(m_sample, 2, 0);
    layout->setColumnStretch(0, 1);
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    for (int i = 0; i < countOf(m_headings); ++i) {
        m_headings[i] = plainLabel();
        m_headings[i]->setFont(small);
        m_headings[i]->setContentsMargins(9, 0, 0, 0);
        m_headings[i]->setAlignment(Qt::AlignRight | Qt::AlignBottom);
        m_headings[i]->setFixedWidth(WrappingButton::figureWidth());
        layout->addWidget(m_headings[i], 1, i + 1, 2, 1);
    }

    // The window is painted first, since the autosave already has a core.
    m_convene.setSingleShot(true);
    connect(&m_convene, &QTimer::timeout, this, &CouncilPanel::convene);
    connect(m_switch, &QCheckBox::clicked, this, [this](bool on) {
        QSettings().setValue(councilSetting, on);
        emit switched();
    });
}

void CouncilPanel::startForecast()
{
    m_sitting.abandon();
    const Prompt *prompt = m_document.prompt();
    const bool due = prompt && councilSits(*prompt) && !m_document.guided();
    const bool sits = due && m_switch->isChecked();
    setVisible(due);
    for (QLabel *heading : m_headings)
        heading->setVisible(sits);
    m_rows.clear();
    m_sample->setVisible(sits);
    m_verdict->hide();
    m_convene.stop();
    m_shown.clear();
    if (!sits)
        return;

    m_shown = holdCouncil(m_document.view(), *prompt, 0);
    const bool siege = prompt->kind == PromptKind::Siege;
    const Board &board = m_document.board();
    const QString soon = shortMonth(*board.scenario, board.month + (board.monthsLeft() > 1 ? 1 : 0));
    m_headings[0]->setVisible(prompt->kind != PromptKind::HowToFight);
    m_headings[0]->setText(siege ? tr("Weeks to take") : tr("Battle by %1").arg(soon));
    m_headings[0]->setToolTip(
        siege ? QString()
              : plainTip(tr("The chance of a battle by the end of next month, if you keep to this choice.")));
    m_headings[1]->setText(siege ? tr("Taken by %1").arg(soon) : tr("You win it"));
    m_headings[1]->setToolTip(plainTip(
        siege
            ? tr("The chance that the place is yours by the end of next month, if you do this now and then follow your "
                 "staff.")
            : tr("The chance of winning, if there is a battle.")));
    m_headings[2]->setText(tr("Men lost in all"));
    m_headings[2]->setToolTip(plainTip(tr("The men that you lose from every cause until the trial ends, on average.")));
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
    m_sample->setText(trials == 0 ? tr("Sitting…") : tr("%1 trials each").arg(number(trials)));
    showVerdict();
    for (const Row &row : m_rows)
        showRow(row);
}

void CouncilPanel::addRow(const Option &option, WrappingButton *button)
{
    if (std::ranges::count(m_shown, option, &Prospect::option) > 0)
        showRow(m_rows.emplace_back(Row{option, button, button->accessibleDescription()}));
}

QStringList CouncilPanel::figuresOf(const Prospect &prospect) const
{
    const QString dash(QChar(0x2013));
    QStringList figures{
        prospect.option.verb != Verb::SiegeWork ? percent(prospect.battleChance().value())
        : prospect.victories == 0
            ? dash
            : QLocale().toString(static_cast<double>(prospect.weeks) / prospect.victories, 'f', 1),
        prospect.victoryChance().sample < fewestWorthShowing ? dash : percent(prospect.victoryChance().value()),
        number(prospect.meanLoss(Side::Own))};
    if (prospect.trials == 0)
        figures.fill(QChar(0x2026));
    return figures.mid(m_headings[0]->isHidden() ? 1 : 0);
}

void CouncilPanel::showRow(const Row &row)
{
    if (!row.button)
        return;
    const Prospect &prospect = *std::ranges::find(m_shown, row.option, &Prospect::option);
    row.button->setFigures(figuresOf(prospect));
    if (prospect.trials == 0)
        return;
    QString tip = row.hint + "\n\n" + tr("%1: %2").arg(m_headings[1]->text(), shareText(prospect.victoryChance()));
    if (prospect.option.verb != Verb::SiegeWork)
        tip += '\n' + prospectTip(prospect);
    tip = tip.trimmed();
    row.button->setToolTip(plainTip(tip));
    row.button->setAccessibleDescription(tip);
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
