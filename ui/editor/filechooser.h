#pragma once

#include <QFileDialog>
#include <functional>

namespace scoutmaster {

/// A chooser for an existing file, in the folder that was last used. The caller may change it, and then opens it.
QFileDialog *chooseFile(QWidget *parent, const QString &title, const QString &filter,
                        const std::function<void(const QString &)> &then);

} // namespace scoutmaster
