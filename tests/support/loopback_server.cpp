#include "tests/support/loopback_server.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

namespace feedbench::test {
namespace {

QByteArray fileResponse(const QByteArray& content, const QString& request)
{
    static const QRegularExpression range(R"(range: bytes=(\d*)-(\d*))", QRegularExpression::CaseInsensitiveOption);
    const QByteArray tag = '"' + sha256Of(content).left(12) + '"';
    const QByteArray headers = "\r\nConnection: close\r\nCache-Control: max-age=0\r\nETag: " + tag;
    if (request.contains(tag))
        return "HTTP/1.1 304 Not Modified" + headers + "\r\n\r\n";
    const QRegularExpressionMatch asked = range.match(request);
    if (!asked.hasMatch())
        return "HTTP/1.1 200 OK" + headers + "\r\nContent-Length: " + QByteArray::number(content.size()) + "\r\n\r\n" +
               content;
    const bool isEnd = asked.captured(1).isEmpty();
    const qint64 first =
        isEnd ? std::max(0LL, content.size() - asked.captured(2).toLongLong()) : asked.captured(1).toLongLong();
    const QByteArray part = content.mid(first, isEnd ? -1 : asked.captured(2).toLongLong() - first + 1);
    const QString told = QString("\r\nContent-Range: bytes %1-%2/%3\r\nContent-Length: %4\r\n\r\n")
                             .arg(first)
                             .arg(first + part.size() - 1)
                             .arg(content.size())
                             .arg(part.size());
    return "HTTP/1.1 206 Partial Content" + headers + told.toUtf8() + part;
}

} // namespace

LoopbackServer::LoopbackServer()
{
    static const QTemporaryDir cache;
    QDir(cache.filePath("feedbench")).removeRecursively();
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    qputenv("no_proxy", "127.0.0.1");

    auto* context = new QObject;
    context->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, context, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(context, [this, context] { listen(context); }, Qt::BlockingQueuedConnection);
}

LoopbackServer::~LoopbackServer()
{
    m_thread.quit();
    m_thread.wait();
}

void LoopbackServer::listen(QObject* context)
{
    auto* server = new QTcpServer(context);
    server->setProxy(QNetworkProxy(QNetworkProxy::NoProxy));
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on 127.0.0.1: %s", qPrintable(server->errorString()));
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QIODevice::readyRead, socket, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                return;
            const Answer answer = answerTo(socket->readAll());
            socket->write(answer.response);
            if (!answer.hangs)
                socket->disconnectFromHost();
        });
    });
}

LoopbackServer::Answer LoopbackServer::answerTo(const QByteArray& request)
{
    const std::scoped_lock lock(m_mutex);
    const QByteArray path = request.split(' ').value(1);
    m_requests.append(path);
    Answer answer = m_answers.value(
        path,
        {"HTTP/1.1 404 Not Found\r\nConnection: close\r\nCache-Control: max-age=0\r\nContent-Length: 4\r\n\r\nGone"});
    if (answer.isFile)
        answer.response = fileResponse(answer.response, request);
    m_exchanges.append({request, answer.response.split(' ').value(1).toInt(), answer.response.size()});
    return answer;
}

void LoopbackServer::serveFile(const QByteArray& path, const QByteArray& content)
{
    const std::scoped_lock lock(m_mutex);
    m_answers.insert(path, {content, false, true});
}

void LoopbackServer::remove(const QByteArray& path)
{
    const std::scoped_lock lock(m_mutex);
    m_answers.remove(path);
}

QList<LoopbackServer::Exchange> LoopbackServer::takeExchanges(const QByteArray& part)
{
    const std::scoped_lock lock(m_mutex);
    QList<Exchange> some = std::exchange(m_exchanges, {});
    some.removeIf([&](const Exchange& each) { return !each.request.split(' ').value(1).contains(part); });
    return some;
}

QByteArray LoopbackServer::url(const QByteArray& path) const
{
    return "http://127.0.0.1:" + QByteArray::number(m_port) + path;
}

void LoopbackServer::serve(const QByteArray& path, const QByteArray& content)
{
    answer(path, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + QByteArray::number(content.size()) +
                     "\r\n\r\n" + content);
}

void LoopbackServer::answer(const QByteArray& path, const QByteArray& response, bool hangs)
{
    const std::scoped_lock lock(m_mutex);
    m_answers.insert(path, {response, hangs});
}

QStringList LoopbackServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QByteArray sha256Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace feedbench::test
