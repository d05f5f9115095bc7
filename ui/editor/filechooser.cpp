#include "ui/editor/filechooser.h"

#include "ui/text/wording.h"

#include <QSettings>
#include <QStandardPaths>

namespace scoutmaster {

QFileDialog *chooseFile(QWidget *parent, const QString &title, const QString &filter,
                        const std::function<void(const QString &)> &then)
{
    const QString folder =
        QSettings()
            .value("editor/folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString();
    auto *chooser = new QFileDialog(parent, title, folder, filter + ";;" + Text::tr("All files (*)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    // Queued, so that the chooser has gone before the work begins or another box opens.
    QObject::connect(
        chooser, &QFileDialog::fileSelected, parent,
        [then](const QString &path) {
            QSettings().setValue("editor/folder", QFileInfo(path).path());
            then(path);
        },
        Qt::QueuedConnection);
    return chooser;
}

} // namespace scoutmaster
