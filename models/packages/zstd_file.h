#pragma once

#include <QString>

#include <functional>

namespace feedbench {

/// Hands a file to `take` block by block, unpacked if it is zstd, for as long as that returns true. A damaged or
/// missing file gives what stands before the damage.
void readBlocks(const QString& path, const std::function<bool(QByteArrayView)>& take);

/// All those blocks, up to 64 MB.
QByteArray unpackedFile(const QString& path);

} // namespace feedbench
