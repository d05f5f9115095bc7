#include "ui/common/background.h"

#include <QDeadlineTimer>
#include <QPromise>

namespace scoutmaster {
namespace {

constexpr std::chrono::milliseconds betweenReports{100};

} // namespace

Background::Background()
{
    m_thread.setMaxThreadCount(1);
    QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, &m_watcher, [this](int index) {
        if (!m_busy)
            return;
        if (const Word word = m_watcher.resultAt(index); !word.last)
            word.reply();
    });
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
}

Background::~Background()
{
    stop();
}

void Background::start(Work work)
{
    stop();
    m_stop = {};
    m_busy = true;
    const auto promise = std::make_shared<QPromise<Word>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    m_thread.start([promise, work = std::move(work), stop = m_stop.get_token()] {
        QDeadlineTimer quiet(betweenReports);
        const auto report = [&](Reply reply) {
            if (quiet.hasExpired()) {
                promise->addResult(Word{std::move(reply)});
                quiet.setRemainingTime(betweenReports);
            }
        };
        try {
            promise->addResult(Word{work({{QThread::idealThreadCount(), stop}, report}), true});
        } catch (...) {
            promise->setException(std::current_exception());
        }
        promise->finish();
    });
}

void Background::abandon()
{
    stop();
    m_busy = false;
}

void Background::finish()
{
    if (!std::exchange(m_busy, false))
        return;
    m_watcher.waitForFinished();
    if (const Reply reply = m_watcher.resultAt(m_watcher.future().resultCount() - 1).reply)
        reply();
}

void Background::finishWithin(std::chrono::milliseconds patience)
{
    if (m_thread.waitForDone(static_cast<int>(patience.count())))
        finish();
}

} // namespace scoutmaster
