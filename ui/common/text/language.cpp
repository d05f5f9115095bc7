#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>
#include <mutex>

namespace scoutmaster {
namespace {

constexpr auto languageSetting = "window/language";

constexpr auto verbatim = "verbatim";

/// Changes words in the program's sentences before anything of the player's is put into them.
class PeriodTranslator : public QTranslator
{
public:
    PeriodTranslator(QObject *parent, const QString &language) : QTranslator(parent), m_language(language.toStdString())
    {
        setObjectName("period");
    }

    bool isEmpty() const override { return false; }

    void takeUp(const Period &period)
    {
        QHash<QString, QString> words;
        QStringList patterns;
        if (const auto found = period.wording.find(m_language); found != period.wording.end()) {
            for (const auto &[word, other] : found->second) {
                words[qs(word)] = qs(other);
                words.insert(capitalised(qs(word)), words.value(capitalised(qs(word)), capitalised(qs(other))));
                patterns << QRegularExpression::escape(qs(word)) << QRegularExpression::escape(capitalised(qs(word)));
            }
        }
        std::ranges::sort(patterns, std::greater{}, &QString::size);
        const std::scoped_lock lock(m_guard);
        m_words = words;
        m_pattern = QRegularExpression("(?<![\\w{])(?:" + patterns.join('|') + ")(?![\\w}])",
                                       QRegularExpression::UseUnicodePropertiesOption);
    }

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        QString usual = QTranslator::translate(context, source, comment, count);
        const std::scoped_lock lock(m_guard);
        if (m_words.isEmpty() || qstrcmp(comment, verbatim) == 0)
            return usual;
        const QString text = usual.isEmpty() ? QString::fromUtf8(source) : usual;
        if (m_words.contains('^' + text))
            return m_words['^' + text];
        QString changed;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : m_pattern.globalMatch(text)) {
            changed += text.sliced(copied, match.capturedStart() - copied) + m_words[match.captured()];
            copied = match.capturedEnd();
        }
        return copied == 0 ? usual : changed + text.sliced(copied);
    }

private:
    std::string m_language;
    mutable std::mutex m_guard; ///< A failed autosave is worded on another thread.
    QHash<QString, QString> m_words;
    QRegularExpression m_pattern;
};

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
    if (auto *qt = new QTranslator(application);
        qt->load(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code))
        QCoreApplication::installTranslator(qt);
    if (auto *own = new PeriodTranslator(application, code); own->load(":/translations/scoutmaster_" + code))
        QCoreApplication::installTranslator(own);
}

void speakOf(const Period &period)
{
    if (auto *translator = dynamic_cast<PeriodTranslator *>(
            QCoreApplication::instance()->findChild<QTranslator *>("period", Qt::FindDirectChildrenOnly)))
        translator->takeUp(period);
}

QString translatedVerbatim(const std::string &text)
{
    return QCoreApplication::translate("scoutmaster", text.c_str(), verbatim);
}

} // namespace scoutmaster
