#include "app/commands/commands.h"
#include "app/files/gamefiles.h"
#include "core/storage/rulesfile.h"
#include "ui/art/art.h"
#include "ui/art/fonts.h"
#include "ui/text/language.h"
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
    readArtAhead();
    // The window would have to wait for those plugins, so this comes first.
    standardRules();
    installFonts();
    nameApplication();
    GameFiles files(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scoutmaster/games");
    QGuiApplication::setDesktopFileName("scoutmaster");
    // A change of language closes the window, and a new one takes up its game.
    for (std::optional<QString> game = QApplication::arguments().value(1); game; installTranslations()) {
        MainWindow window(files);
        if (game->isEmpty())
            window.showStartPage();
        else
            window.openGame(*game);
        window.show();
        QApplication::exec();
        game = window.gameToReopen();
    }
    return 0;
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
    if (commandPrints(first))
        installFonts();
    nameApplication();
    return runCommand(QCoreApplication::arguments());
}
