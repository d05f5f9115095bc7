#pragma once

#include "core/campaign/board/scenario.h"
#include <QDialog>

namespace scoutmaster {

/// The bundled battles, each with a button for either general.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    explicit HistoryDialog(QWidget *parent);

    /// With the chosen side as the player's.
    std::shared_ptr<const Scenario> scenario() const { return m_chosen; }

private:
    std::shared_ptr<const Scenario> m_chosen;
};

} // namespace scoutmaster
