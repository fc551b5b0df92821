#include "models/core/chosen_encoding.h"

#include "models/core/file_set.h"
#include "models/core/input_error.h"

#include <QStringDecoder>

#include <mutex>

namespace feedbench {
namespace {

std::mutex guard;
QHash<QString, QByteArray> choices; ///< By path; the empty path stands for all files.

} // namespace

void chooseEncoding(const QString& name, const QString& path)
{
    const QByteArray wanted = name.trimmed().toUtf8();
    if (wanted.isEmpty() || !QStringDecoder(wanted.constData()).isValid()) {
        throw InputError(
            {}, QString("no encoding is called '%1'; try UTF-8, windows-1252, ISO-8859-1 or UTF-16LE").arg(name));
    }
    const std::scoped_lock lock(guard);
    choices.insert(path.isEmpty() ? path : normalPath(path), wanted);
}

QByteArray chosenEncoding(const QString& path)
{
    const std::scoped_lock lock(guard);
    return choices.value(normalPath(path), choices.value(QString()));
}

} // namespace feedbench
