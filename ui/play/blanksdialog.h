#pragma once

#include "ui/document/gamedocument.h"

#include <QDialog>

namespace scoutmaster {

/// The form for a fight on the player's own table: its outcome, and the men that each regiment lost.
class BlanksDialog : public QDialog
{
    Q_OBJECT
public:
    BlanksDialog(GameDocument &document, QWidget *parent);

    /// Asks first if any of it has been filled in.
    void reject() override;

protected:
    /// Enter goes on to the next blank, and from the last to the button.
    void keyPressEvent(QKeyEvent *event) override;

private:
    QList<QWidget *> m_order;
    bool m_begun = false;
};

} // namespace scoutmaster
