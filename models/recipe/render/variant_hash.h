#pragma once

#include <QByteArrayView>
#include <QString>

namespace feedbench {

/// The seven digits that both build tools put into a build string, of the variant as JSON.
QString variantHash(QByteArrayView json);

} // namespace feedbench
