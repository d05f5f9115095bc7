#include "ui/common/widgets/typing.h"

#include "ui/common/art/theme.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"

#include <QAccessible>
#include <QScrollArea>
#include <QTimer>

namespace scoutmaster {
namespace {

constexpr auto complaintName = "complaint";
constexpr std::chrono::seconds complaintStays(8);

QLabel *complaintIn(const QWidget &window)
{
    return window.findChild<QLabel *>(complaintName, Qt::FindDirectChildrenOnly);
}

} // namespace

bool finishTyping(const QWidget &part)
{
    for (NumberField *field : part.findChildren<NumberField *>()) {
        if (field->isVisible() && field->isEnabled() && field->window() == part.window() && !field->finish()) {
            goToField(*field);
            field->selectAll();
            // Again, since it may have moved, or set off another field's complaint.
            return field->finish();
        }
    }
    return std::ranges::all_of(part.findChildren<CellDelegate *>(), &CellDelegate::finish);
}

void goToField(QWidget &field)
{
    field.setFocus(Qt::TabFocusReason);
    for (QWidget *holder = &field; !holder->isWindow(); holder = holder->parentWidget())
        if (auto *scroll = qobject_cast<QScrollArea *>(holder))
            scroll->ensureWidgetVisible(&field);
}

void complain(QWidget &field, const QString &text)
{
    // Not a tooltip, which the click that left the field would take away again.
    QWidget *window = field.window();
    delete complaintIn(*window);
    QLabel *note = plainLabel(text);
    note->setObjectName(complaintName);
    note->setParent(window);
    note->setBuddy(&field);
    note->setWordWrap(false);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    note->setStyleSheet(
        QString("background: %1; color: white; padding: 4px 8px; border-radius: 3px").arg(ink::enemy.name()));
    note->adjustSize();

    const QRect beside(field.mapTo(window, QPoint()), field.size());
    const bool fitsBelow = beside.bottom() + 2 + note->height() <= window->height();
    const QPoint wanted(beside.left(), fitsBelow ? beside.bottom() + 2 : beside.top() - note->height());
    note->move(qBound(0, wanted.x(), std::max(0, window->width() - note->width())),
               qBound(0, wanted.y(), std::max(0, window->height() - note->height())));
    note->show();
    QAccessibleEvent alert(note, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    QTimer::singleShot(complaintStays, note, &QObject::deleteLater);
}

void withdrawComplaint(const QWidget &field)
{
    // Only the player's own change answers it. The program's may be what threw his text away.
    if (QLabel *note = complaintIn(*field.window()); note && note->buddy() == &field && field.hasFocus())
        delete note;
}

} // namespace scoutmaster
