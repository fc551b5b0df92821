#pragma once

#include "models/source/patch_trial.h"

#include <QSet>

namespace feedbench {

/// Whether the build tools unpack a file of this name.
bool isArchiveName(const QString& name);

/// Reads the `wanted` files from the stream of an archive, unpacking nothing to the disk. With `hoist`, paths start
/// below a lone top folder. Throws Cancelled, and an InputError without a file name where the archive is damaged.
SourceFiles readFromArchive(const QString& path, const QSet<QString>& wanted, bool hoist,
                            const Cancellation& cancellation = {});

} // namespace feedbench
