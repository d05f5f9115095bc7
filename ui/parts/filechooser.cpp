#include "ui/parts/filechooser.h"

#include "ui/parts/controls.h"
#include "ui/parts/gamestore.h"

#include <QFileDialog>

namespace scoutmaster {
namespace {

QFileDialog *fileChooser(QWidget *parent, const QString &title, const QString &filter, const PathUse &use)
{
    auto *chooser = new QFileDialog(parent, title, {}, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [parent, title, use](const QString &path) {
        try {
            use(path);
        } catch (const FileError &error) {
            tell(parent, title, error.what());
        }
    });
    return chooser;
}

} // namespace

void chooseFileToRead(QWidget *parent, const QString &title, const QString &filter, const PathUse &use)
{
    QFileDialog *chooser = fileChooser(parent, title, filter, use);
    chooser->setFileMode(QFileDialog::ExistingFile);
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
