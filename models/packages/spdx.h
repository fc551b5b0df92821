#pragma once

#include <QStringList>

namespace feedbench {

/// The licences and exceptions of an SPDX expression that are not known as such; all of it where it is no expression.
QStringList unknownSpdxNames(const QString& expression);

/// Whether it cannot be an SPDX expression. A name that only is not known here may still be one.
bool breaksSpdx(const QString& expression);

/// The identifiers that a loosely written name may stand for, such as "Apache-2.0" for "Apache License 2".
QStringList spdxNamesFor(const QString& name);
/// With each name that breaks it respelt, or else made a `LicenseRef-`.
QString asSpdx(const QString& expression);

} // namespace feedbench
