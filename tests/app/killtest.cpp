#include "app/files/gamefiles.h"
#include "tests/support/platform.h"
#include "tests/support/support.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

namespace scoutmaster {
namespace {

/// Whether it has a file open in this folder, other than the lock.
bool isWritingIn(const QProcess &program, const QString &folder)
{
    return std::ranges::any_of(filesOpenIn(program.processId()), [&](const std::filesystem::path &file) {
        return file.string().starts_with(folder.toStdString() + '/') && file.extension() != ".lock";
    });
}

/// The length of the journal after each answer that the window took.
QByteArrayList playAndKill(const QString &save, QRandomGenerator &chance)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", PLAYER);
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(PROGRAM, {save});
    QByteArray said;
    for (const int answers = chance.bounded(2, 6); said.count('\n') < answers && program.waitForReadyRead(120'000);)
        said += program.readAllStandardOutput();

    const QDeadlineTimer patience(120'000);
    while (!isWritingIn(program, QFileInfo(save).canonicalPath()) && !patience.hasExpired() && !said.isEmpty())
        QThread::usleep(100);
    EXPECT_FALSE(patience.hasExpired()) << "it was never seen to save";
    QThread::usleep(chance.bounded(1 << chance.bounded(13)));
    program.kill();
    program.waitForFinished();
    EXPECT_EQ(program.exitCode(), exitCodeOfAKill()) << program.readAllStandardError().toStdString();
    return (said + program.readAllStandardOutput()).trimmed().split('\n');
}

/// `./run kills` asks for 200.
TEST(Kills, WhileTheWindowSavesCostOneAnswerAtMost)
{
    if (onWindows())
        GTEST_SKIP() << noWatchedKills;
    const int kills = std::max(4, qEnvironmentVariableIntValue("SCOUTMASTER_KILLS"));
    const QTemporaryDir folder;
    const QString save = folder.filePath("game.scoutmaster");
    const GameFiles files(folder.path());
    QRandomGenerator chance(1);
    int behind = 0;
    int untidy = 0;
    for (int kill = 0; kill < kills; ++kill) {
        SCOPED_TRACE(kill);
        // Each sitting takes up what the last one left, until the short campaign is nearly over.
        if (kill % 8 == 0)
            writeGame(save, Game(testScenario("road"), standardRules(), kill).record());
        const QByteArrayList lengths = playAndKill(save, chance);
        ASSERT_GE(lengths.size(), 2);
        untidy += QDir(folder.path()).entryList({"*unfinished*"}).isEmpty() ? 0 : 1;

        const LastGame last = files.lastGame(save);
        EXPECT_TRUE(last.interrupted);
        EXPECT_TRUE(last.earlierCopy.isEmpty());
        const int saved = countOf(last.game.journal());
        EXPECT_GE(saved, lengths[lengths.size() - 2].toInt());
        behind += saved < lengths.back().toInt() ? 1 : 0;
        for (const QString &copy : generationsOf(save))
            EXPECT_NO_THROW(readGame(copy));
        EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1 + generationsOf(save).size());
    }
    std::cout << kills << " kills: " << behind << " left the journal one answer behind, and " << untidy
              << " left an unfinished file.\n";
}

} // namespace
} // namespace scoutmaster
