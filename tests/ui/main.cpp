#include "tests/support/platform.h"
#include "ui/common/art/fonts.h"
#include "ui/common/text/language.h"

#include <QApplication>
#include <QFont>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char **argv)
{
    // Nothing may touch the settings or the games of whoever runs the tests.
    const QTemporaryDir home;
    for (const char *folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    QStandardPaths::setTestModeEnabled(scoutmaster::onWindows());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Scoutmaster");
    scoutmaster::installFonts();
    QApplication::setFont(QFont(scoutmaster::plainFamily, 9));
    scoutmaster::installTranslations();
    return RUN_ALL_TESTS();
}
