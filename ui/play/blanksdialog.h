#pragma once

#include "ui/parts/gamedocument.h"

#include <QDialog>

namespace scoutmaster {

/// The form for a fight on the player's own table: its outcome, and the men that each regiment lost.
class BlanksDialog : public QDialog
{
    Q_OBJECT
public:
    BlanksDialog(GameDocument &document, QWidget *parent);
};

} // namespace scoutmaster
