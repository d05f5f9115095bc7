#pragma once

#include "core/campaign/drafting/problems.h"
#include "ui/editors/campaign/scenariodocument.h"

#include <QLabel>
#include <QListWidget>

namespace scoutmaster {

/// What is still wrong with the scenario, kept up to date as it changes.
class ProblemList : public QWidget
{
    Q_OBJECT
public:
    explicit ProblemList(const ScenarioDocument &document);

signals:
    void chosen(const scoutmaster::Problem &problem);
    void checked(bool playable);

private:
    void refresh();

    const ScenarioDocument &m_document;
    QLabel *m_heading;
    QLabel *m_advice;
    QListWidget *m_list;
    std::vector<Problem> m_problems;
};

} // namespace scoutmaster
