#pragma once

#include "core/base/inputerror.h"
#include "ui/editors/rules/procedurewording.h"

#include <QWidget>
#include <functional>

class QComboBox;

namespace scoutmaster {

class NumberField;

/// A control for each key of a procedure. Each is named after its key.
class ProcedureForm : public QWidget
{
    Q_OBJECT
public:
    explicit ProcedureForm(ProcedureWording wording);

    const Procedure &procedure() const { return m_procedure; }
    const ProcedureWording &wording() const { return m_wording; }
    Inputs inputs() const;
    /// Why a number that is typed will not do, or nothing.
    QString typingFault() const;
    /// What has been filled in, for the log.
    QString summary() const;
    /// With the form's label in place of the key.
    QString explain(const InputError &error) const;

signals:
    void changed();

private:
    struct Reading {
        QString value; ///< As the procedure takes it.
        QString shown;
    };
    struct Field {
        QWidget *widget = nullptr;
        std::function<Reading()> read;
    };

    Field fieldFor(const Parameter &parameter, const FieldWording &wording);
    Field troopsField(const QString &label, const QString &start, bool mayBeNobody);
    Field friendsField(const QString &label);
    Field batchesField(const QString &start);
    QComboBox *dropDown(const QString &label, const QStringList &choices);
    NumberField *numberField(const QString &label, Bounds bounds, int value);
    static Reading joined(const std::vector<Field> &parts);

    ProcedureWording m_wording;
    const Procedure &m_procedure;
    std::vector<Field> m_fields;
};

} // namespace scoutmaster
