#pragma once

#include <QString>

namespace feedbench {

/// A folder with one of resources/examples. A copy that the user has changed is left alone and a new one is made.
/// Throws InputError.
QString unpackExample(const QString& name);

} // namespace feedbench
