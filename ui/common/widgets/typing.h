// What the player has typed and not yet entered.
#pragma once

#include <QWidget>

namespace scoutmaster {

/// Takes in the numbers and cells that are being typed in this window or part of one. Call it before using or leaving
/// them, since a shortcut, a menu or the close button does not move the focus. If one will not do, it says why, gets
/// the focus, and the result is false.
bool finishTyping(const QWidget &part);

/// Gives it the focus as Tab would, and scrolls it into view.
void goToField(QWidget &field);

/// Says beside a field why its text will not do. The words stay for a while even if the field goes.
void complain(QWidget &field, const QString &text);
void withdrawComplaint(const QWidget &field);

} // namespace scoutmaster
