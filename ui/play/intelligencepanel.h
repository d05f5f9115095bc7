#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace scoutmaster {

class IntelligenceChart;

/// The chart of one host, with its figures in words.
class IntelligencePanel : public QWidget
{
    Q_OBJECT
public:
    IntelligencePanel(GameDocument &document, QWidget *parent);

protected:
    void changeEvent(QEvent *event) override;

private:
    void listHosts();
    void showHost();

    GameDocument &m_document;
    QComboBox *m_hosts;
    QLabel *m_figures;
    IntelligenceChart *m_chart;
};

} // namespace scoutmaster
