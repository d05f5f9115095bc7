#include "ui/window/countrydialog.h"
#include "app/files/files.h"
#include "tests/ui/windowfixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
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
    const std::string firstText = dialog->scenario()->source;
    click("another");
    EXPECT_NE(dialog->scenario()->source, firstText);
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
    EXPECT_EQ(chosen->source, findScenario("country:1643:large:easy")->source);
    EXPECT_THROW(findScenario("country:1643:vast"), FileError);
}

} // namespace
} // namespace scoutmaster
