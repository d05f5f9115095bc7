#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

class QVBoxLayout;

namespace scoutmaster {

/// Asks the cunning general for his three best plans, and lets the player choose the one by which his staff advise.
class PlansPanel : public QWidget
{
    Q_OBJECT
public:
    explicit PlansPanel(GameDocument &document);

private:
    void weigh();
    void showPlans();

    GameDocument &m_document;
    QVBoxLayout *m_rows;
    Background m_weighing;
};

} // namespace scoutmaster
