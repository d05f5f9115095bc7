#pragma once

#include "core/forecast/simulation.h"
#include "ui/common/background.h"

#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace scoutmaster {

/// A few words on the balance, and a sentence on what to do about it.
std::pair<QString, QString> balanceVerdict(const SimulationSummary &summary);

/// Has the staff play a scenario many times on other threads, and shows how it went.
class TrialDialog : public QDialog
{
    Q_OBJECT
public:
    TrialDialog(const std::shared_ptr<const Scenario> &scenario, int games, QWidget *parent);

private:
    void showSoFar(const SimulationSummary &summary);
    void showVerdict(const SimulationSummary &summary);

    QLabel *m_verdict;
    QLabel *m_advice;
    QProgressBar *m_progress;
    std::array<QLabel *, 3> m_shares{};
    QLabel *m_figures;
    QPushButton *m_stop;
    QPushButton *m_close;
    Background m_work;
};

} // namespace scoutmaster
