#include "app/commands/commands.h"
#include "app/files/gamefiles.h"
#include "ui/text/wording.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QStandardPaths>

using namespace scoutmaster;

namespace {

void nameApplication()
{
    QCoreApplication::setOrganizationName("Scoutmaster");
    QCoreApplication::setApplicationName("Scoutmaster");
    QCoreApplication::setApplicationVersion(SCOUTMASTER_VERSION);
    installTranslations();
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

int openWindow(int argc, char **argv)
{
    const QApplication application(argc, argv);
    nameApplication();
    GameFiles files(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scoutmaster/games");
    MainWindow window(files);
    if (QApplication::arguments().size() > 1)
        window.openGame(QApplication::arguments().at(1));
    else
        window.showStartPage();
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (hasDisplay() && (argc == 1 || (argc == 2 && namesASave(first))))
        return openWindow(argc, argv);

    // Pages need fonts and widgets, but no screen.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        qputenv("QT_LOGGING_RULES", "default.warning=false");
    const std::unique_ptr<QCoreApplication> application = commandPrints(first)
                                                              ? std::make_unique<QApplication>(argc, argv)
                                                              : std::make_unique<QCoreApplication>(argc, argv);
    nameApplication();
    return runCommand(QCoreApplication::arguments());
}
