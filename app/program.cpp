#include "app/program.h"

#include "app/commands/commands.h"
#include "app/files/gamefiles.h"
#include "app/platform/platform.h"
#include "core/storage/rulesfile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/fonts.h"
#include "ui/common/background.h"
#include "ui/common/text/language.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QDir>
#include <thread>

namespace scoutmaster {
namespace {

void nameApplication()
{
    QCoreApplication::setOrganizationName("Scoutmaster");
    QCoreApplication::setApplicationName("Scoutmaster");
    QCoreApplication::setApplicationVersion(SCOUTMASTER_VERSION);
    installTranslations();
}

int openWindow(int argc, char **argv, const QString &save)
{
    // While Qt waits for the display.
    const std::jthread tables([] { standardRules(); });
    const QApplication application(argc, argv);
    Background reading;
    reading.start([](const Background::Job &) {
        readArtAhead();
        return nullptr;
    });

    installFonts();
    if (!usesDesktopFont())
        QApplication::setFont(QFont(plainFamily, std::max(9, QApplication::font().pointSize())));
    nameApplication();
    GameFiles files(gamesFolder());
    QGuiApplication::setDesktopFileName("scoutmaster");
    // A change of language closes the window, and a new one takes up its game.
    for (std::optional<QString> game = QDir::fromNativeSeparators(save); game; installTranslations()) {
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

Q_DECL_EXPORT int runProgram(int argc, char **argv, Front front)
{
    QStringList arguments = argumentsOf(argc, argv);
    const QString first = arguments.value(1);
    const bool asksForWindow = arguments.size() == 1 || (arguments.size() == 2 && namesASave(first));
    if ((front == Front::Window || (front == Front::Either && asksForWindow)) && prepareDisplay())
        return openWindow(argc, argv, first);
    if (front == Front::CommandLine && arguments.size() == 1)
        arguments << "--help";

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
    return runCommand(arguments);
}

} // namespace scoutmaster
