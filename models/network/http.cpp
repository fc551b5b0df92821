#include "models/network/http.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>
#include <QtNetwork/QNetworkAccessManager>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QNetworkReply>
#include <QtNetwork/QSslConfiguration>

namespace feedbench {
namespace {

constexpr int mostRedirects = 30;
constexpr qsizetype mostAtOnce = 32;
constexpr qint64 largestKeptBody = 256'000'000;

QString proxyVariable(const QString& name)
{
    return qEnvironmentVariable(qPrintable(name), qEnvironmentVariable(qPrintable(name.toUpper())));
}

/// The settings and variables that conda follows. Qt's own choice depends on how it was built.
class Proxies : public QNetworkProxyFactory {
public:
    explicit Proxies(QMap<QString, QString> chosen) : m_chosen(std::move(chosen)) {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        const QString scheme = query.protocolTag();
        QStringList candidates{m_chosen.value(scheme + "://" + query.peerHostName()), m_chosen.value(scheme),
                               m_chosen.value("all"), proxyVariable(scheme + "_proxy"), proxyVariable("all_proxy")};
        candidates.removeAll(QString());
        const QString proxy = candidates.value(0);
        if (proxy.isEmpty() || isExempt(query.peerHostName()))
            return {QNetworkProxy(QNetworkProxy::NoProxy)};
        const QUrl url(proxy.contains("://") ? proxy : "http://" + proxy);
        const bool isSocks = url.scheme().startsWith("socks");
        return {QNetworkProxy(isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                              url.port(isSocks ? 1080 : 80), url.userName(), url.password())};
    }

private:
    static bool isExempt(const QString& host)
    {
        return std::ranges::any_of(proxyVariable("no_proxy").split(',', Qt::SkipEmptyParts), [&](QString name) {
            name = name.trimmed();
            return name == "*" || ('.' + host).endsWith(name.startsWith('.') ? name : '.' + name, Qt::CaseInsensitive);
        });
    }

    QMap<QString, QString> m_chosen;
};

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// Empty where the whole answer came.
QString failureOf(const QNetworkReply& reply, qint64 received)
{
    const int status = statusOf(reply);
    const bool hasBody = status == 200 || status == 206;
    const qint64 promised = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
    if (hasBody && received < promised)
        return QString("the download ended after %1 of %2 bytes").arg(received).arg(promised);
    if (status >= 400 || (!hasBody && status != 304 && reply.error() == QNetworkReply::NoError)) {
        const QString phrase = reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
        return QString("the server answered %1 %2").arg(status).arg(phrase).trimmed();
    }
    return reply.error() == QNetworkReply::NoError ? QString() : reply.errorString();
}

} // namespace

struct HttpClient::Connections {
    HttpSettings settings;
    QNetworkAccessManager network;
};

class HttpClient::Batch {
public:
    Batch(Connections& connections, const QList<HttpRequest>& requests) : m_connections(connections)
    {
        for (const HttpRequest& request : requests)
            m_transfers.push_back({request});
    }

    QList<HttpReply> run(const Cancellation& cancellation)
    {
        const auto patience = m_connections.settings.patience;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &m_loop, [&] {
            if (cancellation.isCancelled() || m_silence.hasExpired())
                m_loop.quit();
        });
        watch.start(30);
        m_silence.setRemainingTime(patience);
        startMore();
        if (!m_transfers.empty())
            m_loop.exec();
        QList<HttpReply> replies;
        for (Transfer& transfer : m_transfers) {
            release(transfer);
            if (!transfer.isOver)
                transfer.answer.failure =
                    QString("timed out: the server sent nothing for %1 s").arg(patience.count() / 1000.0);
            replies.append(transfer.answer);
        }
        cancellation.throwIfCancelled();
        return replies;
    }

private:
    struct Transfer {
        HttpRequest request;
        HttpReply answer;
        QNetworkReply* reply = nullptr;
        qint64 received = 0;
        int redirects = 0;
        bool isOver = false;
    };

    void startMore()
    {
        for (; m_started < std::ssize(m_transfers) && m_started - m_ended < mostAtOnce; ++m_started)
            send(m_transfers[m_started]);
    }

    void send(Transfer& transfer)
    {
        const HttpSettings& settings = m_connections.settings;
        QNetworkRequest get(transfer.request.url);
        for (const auto& [name, value] : transfer.request.headers.asKeyValueRange())
            get.setRawHeader(name, value);
        // Qt decodes unless this header is set by hand.
        if (!transfer.request.decodes)
            get.setRawHeader("Accept-Encoding", "identity");
        get.setDecompressedSafetyCheckThreshold(-1); // Sources pack well, and go straight to the disk.
        get.setHeader(QNetworkRequest::UserAgentHeader, QString("feedbench/" + QCoreApplication::applicationVersion()));
        get.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        if (!settings.certificates.isEmpty()) {
            QSslConfiguration trust = get.sslConfiguration();
            trust.addCaCertificates(settings.certificates);
            get.setSslConfiguration(trust);
        }
        transfer.reply = m_connections.network.get(get);
        transfer.reply->setReadBufferSize(1 << 22);
        if (!settings.checksCertificates)
            transfer.reply->ignoreSslErrors();
        QObject::connect(transfer.reply, &QIODevice::readyRead, &m_loop, [this, &transfer] { read(transfer); });
        QObject::connect(transfer.reply, &QNetworkReply::finished, &m_loop, [this, &transfer] { finish(transfer); });
    }

    void read(Transfer& transfer)
    {
        const QByteArray block = transfer.reply->readAll();
        const int status = statusOf(*transfer.reply);
        if (status == 200 || status == 206)
            transfer.received += block.size();
        if (status == 200 && transfer.request.onData) {
            const QVariant length = transfer.reply->header(QNetworkRequest::ContentLengthHeader);
            if (!transfer.request.onData(block, length.isValid() ? length.toLongLong() : -1))
                end(transfer, {});
        } else if ((status == 200 || status == 206) && transfer.answer.body.append(block).size() > largestKeptBody) {
            end(transfer, "the answer is larger than the limit of 256 MB");
        }
        m_silence.setRemainingTime(m_connections.settings.patience);
    }

    void finish(Transfer& transfer)
    {
        read(transfer);
        if (transfer.isOver)
            return;
        const QUrl from = transfer.request.url;
        const QUrl location = transfer.reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
        const QUrl to = from.resolved(location);
        if (location.isEmpty()) {
            end(transfer, failureOf(*transfer.reply, transfer.received));
        } else if (++transfer.redirects > mostRedirects) {
            end(transfer, "too many redirects");
        } else if (to.scheme() != "https" && to.scheme() != from.scheme()) {
            end(transfer, QString("the server redirects from %1 to %2").arg(from.scheme(), to.scheme()));
        } else {
            if (!isSameServer(from, to))
                transfer.request.headers.remove("Authorization");
            transfer.request.url = to;
            release(transfer);
            send(transfer);
        }
    }

    void end(Transfer& transfer, const QString& failure)
    {
        transfer.answer.status = statusOf(*transfer.reply);
        transfer.answer.failure = failure;
        for (const auto& [name, value] : transfer.reply->rawHeaderPairs())
            transfer.answer.headers.insert(name.toLower(), value);
        transfer.isOver = true;
        release(transfer);
        if (++m_ended == std::ssize(m_transfers))
            m_loop.quit();
        startMore();
    }

    void release(Transfer& transfer)
    {
        if (QNetworkReply* reply = std::exchange(transfer.reply, nullptr)) {
            reply->disconnect(&m_loop);
            reply->abort();
            m_spent.emplace_back(reply);
        }
    }

    Connections& m_connections;
    std::vector<Transfer> m_transfers;
    std::vector<std::unique_ptr<QNetworkReply>> m_spent; ///< A reply may not be deleted within its own signal.
    qsizetype m_started = 0;
    qsizetype m_ended = 0;
    QEventLoop m_loop;
    QDeadlineTimer m_silence;
};

HttpClient::HttpClient(const HttpSettings& settings) : m_connections(std::make_unique<Connections>())
{
    m_connections->settings = settings;
    m_connections->network.setProxyFactory(new Proxies(settings.proxies));
}

HttpClient::~HttpClient() = default;

QList<HttpReply> HttpClient::fetch(const QList<HttpRequest>& requests, const Cancellation& cancellation)
{
    return Batch(*m_connections, requests).run(cancellation);
}

bool isSameServer(const QUrl& left, const QUrl& right)
{
    return left.scheme() == right.scheme() && left.host() == right.host() && left.port() == right.port();
}

} // namespace feedbench
