// The one way in which the window has work done on another thread.
#pragma once

#include "core/base/trials.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace scoutmaster {

/// Does one piece of work at a time, in the order given. Work that was started always runs, and the destructor waits
/// for it, so a member of this type comes after whatever its work uses.
class Background
{
public:
    /// What the work has to tell. It is run on the owner's thread.
    using Reply = std::function<void()>;
    struct Job {
        /// Every core, and the request to stop, which the work may ignore.
        Workers workers;
        /// Tells of progress, from one thread at a time. What comes too soon after the last is dropped.
        std::function<void(Reply)> report;
    };
    using Work = std::function<Reply(const Job &)>;

    Background();
    ~Background();

    /// Any earlier work is abandoned.
    void start(Work work);
    /// Whether a last reply is still to come.
    bool busy() const { return m_busy; }
    /// Asks the work to end early, and to reply with what it has.
    void stop() { m_stop.request_stop(); }
    /// Likewise, but nothing more is heard of it.
    void abandon();
    /// Waits for the work and runs its reply, or throws what it threw.
    void finish();
    /// Likewise, unless that takes longer.
    void finishWithin(std::chrono::milliseconds patience);

private:
    struct Word {
        Reply reply;
        bool last = false;
    };

    bool m_busy = false;
    std::stop_source m_stop;
    QFutureWatcher<Word> m_watcher;
    /// Its own, so that a save never queues behind a forecast.
    QThreadPool m_thread;
};

} // namespace scoutmaster
