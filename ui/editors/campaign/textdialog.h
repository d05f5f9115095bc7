#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace scoutmaster {

/// Lets the player change a text. `take` may throw InputError, which keeps the dialog open at the line in question.
void editText(QWidget *parent, const QString &title, const QString &text,
              const std::function<void(const std::string &)> &take);

} // namespace scoutmaster
