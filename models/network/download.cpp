#include "models/network/download.h"

#include "models/core/input_error.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QSaveFile>
#include <QTimer>
#include <QtNetwork/QNetworkAccessManager>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QNetworkReply>

namespace feedbench {
namespace {

QString proxyVariable(const QString& name)
{
    return qEnvironmentVariable(qPrintable(name), qEnvironmentVariable(qPrintable(name.toUpper())));
}

/// The variables that conda and curl follow. Qt's own choice depends on how it was built.
class EnvironmentProxies : public QNetworkProxyFactory {
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        QString proxy = proxyVariable(query.protocolTag() + "_proxy");
        if (proxy.isEmpty())
            proxy = proxyVariable("all_proxy");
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
};

/// Empty where the whole file came.
QString failureOf(const QNetworkReply& reply, qint64 received)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const qint64 promised = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
    if (status == 200 && received < promised)
        return QString("the download ended after %1 of %2 bytes").arg(received).arg(promised);
    if (status >= 400 || (status != 200 && reply.error() == QNetworkReply::NoError)) {
        const QString phrase = reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
        return QString("the server answered %1 %2").arg(status).arg(phrase).trimmed();
    }
    return reply.error() == QNetworkReply::NoError ? QString() : reply.errorString();
}

} // namespace

void download(const DownloadRequest& request, const Cancellation& cancellation)
{
    const QUrl url(request.url);
    if (url.scheme() != "http" && url.scheme() != "https")
        throw InputError(request.url, "only http, https and file URLs can be fetched");
    QDir().mkpath(QFileInfo(request.target).path());
    QSaveFile file(request.target);
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(request.target, "cannot be written: " + file.errorString());

    QNetworkAccessManager network;
    network.setProxyFactory(new EnvironmentProxies);
    QNetworkRequest get(url);
    // Qt decodes unless this header is set by hand.
    if (!request.decodes)
        get.setRawHeader("Accept-Encoding", "identity");
    get.setDecompressedSafetyCheckThreshold(-1); // Sources pack well, and go straight to the disk.
    get.setHeader(QNetworkRequest::UserAgentHeader, QString("feedbench/" + QCoreApplication::applicationVersion()));
    const std::unique_ptr<QNetworkReply> reply(network.get(get));
    reply->setReadBufferSize(1 << 22);

    QEventLoop loop;
    QTimer watch;
    QDeadlineTimer silence(request.patience);
    qint64 received = 0;
    QString failure;
    const auto store = [&] {
        const QByteArray block = reply->readAll();
        silence.setRemainingTime(request.patience);
        if (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() != 200)
            return;
        if (file.write(block) != block.size())
            failure = "cannot be stored: " + file.errorString();
        received += block.size();
        const QVariant length = reply->header(QNetworkRequest::ContentLengthHeader);
        if (request.onProgress)
            request.onProgress(received, length.isValid() ? length.toLongLong() : -1);
    };
    QObject::connect(reply.get(), &QIODevice::readyRead, &loop, store);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (silence.hasExpired())
            failure = QString("timed out: the server sent nothing for %1 s").arg(request.patience.count() / 1000.0);
        if (cancellation.isCancelled() || !failure.isEmpty())
            reply->abort();
    });
    watch.start(30);
    if (!reply->isFinished())
        loop.exec();

    cancellation.throwIfCancelled();
    if (reply->bytesAvailable() > 0)
        store();
    if (failure.isEmpty())
        failure = failureOf(*reply, received);
    if (!failure.isEmpty())
        throw InputError(request.url, failure);
    if (!file.flush() || !file.commit())
        throw InputError(request.target, "cannot be written: " + file.errorString());
}

} // namespace feedbench
