#pragma once

#include "models/core/cancellation.h"

#include <QMap>
#include <QStringList>

namespace feedbench {

/// Package names, each with its few newest versions, newest first. A name may be known without any.
using PackageIndex = QMap<QString, QStringList>;

/// The folders in which conda, mamba, rattler-build and pixi keep repodata and packages on this machine.
QStringList packageCacheFolders();

/// What the caches in `folders` know. Repodata is read as a stream, so memory follows the number of names and not
/// the size of the files. A damaged file gives what stands before the damage. Throws Cancelled.
PackageIndex readPackageIndex(const QStringList& folders, const Cancellation& cancellation = {});

} // namespace feedbench
