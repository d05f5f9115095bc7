#pragma once

#include "core/base/tables/table.h"

#include <QAbstractSpinBox>
#include <optional>

class QLabel;

namespace scoutmaster {

/// A whole number within bounds. It shows every key that is typed, and then takes the number or says why not.
/// QSpinBox drops the keys that do not fit, which makes 95 of 950 and 15 of 1,5.
class NumberField : public QAbstractSpinBox
{
    Q_OBJECT
    Q_PROPERTY(int value READ value WRITE setValue NOTIFY valueChanged USER true)
public:
    explicit NumberField(Bounds bounds, int value = 0, QWidget *parent = nullptr);

    /// What is typed, or while that will not do, the last number that was taken.
    int value() const { return typed().value_or(m_value); }
    /// Replaces whatever is being typed.
    void setValue(int value);
    /// A number that no longer fits stays, as a fault.
    void setBounds(Bounds bounds);
    void setSingleStep(int step) { m_step = step; }
    /// Words beside the number, which the cursor cannot get into.
    void setCaptions(const QString &before, const QString &after = {});
    /// The least value is then an empty field, with these words in grey.
    void setBlankText(const QString &text);

    /// Why the text will not do, or nothing.
    QString fault() const;
    /// Takes the typed number, as Enter and leaving the field do, or else says why not.
    bool finish();

    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// Never for the digits on the way to a number.
    void valueChanged(int value);
    /// The text has changed, finished or not.
    void edited();

protected:
    StepEnabled stepEnabled() const override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::optional<int> typed() const;
    QString textOf(int value) const;
    void markFault(bool faulty);

    Bounds m_bounds;
    int m_value = 0;
    int m_step = 1;
    bool m_clickedInto = false;
    QLabel *m_before;
    QLabel *m_after;
};

} // namespace scoutmaster
