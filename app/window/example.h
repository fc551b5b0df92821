#pragma once

#include <QString>

namespace feedbench {

/// A folder with the bundled failing recipe. A copy that the user has changed is left alone and a new one is made.
/// Throws InputError.
QString unpackExample();

} // namespace feedbench
