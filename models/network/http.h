#pragma once

#include "models/core/cancellation.h"

#include <QMap>
#include <QUrl>

#include <chrono>
#include <functional>

namespace feedbench {

struct HttpSettings {
    /// How long the server may stay silent.
    std::chrono::milliseconds patience = std::chrono::seconds(60);
    /// By "scheme://host", "scheme" or "all", as conda's `proxy_servers`. Without a match, `*_proxy` variables apply.
    QMap<QString, QString> proxies;
    QString certificates; ///< A file of authorities to trust besides the system's.
    bool checksCertificates = true;
};

struct HttpRequest {
    QUrl url;
    /// `Authorization` does not follow a redirect to another server.
    QMap<QByteArray, QByteArray> headers;
    /// Undoes a `Content-Encoding`.
    bool decodes = false;
    /// Takes the body of a 200 in place of HttpReply::body, until it returns false. `total` is -1 where it is not told.
    std::function<bool(const QByteArray& block, qint64 total)> onData;
};

struct HttpReply {
    int status = 0;
    QString failure; ///< Empty for a whole 200, 206 or 304. It never holds the URL, which may hold a token.
    QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
    QByteArray body;
};

/// Fetches http and https URLs, and keeps its connections open in between. For one thread.
class HttpClient {
public:
    explicit HttpClient(const HttpSettings& settings = {});
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Several at a time; blocks until all have ended. Throws Cancelled.
    QList<HttpReply> fetch(const QList<HttpRequest>& requests, const Cancellation& cancellation = {});

private:
    class Batch;
    struct Connections;

    std::unique_ptr<Connections> m_connections;
};

/// Whether credentials for one URL may go to the other.
bool isSameServer(const QUrl& left, const QUrl& right);

} // namespace feedbench
