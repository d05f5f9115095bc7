#include "ui/common/widgets/filechooser.h"
#include "tests/ui/windowfixture.h"

#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

class FileChooser : public Window
{
protected:
    FileChooser() { QSettings().setValue("window/folder", folder.path()); }

    void askForPicture()
    {
        chosen.clear();
        chooseFileToWrite(&window, "Save", "PNG (*.png);;SVG (*.svg)", "map.png",
                          [this](const QString &path) { chosen = QFileInfo(path).fileName(); });
        settle();
    }
    void typeName(const QString &name)
    {
        auto &line = find<QLineEdit>("fileNameEdit");
        line.selectAll();
        QTest::keyClicks(&line, name);
    }
    void pickSvg() { QTest::keyClick(&find<QComboBox>("fileTypeCombo"), Qt::Key_Down); }
    void pressSave() { click(*find<QDialogButtonBox>().button(QDialogButtonBox::Save), {8, 8}); }

    QString chosen;
};

TEST(FileNames, MadeFromTitlesAreLegalOnEverySystem)
{
    for (const auto &[title, name] : {std::pair{"Zell: the diary", "Zell - the diary.pdf"},
                                      {"a<b>c:d\"e/f\\g|h?i*j\nk", "a-b-c-d-e-f-g-h-i-j-k.pdf"},
                                      {" ..Łódź, 1655. ", "Łódź, 1655.pdf"},
                                      {"...", "Scoutmaster.pdf"},
                                      {"Con", "Con-.pdf"},
                                      {"lpt1. The siege", "lpt1-. The siege.pdf"},
                                      {"Conway", "Conway.pdf"}})
        EXPECT_EQ(fileNameFrom(title, "pdf").toStdString(), name);
    EXPECT_EQ(fileNameFrom(QString("𠮷").repeated(200), "pdf"), QString("𠮷").repeated(60) + ".pdf");
}

TEST_F(FileChooser, AddsTheChosenEndingUnlessTheNameHasAnOfferedOne)
{
    for (const auto &[typed, written] : {std::pair{"Zell", "Zell.svg"},
                                         {"Zell vol. 2", "Zell vol. 2.svg"},
                                         {"Zell.pdf", "Zell.pdf.svg"},
                                         {"Zell.SVG", "Zell.SVG"},
                                         {"Zell.png", "Zell.png"}}) {
        askForPicture();
        pickSvg();
        typeName(typed);
        pressSave();
        EXPECT_EQ(chosen, written);
    }
}

TEST_F(FileChooser, KeepsAllOfANameThatIsTypedBeforeTheKindIsChosen)
{
    for (const auto &[typed, written] : {std::pair{"Zell vol. 2", "Zell vol. 2.svg"}, {"Zell.png", "Zell.svg"}}) {
        askForPicture();
        typeName(typed);
        pickSvg();
        pressSave();
        EXPECT_EQ(chosen, written);
    }
}

TEST_F(FileChooser, AsksBeforeAnAddedEndingReplacesAFile)
{
    files.write(folder.filePath("Zell vol. 2.png"), "mine");
    for (const bool agrees : {false, true}) {
        askForPicture();
        typeName("Zell vol. 2");
        pressSave();
        ASSERT_TRUE(qobject_cast<QMessageBox *>(&front()));
        if (agrees)
            click("agree");
        else
            front().close();
        settle();
        EXPECT_EQ(chosen, agrees ? "Zell vol. 2.png" : "");
    }
}

TEST_F(FileChooser, SavesAGameAndAPageUnderANameWithAFullStop)
{
    play(zell(2));
    trigger("save-as");
    typeName("Zell vol. 2");
    pressSave();
    EXPECT_EQ(files.path(), folder.filePath("Zell vol. 2.scoutmaster"));

    trigger("print");
    find<QPushButton>("save").menu()->actions().at(1)->trigger();
    settle();
    typeName("Zell vol. 2");
    pressSave();
    QFile page(folder.filePath("Zell vol. 2.html"));
    ASSERT_TRUE(page.open(QIODevice::ReadOnly));
    EXPECT_TRUE(page.readAll().contains("<html"));
}

} // namespace
} // namespace scoutmaster
