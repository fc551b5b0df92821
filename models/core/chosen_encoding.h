#pragma once

#include <QString>

namespace feedbench {

/// Records the user's word on how a file is encoded, for as long as the program runs. It counts only for a file that
/// has no byte order mark and is not valid UTF-8. Without a path it holds for all such files.
/// Throws InputError where no encoding has this name.
void chooseEncoding(const QString& name, const QString& path = {});

/// The name for QStringDecoder and QStringEncoder; empty where the user has not chosen.
QByteArray chosenEncoding(const QString& path);

} // namespace feedbench
