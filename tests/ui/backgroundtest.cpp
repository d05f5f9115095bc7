#include "ui/common/background.h"

#include <QSemaphore>
#include <QTest>
#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

TEST(Background, RepliesOnceOnTheOwnersThread)
{
    std::vector<QThread *> threads;
    Background background;
    background.start([&](const Background::Job &) {
        threads.push_back(QThread::currentThread());
        return [&] { threads.push_back(QThread::currentThread()); };
    });
    ASSERT_TRUE(QTest::qWaitFor([&] { return !background.busy(); }));
    background.finish();
    EXPECT_THAT(threads, testing::ElementsAre(testing::Ne(QThread::currentThread()), QThread::currentThread()));
}

TEST(Background, ReportsUntilItIsStoppedAndThenReplies)
{
    std::string heard;
    Background background;
    background.start([&](const Background::Job &job) {
        while (!job.workers.stop.stop_requested())
            job.report([&] { heard = "so far"; });
        return [&] { heard = "all"; };
    });
    ASSERT_TRUE(QTest::qWaitFor([&] { return heard == "so far"; }));
    background.finishWithin(std::chrono::milliseconds(1));
    EXPECT_TRUE(background.busy());
    background.stop();
    background.finish();
    QCoreApplication::processEvents();
    EXPECT_EQ(heard, "all");
}

TEST(Background, IsNotHeardOnceItIsAbandonedOrReplaced)
{
    std::string heard;
    const auto saying = [&](char letter) {
        return [&heard, letter](const Background::Job &) { return [&heard, letter] { heard += letter; }; };
    };
    Background background;
    background.start(saying('a'));
    background.abandon();
    background.finishWithin(std::chrono::minutes(1));
    QCoreApplication::processEvents();
    background.start(saying('b'));
    background.start(saying('c'));
    ASSERT_TRUE(QTest::qWaitFor([&] { return !background.busy(); }));
    EXPECT_EQ(heard, "c");
}

TEST(Background, DoesAllThatWasStartedBeforeItIsDestroyed)
{
    std::string done;
    QSemaphore gate;
    {
        Background background;
        for (const char letter : {'a', 'b'}) {
            background.start([&, letter](const Background::Job &) {
                gate.acquire();
                done += letter;
                return nullptr;
            });
        }
        gate.release(2);
    }
    EXPECT_EQ(done, "ab");
}

TEST(Background, ThrowsWhatItsWorkThrew)
{
    Background background;
    background.start([](const Background::Job &) -> Background::Reply { throw std::out_of_range("lost"); });
    EXPECT_THROW(background.finish(), std::out_of_range);
    EXPECT_FALSE(background.busy());
}

} // namespace
} // namespace scoutmaster
