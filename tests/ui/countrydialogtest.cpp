#include "ui/window/countrydialog.h"
#include "app/files/files.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/generatednames.h"
#include "ui/common/text/language.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

namespace scoutmaster {
namespace {

TEST_F(Window, TheCountryDialogShowsTheCampaignThatItsSharedNameGives)
{
    auto *dialog = new CountryDialog(files, &window);
    std::shared_ptr<const Scenario> chosen;
    QObject::connect(dialog, &QDialog::accepted, [&] { chosen = dialog->scenario(); });
    dialog->open();
    settle();
    const QImage first = find<QWidget>("preview").grab().toImage();
    const std::string firstText = dialog->scenario()->texts.source;
    click("another");
    EXPECT_NE(dialog->scenario()->texts.source, firstText);
    EXPECT_TRUE(find<QWidget>("preview").grab().toImage() != first);

    auto &seed = find<QLineEdit>("seed");
    seed.clear();
    EXPECT_FALSE(find<QPushButton>("main").isEnabled());
    QTest::keyClicks(&seed, "country:1643:hard");
    EXPECT_EQ(find<QComboBox>("difficulty").currentText(), "Hard");
    QTest::keyClick(&find<QComboBox>("difficulty"), Qt::Key_Up);
    EXPECT_EQ(seed.text(), "1643");
    QTest::keyClick(&find<QComboBox>("size"), Qt::Key_Down);
    QTest::keyClick(&find<QComboBox>("difficulty"), Qt::Key_Up);
    click("copy");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "country:1643:large:easy");
    seed.setFocus();
    QTest::keyClick(&seed, Qt::Key_Return);
    ASSERT_TRUE(chosen);
    EXPECT_EQ(chosen->texts.source, findScenario("country:1643:large:easy")->texts.source);
    EXPECT_THROW(findScenario("country:1643:vast"), FileError);
}

TEST(GeneratedCountries, AreTheSameInEveryLanguageButForTheirWords)
{
    const auto inEnglishAgain = qScopeGuard([before = chosenLanguage()] {
        chooseLanguage(before);
        installTranslations();
    });
    const QRegularExpression english(R"(\b(The|the|of|has|Horse|Foot|Levy|Hills|Wood|Forest|Bay|Blue|Red)\b|'s |[{}])");
    for (const char *language : {"de", "fr"}) {
        chooseLanguage(language);
        installTranslations();
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const CountryChoice choice{.seed = seed,
                                       .role = seed % 2 == 0 ? Role::Defender : Role::Invader,
                                       .period =
                                           std::array{"", "horse-and-musket", "ancient-and-medieval"}.at(seed % 3)};
            const auto usual = generatedScenario(choice);
            Scenario made = *countryInHisLanguage(choice);
            const auto putBack = [&](std::string &text, const std::string &original) {
                EXPECT_FALSE(QString::fromStdString(text).contains(english)) << text;
                text = original;
            };
            const auto putBackNames = [&](Regiments &regiments, const Regiments &originals) {
                for (std::size_t i = 0; i < regiments.size(); ++i)
                    putBack(regiments[i].name, originals.at(i).name);
            };
            putBack(made.name, usual->name);
            putBack(made.description, usual->description);
            for (std::size_t i = 0; i < made.map.labels.size(); ++i)
                putBack(made.map.labels[i].text, usual->map.labels.at(i).text);
            putBackNames(made.armies.at(0).regiments, usual->armies.at(0).regiments);
            for (std::size_t i = 0; i < made.hosts.size(); ++i)
                putBackNames(made.hosts[i].regiments, usual->hosts.at(i).regiments);
            EXPECT_EQ(scenarioText(made), scenarioText(*usual));
        }
    }
}

} // namespace
} // namespace scoutmaster
