#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace scoutmaster {

/// The selected force and its roster.
class ForcePanel : public QWidget
{
    Q_OBJECT
public:
    explicit ForcePanel(GameDocument &document);

private:
    void showForce();

    GameDocument &m_document;
    QComboBox *m_forces;
    QLabel *m_state;
    QTreeWidget *m_roster;
};

} // namespace scoutmaster
