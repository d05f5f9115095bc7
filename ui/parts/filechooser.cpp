#include "ui/parts/filechooser.h"

#include "ui/parts/controls.h"
#include "ui/parts/gamestore.h"

#include "ui/text/wording.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace scoutmaster {
namespace {

constexpr auto folderSetting = "window/folder";

QFileDialog *fileChooser(QWidget *parent, const QString &title, const QString &filter, const PathUse &use)
{
    const QVariant folder =
        QSettings().value(folderSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    auto *chooser = new QFileDialog(parent, title, folder.toString(), filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the chooser has gone before the work begins or another box opens.
    QObject::connect(
        chooser, &QFileDialog::fileSelected, parent,
        [parent, title, use](const QString &path) {
            QSettings().setValue(folderSetting, QFileInfo(path).path());
            try {
                use(path);
            } catch (const FileError &error) {
                tell(parent, title, error.what());
            }
        },
        Qt::QueuedConnection);
    return chooser;
}

} // namespace

void chooseFileToRead(QWidget *parent, const QString &title, const QString &filter, const PathUse &use,
                      const QString &folder)
{
    QFileDialog *chooser = fileChooser(parent, title, filter + ";;" + Text::tr("All files (*)"), use);
    chooser->setFileMode(QFileDialog::ExistingFile);
    if (!folder.isEmpty())
        chooser->setDirectory(folder);
    chooser->open();
}

void chooseFileToWrite(QWidget *parent, const QString &title, const QString &filter, const QString &suggested,
                       const PathUse &use)
{
    QFileDialog *chooser = fileChooser(parent, title, filter, use);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggested).suffix());
    chooser->selectFile(suggested);
    // A filter such as "SVG (*.svg)" brings its ending with it.
    QObject::connect(chooser, &QFileDialog::filterSelected, chooser, [chooser](const QString &chosen) {
        if (chosen.contains("*."))
            chooser->setDefaultSuffix(chosen.section("*.", -1).chopped(1));
    });
    chooser->open();
}

} // namespace scoutmaster
