#include "tests/support/loopback_server.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

namespace feedbench::test {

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
            const Answer answer = answerTo(socket->readAll().split(' ').value(1));
            socket->write(answer.response);
            if (!answer.hangs)
                socket->disconnectFromHost();
        });
    });
}

LoopbackServer::Answer LoopbackServer::answerTo(const QByteArray& path)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.append(path);
    return m_answers.value(path, {"HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 4\r\n\r\nGone"});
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
