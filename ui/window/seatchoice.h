#pragma once

#include "core/campaign/board/scenario.h"
#include "core/session/seats.h"

#include <QComboBox>

class QLabel;

namespace scoutmaster {

/// Whom a new campaign is played against. That is kept between sittings.
class OpponentBox : public QComboBox
{
public:
    OpponentBox();

    /// For a player who takes the first side.
    Seats seats() const;
};

/// The opponent, and from which side he is faced.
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

    OpponentBox *m_opponents;
    QLabel *m_sideLabel;
    QComboBox *m_sides;
    QLabel *m_hint;
};

} // namespace scoutmaster
