#pragma once

#include "models/core/latest_job.h"
#include "models/logs/log_index.h"

#include <QCache>
#include <QTimer>

class QTemporaryDir;

namespace feedbench {

/// A log on disk, line by line. It is indexed in the background and followed as it grows, is rewritten or goes
/// away. A packed or UTF-16 log is first written out to a temporary file.
class LogDocument : public QObject {
    Q_OBJECT

public:
    enum class State {
        Closed,
        Reading,
        Ready,   ///< All that the file holds is indexed, and more is watched for.
        Waiting, ///< The file is not there yet.
        Removed, ///< The file is not there any more.
        Stopped,
        Failed,
    };

    explicit LogDocument(QObject* parent = nullptr);

    void open(QString path);
    void close();
    /// Keeps the lines read so far.
    void stop();
    void resume();

    const QString& path() const { return m_path; }
    /// The plain file that the index refers to.
    const QString& textPath() const { return m_textPath; }
    const LogIndex& index() const { return m_index; }
    qint64 lineCount() const { return m_index.lineCount(); }
    State state() const { return m_state; }
    /// The share read, in percent; nothing while a log of unknown size is unpacked.
    std::optional<int> progress() const;
    /// Whether the file has been written to since it was opened.
    bool isLive() const { return m_live; }

    /// A line's bytes. Empty where the file no longer has it.
    QByteArray line(qint64 number) const;

signals:
    /// All lines are gone; others may follow.
    void cleared();
    /// Lines were added, and those from `firstLine` on may have changed.
    void extended(qint64 firstLine);
    void stateChanged();
    /// Names the file and the cause. Unless the state is Failed, the lines shown are good but not all.
    void problem(const QString& message);

private:
    struct Update;
    struct Request;

    static Update readUpdate(const Request& request);
    void poll();
    void apply(const Update& update);
    void unpack();
    void clear();
    void halt(State state);
    void setState(State state);

    QString m_path;
    QString m_textPath;
    std::shared_ptr<QTemporaryDir> m_unpacked;
    LogIndex m_index;
    QByteArray m_fingerprint;
    std::optional<qint64> m_fileSize;
    State m_state = State::Closed;
    bool m_live = false;
    mutable QCache<qint64, QList<QByteArray>> m_chunks; ///< By first line.
    QTimer m_pollTimer;
    LatestJob m_indexing;
    LatestJob m_unpacking;
};

} // namespace feedbench
