#pragma once

#include <QDateTime>

namespace feedbench {

/// When anything in or below `paths` was last written, added, renamed or removed. Git's own folder does not count.
/// Where that is too much to look through, the present.
QDateTime lastChange(const QStringList& paths);

} // namespace feedbench
