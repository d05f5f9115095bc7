#pragma once

#include "core/opponent/staff.h"
#include "ui/common/document/gamedocument.h"
#include "ui/common/widgets/wrappingbutton.h"

#include <QWidget>

class QLabel;

namespace scoutmaster {

/// The staff's hint with its reason, and the button that leaves the month to them.
class StaffPanel : public QWidget
{
    Q_OBJECT

public:
    StaffPanel(GameDocument &document, QWidget *parent);

private:
    Advice advice() const;
    void showHint();
    void playMonth();

    GameDocument &m_document;
    WrappingButton *m_ask;
    QWidget *m_hint;
    QLabel *m_advice;
};

} // namespace scoutmaster
