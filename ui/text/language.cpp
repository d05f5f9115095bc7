#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace scoutmaster {
namespace {

constexpr auto languageSetting = "window/language";

QString desktopLanguage()
{
    for (const QString &wanted : QLocale::system().uiLanguages())
        if (languages().contains(wanted.section('-', 0, 0)))
            return wanted.section('-', 0, 0);
    return languages().front();
}

} // namespace

QStringList languages()
{
    return {"en", "de", "fr"};
}

QString chosenLanguage()
{
    const QString code = QSettings().value(languageSetting).toString();
    return languages().contains(code) ? code : QString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue(languageSetting, code);
}

void installTranslations()
{
    const QString code = chosenLanguage().isEmpty() ? desktopLanguage() : chosenLanguage();
    // The desktop's own country is kept if it speaks that language: Swiss numbers are not German ones.
    const QLocale spoken(code == "en" ? "en_GB" : code);
    QLocale::setDefault(QLocale::system().language() == spoken.language() ? QLocale::system() : spoken);

    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    for (const QString &file : {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"),
                                QString(":/translations/scoutmaster_")})
        if (auto *translator = new QTranslator(application); translator->load(file + code))
            QCoreApplication::installTranslator(translator);
}

} // namespace scoutmaster
