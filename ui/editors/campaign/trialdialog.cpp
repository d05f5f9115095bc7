#include "ui/editors/campaign/trialdialog.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/simulationtext.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/editors/rules/playersrules.h"

#include <QBoxLayout>

namespace scoutmaster {

std::pair<QString, QString> balanceVerdict(const SimulationSummary &summary)
{
    const auto reaches = [&](int count, int percent) { return 100 * count >= percent * summary.games(); };
    if (summary.games() < 20)
        return {TrialDialog::tr("Too few games to tell"), TrialDialog::tr("Let it run for longer.")};
    const QString quiet =
        reaches(summary.gamesWithBattle, 50)
            ? QString()
            : ' ' + TrialDialog::tr("Most games had no battle: bring the entries nearer, or allow more months.");
    if (reaches(summary.wins, 75))
        return {TrialDialog::tr("Too easy"),
                TrialDialog::tr("Ask for more points, or give the enemy more men or another host.") + quiet};
    if (reaches(summary.losses, 75))
        return {TrialDialog::tr("Too hard"),
                TrialDialog::tr("Ask for fewer points, or give the enemy fewer men or fewer markers.") + quiet};
    if (reaches(summary.draws, 60))
        return {TrialDialog::tr("Mostly drawn"),
                TrialDialog::tr("Put a centre that can be won nearer to your army, or ask more for a draw.") + quiet};
    if (summary.wins > 2 * summary.losses)
        return {TrialDialog::tr("It favours you"),
                TrialDialog::tr("A good first campaign, which care should win.") + quiet};
    if (summary.losses > 2 * summary.wins)
        return {TrialDialog::tr("It favours the enemy"),
                TrialDialog::tr("You will have to do better than your staff to win.") + quiet};
    return {TrialDialog::tr("A fair fight"), TrialDialog::tr("It could go either way.") + quiet};
}

TrialDialog::TrialDialog(const std::shared_ptr<const Scenario> &scenario, int games, QWidget *parent)
    : QDialog(parent),
      m_verdict(headingLabel(tr("Your staff is playing it…"), 28)),
      m_advice(plainLabel(tr("Each game has its own dice, and the officers fight the battles."))),
      m_progress(new QProgressBar),
      m_figures(plainLabel()),
      m_stop(button("stop", tr("Stop"), [this] { m_work.stop(); })),
      m_close(button("close", tr("Close"), [this] { reject(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Try it"));
    m_verdict->setObjectName("verdict");
    m_figures->setObjectName("figures");
    m_progress->setAccessibleName(tr("Games played"));
    m_progress->setRange(0, games);
    m_progress->setValue(0);
    m_progress->setFormat(tr("%v of %m games"));

    auto *shares = new QHBoxLayout;
    const std::array colours{ink::own, ink::faint, ink::enemy};
    for (std::size_t i = 0; i < m_shares.size(); ++i) {
        m_shares[i] = headingLabel({}, 21);
        m_shares[i]->setAlignment(Qt::AlignCenter);
        m_shares[i]->setStyleSheet(
            QString("background: %1; color: white; padding: 10px; border-radius: 4px").arg(colours[i].name()));
        shares->addWidget(m_shares[i], 1);
    }
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_progress, 1);
    foot->addWidget(m_stop);
    foot->addWidget(m_close);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(m_verdict);
    column->addWidget(m_advice);
    column->addLayout(shares);
    column->addWidget(m_figures);
    QLabel *key = plainLabel(tr(
        "An encounter is a battle in which an army is caught on the march. An easy rematch is one at 3:2 or better against a host that lost its last battle. Your house rules are used, as in play."));
    key->setForegroundRole(QPalette::PlaceholderText);
    column->addWidget(key, 1, Qt::AlignTop);
    column->addLayout(foot);
    resize(700, 470);
    showSoFar({});

    const Simulation simulation{scenario, rulesForNewGame(*scenario), Policy::Staff, games};
    m_work.start([this, simulation](const Background::Job &job) {
        const SimulationSummary summary = simulate(simulation, job.workers, [&](const SimulationSummary &soFar) {
            job.report([this, soFar] { showSoFar(soFar); });
        });
        return [this, summary] { showVerdict(summary); };
    });
}

void TrialDialog::showSoFar(const SimulationSummary &summary)
{
    const auto share = [&](int count) { return percent(static_cast<double>(count) / std::max(1, summary.games())); };
    m_progress->setValue(summary.games());
    m_shares[0]->setText(tr("Won %1").arg(share(summary.wins)));
    m_shares[1]->setText(tr("Drawn %1").arg(share(summary.draws)));
    m_shares[2]->setText(tr("Lost %1").arg(share(summary.losses)));
    m_figures->setText(simulationLines(summary).join('\n'));
}

void TrialDialog::showVerdict(const SimulationSummary &summary)
{
    showSoFar(summary);
    const auto [verdict, advice] = balanceVerdict(summary);
    m_verdict->setText(verdict);
    m_advice->setText(advice);
    m_close->setFocus();
    m_stop->hide();
}

} // namespace scoutmaster
