#pragma once

#include "ui/common/document/gamedocument.h"

#include <QDialog>

class QFormLayout;
class QVBoxLayout;

namespace scoutmaster {

/// Every figure in one location, for the umpire to correct. Each that he changes is one correction.
class CorrectionDialog : public QDialog
{
    Q_OBJECT

public:
    CorrectionDialog(GameDocument &document, LocationId place, QWidget *parent);

private:
    QFormLayout *addGroup(const QString &title);
    void addFigure(QFormLayout *form, const QString &label, Bounds bounds, const Correction &asItIs);
    void addCentre(LocationId place);
    void addHost(const Host &host);
    void carryOut();

    GameDocument &m_document;
    QVBoxLayout *m_groups;
    /// Each gives a correction if its field has been changed.
    QList<std::function<std::optional<Correction>()>> m_fields;
};

} // namespace scoutmaster
