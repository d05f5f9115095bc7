#include "ui/common/widgets/filechooser.h"

#include "ui/common/document/gamestore.h"
#include "ui/common/widgets/controls.h"

#include "ui/common/text/wording.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace scoutmaster {
namespace {

constexpr auto folderSetting = "window/folder";

/// Such as ".png" and ".svg" for "PNG (*.png);;SVG (*.svg)".
QStringList endingsOf(const QString &filter)
{
    static const QRegularExpression pattern(R"(\*(\.[\w-]+))");
    QStringList endings;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(filter))
        endings << match.captured(1);
    return endings;
}

bool hasEndingOf(const QString &name, const QString &filter)
{
    return endingsOf(filter).contains('.' + QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

/// Qt's own chooser puts a new filter's ending in place of all that follows the last full stop.
void keepNameWhenFilterChanges(QFileDialog &chooser, const QString &filter)
{
    auto *name = chooser.findChild<QLineEdit *>("fileNameEdit");
    if (!name)
        return;
    const auto typed = std::make_shared<QString>();
    QObject::connect(name, &QLineEdit::textEdited, name, [typed](const QString &text) { *typed = text; });
    QObject::connect(&chooser, &QFileDialog::filterSelected, name, [name, typed, filter] {
        const bool cut = name->text().section('.', 0, -2) == typed->section('.', 0, -2);
        if (cut && typed->contains('.') && !hasEndingOf(*typed, filter))
            name->setText(*typed);
    });
}

void tellIfItFails(QWidget *parent, const QString &title, const PathUse &use, const QString &path)
{
    try {
        use(path);
    } catch (const FileError &error) {
        showMessage(parent, title, error.what());
    }
}

QFileDialog *fileChooser(QWidget *parent, const QString &title, const QString &filter, const PathUse &use)
{
    const QVariant folder =
        QSettings().value(folderSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    // Qt would take a folder that is not there for a name that has been typed.
    const QString start = QFileInfo(folder.toString()).isDir() ? folder.toString() : QDir::homePath();
    auto *chooser = new QFileDialog(parent, title, start, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the chooser has gone before the work begins or another box opens.
    QObject::connect(
        chooser, &QFileDialog::fileSelected, parent,
        [parent, title, use](const QString &path) {
            QSettings().setValue(folderSetting, QFileInfo(path).path());
            tellIfItFails(parent, title, use, path);
        },
        Qt::QueuedConnection);
    return chooser;
}

} // namespace

QString fileNameFrom(const QString &title, const QString &ending)
{
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1f])");
    // With no more than 60 whole letters, it is short enough in any alphabet.
    static const QRegularExpression kept(R"([^. ](.{0,58}[^. ])?)");
    // Windows keeps these for devices, whatever follows the full stop.
    static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)\d)(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString name = kept.match(QString(title).replace(": ", " - ").replace(forbidden, "-")).captured();
    return (name.isEmpty() ? "Scoutmaster" : name.replace(device, "\\1-")) + '.' + ending;
}

void chooseFileToRead(QWidget *parent, const QString &title, const QString &filter, const PathUse &use,
                      const QString &folder)
{
    QFileDialog *chooser = fileChooser(parent, title, filter + ";;" + Text::tr("All files (*)"), use);
    chooser->setFileMode(QFileDialog::ExistingFile);
    if (!folder.isEmpty())
        chooser->setDirectory(folder);
    chooser->open();
}

void chooseFolder(QWidget *parent, const QString &title, const PathUse &use)
{
    QFileDialog *chooser = fileChooser(parent, title, {}, [use](const QString &folder) {
        QSettings().setValue(folderSetting, folder);
        use(folder);
    });
    chooser->setFileMode(QFileDialog::Directory);
    chooser->setOption(QFileDialog::ShowDirsOnly);
    chooser->open();
}

void confirmPath(QWidget *parent, const QString &question, const QString &button, const QString &path,
                 const PathUse &use)
{
    confirm(parent, question, button, [=] { tellIfItFails(parent, button, use, path); });
}

void chooseFileToWrite(QWidget *parent, const QString &title, const QString &filter, const QString &suggested,
                       const PathUse &use)
{
    const auto chosenFilter = std::make_shared<QString>();
    QFileDialog *chooser = fileChooser(parent, title, filter, [=](const QString &typed) {
        // Not QFileDialog's default suffix, which takes the " 2" of "Zell vol. 2" for an ending.
        const QString path = hasEndingOf(typed, filter) ? typed : typed + endingsOf(*chosenFilter).value(0);
        // The chooser has asked only about the name as it was typed.
        if (path == typed || !QFileInfo::exists(path))
            use(path);
        else
            confirmPath(parent, Text::tr("There is already a file called “%1”.").arg(QFileInfo(path).fileName()),
                        Text::tr("Replace it"), path, use);
    });
    QObject::connect(chooser, &QFileDialog::fileSelected, chooser,
                     [chooser, chosenFilter] { *chosenFilter = chooser->selectedNameFilter(); });
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->selectFile(suggested);
    keepNameWhenFilterChanges(*chooser, filter);
    chooser->open();
}

} // namespace scoutmaster
