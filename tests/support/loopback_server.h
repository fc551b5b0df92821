#pragma once

#include <QHash>
#include <QStringList>
#include <QThread>

#include <mutex>

namespace feedbench::test {

/// An HTTP server on 127.0.0.1. It has a thread of its own, so a test may block while it answers. It also exempts
/// that address from the environment's proxies, and gives this process and its children an empty download cache.
class LoopbackServer {
public:
    LoopbackServer();
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    /// `path` starts with "/". What is not served gives 404.
    QByteArray url(const QByteArray& path = {}) const;
    void serve(const QByteArray& path, const QByteArray& content);
    /// As a channel's server does: with ranges, an ETag, and no time to keep it for.
    void serveFile(const QByteArray& path, const QByteArray& content);
    void remove(const QByteArray& path);
    /// Sends these very bytes, headers included. With `hangs`, the connection then stays open and silent.
    void answer(const QByteArray& path, const QByteArray& response, bool hangs = false);
    /// The paths asked for, in order.
    QStringList requests() const;

    struct Exchange {
        QByteArray request; ///< With its headers.
        int status = 0;
        qsizetype size = 0; ///< Of the response.
    };

    /// Those whose path holds `part`, since the last call.
    QList<Exchange> takeExchanges(const QByteArray& part = {});

private:
    struct Answer {
        QByteArray response;
        bool hangs = false;
        bool isFile = false; ///< Then `response` is only the content.
    };

    void listen(QObject* context);
    Answer answerTo(const QByteArray& request);

    QThread m_thread;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    QHash<QByteArray, Answer> m_answers;
    QStringList m_requests;
    QList<Exchange> m_exchanges;
};

QByteArray sha256Of(const QByteArray& bytes);

} // namespace feedbench::test
