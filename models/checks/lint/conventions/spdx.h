#pragma once

#include <QStringList>

namespace feedbench::conventions {

/// The licences and exceptions of an SPDX expression that are not known as such; all of it where it is no expression.
QStringList unknownSpdxNames(const QString& expression);

/// The identifiers that a loosely written name may stand for, such as "Apache-2.0" for "Apache License 2".
QStringList spdxNamesFor(const QString& name);

} // namespace feedbench::conventions
