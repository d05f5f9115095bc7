#include "ui/common/widgets/numberfield.h"

#include "core/base/text.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/typing.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStyleOptionSpinBox>

namespace scoutmaster {

NumberField::NumberField(Bounds bounds, int value, QWidget *parent)
    : QAbstractSpinBox(parent),
      m_bounds(bounds),
      m_before(plainLabel()),
      m_after(plainLabel())
{
    setFocusPolicy(Qt::StrongFocus);
    auto *captions = new QHBoxLayout(lineEdit());
    captions->setContentsMargins(2, 0, 2, 0);
    captions->setSizeConstraint(QLayout::SetNoConstraint);
    captions->addWidget(m_before);
    captions->addStretch();
    captions->addWidget(m_after);
    for (QLabel *caption : {m_before, m_after}) {
        caption->setWordWrap(false);
        caption->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    lineEdit()->installEventFilter(this);
    setValue(value);
    connect(lineEdit(), &QLineEdit::textChanged, this, [this] {
        markFault(false);
        withdrawComplaint(*this);
        emit edited();
    });
}

void NumberField::setValue(int value)
{
    value = std::clamp(value, m_bounds.least, m_bounds.most);
    const bool changed = std::exchange(m_value, value) != value;
    if (lineEdit()->text() != textOf(value))
        lineEdit()->setText(textOf(value));
    if (changed)
        emit valueChanged(value);
}

void NumberField::setBounds(Bounds bounds)
{
    m_bounds = bounds;
    markFault(!typed());
    updateGeometry();
}

void NumberField::setCaptions(const QString &before, const QString &after)
{
    m_before->setText(before);
    m_after->setText(after);
    lineEdit()->setTextMargins(fontMetrics().horizontalAdvance(before), 0, fontMetrics().horizontalAdvance(after), 0);
    setAccessibleDescription(after.trimmed());
    updateGeometry();
}

void NumberField::setBlankText(const QString &text)
{
    lineEdit()->setPlaceholderText(text);
    setValue(m_value);
}

QString NumberField::textOf(int value) const
{
    // No marks between thousands: one more digit would put them in the wrong place.
    return value == m_bounds.least && !lineEdit()->placeholderText().isEmpty() ? QString() : QString::number(value);
}

std::optional<int> NumberField::typed() const
{
    if (text().trimmed() == textOf(m_bounds.least))
        return m_bounds.least;
    const std::optional<int> read = wholeNumber(text().toStdString());
    return read && *read >= m_bounds.least && *read <= m_bounds.most ? read : std::nullopt;
}

QString NumberField::fault() const
{
    if (typed())
        return {};
    static const QRegularExpression digits("^[-+\u2212]?[0-9]*$");
    const QString given = text().trimmed();
    if (!wholeNumber(given.toStdString()) && !digits.match(given).hasMatch())
        return tr("“%1” is not a whole number.").arg(given.left(30));
    return tr("The number must be from %1 to %2.").arg(number(m_bounds.least), number(m_bounds.most));
}

bool NumberField::finish()
{
    const std::optional<int> taken = typed();
    markFault(!taken);
    if (taken)
        setValue(*taken);
    else
        complain(*this, fault());
    return taken.has_value();
}

void NumberField::markFault(bool faulty)
{
    QPalette colours;
    if (faulty)
        colours.setColor(QPalette::Text, faultColour());
    lineEdit()->setPalette(colours);
}

void NumberField::stepBy(int steps)
{
    setValue(value() + steps * m_step);
    selectAll();
}

QAbstractSpinBox::StepEnabled NumberField::stepEnabled() const
{
    return StepEnabled()
        .setFlag(StepDownEnabled, value() > m_bounds.least)
        .setFlag(StepUpEnabled, value() < m_bounds.most);
}

QSize NumberField::sizeHint() const
{
    ensurePolished();
    int width = 0;
    for (const QString &widest :
         {QString::number(m_bounds.least), QString::number(m_bounds.most), lineEdit()->placeholderText()})
        width = std::max(width, fontMetrics().horizontalAdvance(m_before->text() + widest + "  " + m_after->text()));
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option, {width, lineEdit()->sizeHint().height()}, this);
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    // Neither of these may go on to the dialog's buttons.
    if (event->key() == Qt::Key_Escape && text() != textOf(m_value)) {
        setValue(m_value);
        selectAll();
    } else if (isEnter(*event) && !finish()) {
        selectAll();
    } else {
        QAbstractSpinBox::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent *event)
{
    m_clickedInto = event->reason() == Qt::MouseFocusReason;
    QAbstractSpinBox::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent *event)
{
    QAbstractSpinBox::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finish();
}

void NumberField::wheelEvent(QWheelEvent *event)
{
    // Scrolling a form must not change the numbers that pass under the pointer.
    if (hasFocus())
        QAbstractSpinBox::wheelEvent(event);
    else
        event->ignore();
}

bool NumberField::eventFilter(QObject *, QEvent *event)
{
    // After the first click, as after Tab, what is typed replaces the number instead of joining it.
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_clickedInto, false)
        && !lineEdit()->hasSelectedText())
        selectAll();
    return false;
}

} // namespace scoutmaster
