// Standard controls, made so that the player's own text is never taken for markup or a shortcut.
#pragma once

#include "ui/common/widgets/wrappingbutton.h"

#include <QBoxLayout>
#include <QLabel>
#include <functional>

class QMessageBox;
class QScrollArea;
class QTextDocument;

namespace scoutmaster {

/// Puts dots under the rulebook's terms, which then explain themselves under the pointer.
void markTerms(QTextDocument &document);

/// Under the pointer, it explains any such terms in its text.
QLabel *plainLabel(const QString &text = {});
QLabel *headingLabel(const QString &text = {}, int pixels = 20);
/// For buttons, tabs and menus, where & marks a shortcut.
QString literal(QString text);
QString plainTip(const QString &text);

/// The name is for finding it again, in tests and for the focus.
WrappingButton *button(const QString &name, const QString &text, const std::function<void()> &action);
/// The one obvious way on.
WrappingButton *mainButton(const QString &name, const QString &text, const std::function<void()> &action);

/// An area without a frame, which the widget fills if it can, and else scrolls in.
QScrollArea *scrolling(QWidget *widget);

bool isEnter(const QKeyEvent &event);

/// Deletes later, since it is often one of these widgets whose click is being handled.
void clearLayout(QLayout *layout);

/// Runs `then` if the player agrees.
QMessageBox *confirm(QWidget *parent, const QString &text, const QString &action, const std::function<void()> &then);

/// Says something in a box that does not hold up the program.
void showMessage(QWidget *parent, const QString &title, const QString &text);

} // namespace scoutmaster
