#pragma once

#include "models/core/cancellation.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace feedbench::git {

/// Runs writes to a repository off the GUI thread, one at a time, since each builds on the index that the last one
/// left. A write that was asked for always runs, unless one before it fails: the destructor waits for all.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    /// Returns news for the user, if there are any.
    using Work = std::function<QString(const QString& folder)>;

    WriteQueue();

    /// `done` is called on this object's thread, if the work succeeds.
    void add(const QString& folder, const Work& work, const std::function<void()>& done);
    /// Whether every write has been reported.
    bool isIdle() const { return m_pending == 0; }
    /// Blocks until the writes have ended, or for this long, and reports those that have.
    void wait(int milliseconds);

signals:
    void succeeded(const QString& folder, const QString& news);
    void failed(const QString& folder, const QString& message);
    void idle();

private:
    int m_pending = 0;
    QString m_folder;
    Cancellation m_series; ///< Of the writes to `m_folder` that build on each other.
    QThreadPool m_thread;
};

} // namespace feedbench::git
