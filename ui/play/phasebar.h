#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

namespace scoutmaster {

/// The month, its phases with the present one marked, and the score.
class PhaseBar : public QWidget
{
    Q_OBJECT
public:
    explicit PhaseBar(GameDocument &document);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    GameDocument &m_document;
};

} // namespace scoutmaster
