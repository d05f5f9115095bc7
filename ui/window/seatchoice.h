#pragma once

#include "core/campaign/board/scenario.h"
#include "core/session/seats.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace scoutmaster {

/// Whom a new campaign is played against, and from which side. The opponent is kept between sittings.
class SeatChoice : public QWidget
{
    Q_OBJECT
public:
    SeatChoice();

    Seats seats() const;
    /// Calls the sides by their generals, or by their order if there is no scenario yet.
    void nameSides(const Scenario *scenario);

signals:
    void changed();

private:
    void showOpponent();

    QComboBox *m_opponents;
    QLabel *m_sideLabel;
    QComboBox *m_sides;
    QLabel *m_hint;
};

} // namespace scoutmaster
