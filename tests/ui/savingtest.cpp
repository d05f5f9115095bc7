#include "app/files/safekeeping.h"
#include "core/base/limits.h"
#include "tests/support/platform.h"
#include "tests/ui/windowfixture.h"

#include <QDir>
#include <QJsonDocument>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QStringEncoder>

namespace scoutmaster {
namespace {

Game roadGame()
{
    return {testScenario("road"), standardRules(), 1};
}

std::string textIn(const QString &path)
{
    return readText(path, 1 << 20);
}

class Saving : public Window
{
protected:
    void expectReportedAndSurvived(const auto &trouble, const std::string &cause)
    {
        play(roadGame());
        ASSERT_TRUE(files.flush());
        const std::string before = textIn(files.path());
        {
            const auto whileItLasts = trouble();
            document().answer(document().prompt()->plainAnswer());
            EXPECT_FALSE(files.flush());
        }
        settle();
        EXPECT_THAT(find<QLabel>("save-failure").text().toStdString(), testing::HasSubstr(cause));
        EXPECT_EQ(textIn(files.path()), before);
        EXPECT_THAT(QDir(folder.path()).entryList({"*unfinished*"}), testing::IsEmpty());

        document().addNote("Mended");
        EXPECT_TRUE(files.flush());
        settle();
        EXPECT_THROW(find<QLabel>("save-failure"), std::runtime_error);
        EXPECT_EQ(saveText(readGame(files.path()).record()), saveText(document().game().record()));
    }

    /// A game in its fourth month, after a sitting for each, whose Scoutmaster has been closed.
    void leaveAGame()
    {
        writeGame(save, roadGame().record());
        for (int month = 1; month <= 3; ++month) {
            GameFiles earlier(folder.path());
            Game game = earlier.open(save);
            playUntil(game, playerFor(Policy::Passive, 0), [&] {
                earlier.autosave(game.record());
                return game.view().board.month == month;
            });
        }
        QSettings().setValue("play/lastGame", save);
    }
    /// As a power cut leaves it. The kill test leaves real ones.
    void leaveALock() const { writeFile(save + ".lock", {}); }
    void startAgain()
    {
        window.showStartPage();
        settle();
    }

    const QString save = folder.filePath("game.scoutmaster");
};

TEST_F(Saving, OnAFullDiskIsReportedAndTheEarlierSaveSurvives)
{
    if (onWindows())
        GTEST_SKIP() << noFullDisk;
    expectReportedAndSurvived([this] { return fullDisk(QFileInfo(files.path()).size() + 50); },
                              "cannot be written: File too large");
}

TEST_F(Saving, InAReadOnlyFolderIsReportedAndTheEarlierSaveSurvives)
{
    expectReportedAndSurvived([this] { return readOnly(folder.path().toStdU16String()); }, "cannot be written");
}

TEST_F(Saving, AFileThatGoesOrChangesInMidGameIsWrittenAgainWhole)
{
    play(roadGame());
    for (const bool removed : {true, false}) {
        ASSERT_TRUE(files.flush());
        if (removed)
            QFile::remove(files.path());
        else
            writeGame(files.path(), zell(7).record());
        document().addNote("Still here");
        ASSERT_TRUE(files.flush());
        EXPECT_EQ(saveText(readGame(files.path()).record()), saveText(document().game().record()));
    }
}

TEST_F(Saving, AnAnswerOnlyAddsToTheFileAndLeavingTidiesIt)
{
    leaveAGame();
    const std::string before = textIn(save);
    window.openGame(save);
    document().addNote("Lützow");
    ASSERT_TRUE(files.flush());
    EXPECT_THAT(textIn(save), testing::AllOf(testing::StartsWith(before), testing::HasSubstr("Lützow")));

    // A copy may be taken in the middle of a letter.
    const QByteArray bytes = readBytes(save, limits::saveBytes);
    writeFile(folder.filePath("copy"), bytes.left(bytes.lastIndexOf("tzow") - 1));
    EXPECT_EQ(saveText(readGame(folder.filePath("copy")).record()), before);

    const std::string after = saveText(document().game().record());
    trigger("new");
    EXPECT_EQ(textIn(save), after);
}

TEST_F(Saving, AnUndoInALaterSittingIsReplayedAsideAndThenShown)
{
    Game game = zell(2);
    const std::string before = stateText(game.record().state);
    game.answer(game.prompt()->plainAnswer());
    writeGame(save, game.record());
    window.openGame(save);
    ASSERT_TRUE(document().game().undoReplays());
    document().undo();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !document().thinking(); }, 60'000));
    EXPECT_EQ(stateText(document().game().record().state), before);
    EXPECT_TRUE(document().game().canRedo());
}

TEST_F(Saving, AfterACrashTheStartPageOffersTheGameAsItWas)
{
    leaveAGame();
    startAgain();
    EXPECT_THROW(find<QLabel>("warning"), std::runtime_error);

    leaveALock();
    for (const char *ending : {".unfinished", ".unfinished.aBcDeF", ".backup"})
        writeFile(save + ending, "{");
    startAgain();
    EXPECT_EQ(find<QLabel>("warning").text(), "The last sitting ended unexpectedly.");
    EXPECT_THAT(QDir(folder.path()).entryList({"*unfinished*", "*backup"}),
                testing::ElementsAre("game.scoutmaster.backup"));
    click("continue");
    EXPECT_EQ(board().month, 3);
}

TEST_F(Saving, ALockThatNamesNoProgramIsClearedUnlessItIsHeld)
{
    leaveAGame();
    for (const QByteArray &remains : {QByteArray(90, '\0'), QByteArray("\n"), QByteArray("old\nbytes\n")}) {
        writeFile(save + ".lock", remains);
        EXPECT_EQ(GameFiles(folder.path()).open(save).view().board.month, 3);
    }
    const auto held = lockSave(save);
    QFile lock(save + ".lock");
    // Windows lets nothing spoil a lock that is held.
    ASSERT_EQ(lock.open(QIODevice::WriteOnly | QIODevice::Unbuffered), !onWindows());
    lock.write(QByteArray(90, '\0'));
    EXPECT_THROW(lockSave(save), FileError);
}

TEST_F(Saving, OverAnotherGameKeepsThatAsAnEarlierCopy)
{
    writeGame(save, zell(7).record());
    files.saveAs(save, roadGame().record());
    EXPECT_EQ(readGame(save + ".1").seed(), 7);
}

TEST_F(Saving, ADamagedSaveGivesWayToTheNewestCopyThatOpens)
{
    leaveAGame();
    leaveALock();
    writeFile(save, QByteArray::fromStdString(textIn(save)).left(900));
    writeFile(save + ".1", {});
    const std::string damaged = textIn(save);
    startAgain();
    EXPECT_THAT(find<QLabel>("warning").text().toStdString(), testing::HasSubstr("an earlier copy opens"));
    EXPECT_EQ(textIn(save), damaged);
    click("continue");
    EXPECT_EQ(board().month, 2);
    EXPECT_EQ(files.path(), save);
    EXPECT_EQ(textIn(save + ".damaged"), damaged);
}

TEST_F(Saving, ASaveOfANewerVersionIsNotCalledDamaged)
{
    leaveAGame();
    writeFile(save, QByteArray::fromStdString(replaced(textIn(save), "\"format\":3", "\"format\":99")));
    startAgain();
    EXPECT_THROW(find<QPushButton>("continue"), std::runtime_error);
    EXPECT_THROW(files.lastGame(save), FileError);
}

TEST_F(Saving, AGameThatIsLeftIsFreeForOthers)
{
    leaveAGame();
    window.openGame(save);
    trigger("new");
    EXPECT_EQ(GameFiles(folder.path()).open(save).view().board.month, 3);
}

TEST_F(Saving, IsRefusedToASecondWindowByAnyName)
{
    leaveAGame();
    window.openGame(save);
    const std::string before = textIn(save);
    const QString link = folder.filePath(onWindows() ? "GAME.Scoutmaster" : "link.scoutmaster");
    ASSERT_TRUE(onWindows() || QFile::link(save, link));
    GameFiles other(folder.path());
    EXPECT_FALSE(other.lastGame(save).interrupted);
    for (const QString &name : {save, link}) {
        EXPECT_THROW(other.open(name), FileError);
        EXPECT_THROW(other.saveAs(name, roadGame().record()), FileError);
        EXPECT_THROW(other.restore(name, save + ".1"), FileError);
    }
    EXPECT_EQ(textIn(save), before);
}

TEST_F(Saving, IsRefusedToAWindowThatOpenedTheGameWhenItCouldNotBeLocked)
{
    leaveAGame();
    GameFiles other(folder.path());
    {
        const auto whileItLasts = onWindows() ? readOnly(folder.path().toStdU16String()) : fullDisk(0);
        other.open(save);
        // It tries for the lock again on another thread, and must have done so before the mishap ends.
        other.flush();
    }
    window.openGame(save);
    other.autosave(roadGame().record());
    EXPECT_FALSE(other.flush());
    EXPECT_EQ(readGame(save).view().board.month, 3);
}

TEST_F(Saving, KeepsALinkAndTheFilesPermissions)
{
    if (onWindows())
        GTEST_SKIP() << noLinks;
    writeGame(save, roadGame().record());
    QFile::setPermissions(save, QFile::ReadOwner | QFile::WriteOwner);
    const QFile::Permissions before = QFile::permissions(save);
    ASSERT_TRUE(QFile::link(save, folder.filePath("link")));
    writeGame(folder.filePath("link"), zell(7).record());
    EXPECT_EQ(readGame(save).record().seed, 7);
    EXPECT_EQ(QFile::permissions(save), before);
}

TEST_F(Saving, NeverReplacesASaveWithOneTooLargeToOpen)
{
    writeGame(save, roadGame().record());
    EXPECT_THROW(replaceSave(save, std::string(limits::saveBytes + 1, ' ')), FileError);
    GameRecord swollen = zell(2).record();
    swollen.state.board.ledger.recruited = limits::number + 1;
    EXPECT_THROW(writeGame(save, swollen), FileError);
    EXPECT_EQ(readGame(save).seed(), 1);
}

TEST_F(Saving, AFileThatWindowsHasRewrittenOpens)
{
    const std::string clean = saveText(roadGame().record());
    const QString text = QString(QJsonDocument::fromJson(clean.c_str()).toJson()).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
        writeFile(save, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        EXPECT_EQ(saveText(readGame(save).record()), clean);
    }
}

} // namespace
} // namespace scoutmaster
