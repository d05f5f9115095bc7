#pragma once

#include "core/session/review.h"
#include "ui/common/document/gamedocument.h"

#include <QTextBrowser>
#include <QTimer>

namespace scoutmaster {

/// The review on a sheet of paper. It is laid out only while it is in sight, so it costs play nothing.
class ReviewView : public QTextBrowser
{
    Q_OBJECT
public:
    explicit ReviewView(const GameDocument &document);

    /// It waits for them, if they have not been found yet. None until the campaign has ended.
    std::vector<TurningMonth> monthsThatTurned();

signals:
    void sealedDiceWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Sets about finding them, once the campaign has ended.
    std::vector<TurningMonth> turningMonthsSoFar();
    void layOut();
    void showMarches();

    const GameDocument &m_document;
    QTimer m_resized;
    Boards m_judged;
    std::vector<TurningMonth> m_turningMonths;
    Background m_judging;
};

} // namespace scoutmaster
