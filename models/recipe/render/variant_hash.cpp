#include "models/recipe/render/variant_hash.h"

#include <QCryptographicHash>

namespace feedbench {

QString variantHash(QByteArrayView json)
{
    // Making a hasher loads OpenSSL's providers, which costs far more than the hash.
    thread_local QCryptographicHash sha1(QCryptographicHash::Sha1);
    sha1.reset();
    sha1.addData(json);
    return QString::fromLatin1(sha1.resultView().first(4).toByteArray().toHex().first(7));
}

} // namespace feedbench
