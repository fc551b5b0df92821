#include "models/network/download.h"

#include "models/core/input_error.h"
#include "models/network/http.h"

#include <QDir>
#include <QSaveFile>

namespace feedbench {

void download(const DownloadRequest& request, const Cancellation& cancellation)
{
    const QUrl url(request.url);
    if (url.scheme() != "http" && url.scheme() != "https")
        throw InputError(request.url, "only http, https and file URLs can be fetched");
    QDir().mkpath(QFileInfo(request.target).path());
    QSaveFile file(request.target);
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(request.target, "cannot be written: " + file.errorString());
    bool isStored = true;
    const auto store = [&](const QByteArray& block, qint64 total) {
        isStored = file.write(block) == block.size();
        if (request.onProgress)
            request.onProgress(file.pos(), total);
        return isStored;
    };
    const HttpRequest get{.url = url, .decodes = request.decodes, .onData = store};
    const HttpReply reply = HttpClient({.patience = request.patience}).fetch({get}, cancellation).first();
    if (!isStored)
        throw InputError(request.url, "cannot be stored: " + file.errorString());
    if (!reply.failure.isEmpty() || reply.status != 200)
        throw InputError(request.url,
                         reply.failure.isEmpty() ? QString("the server answered %1").arg(reply.status) : reply.failure);
    if (!file.flush() || !file.commit())
        throw InputError(request.target, "cannot be written: " + file.errorString());
}

} // namespace feedbench
