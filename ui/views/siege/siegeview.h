#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace scoutmaster {

/// The plan of the siege in question, and beside it how things stand and the odds of each choice.
class SiegeView : public QWidget
{
    Q_OBJECT

public:
    explicit SiegeView(GameDocument &document);

private:
    void refresh();
    void addLine(const QString &heading, const QString &text);

    GameDocument &m_document;
    QWidget *m_plan;
    QVBoxLayout *m_facts;
};

} // namespace scoutmaster
