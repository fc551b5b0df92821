#pragma once

#include <QString>

namespace feedbench {

/// A menu entry or label as plain words: "&File" gives "File", and "文件(&F)" gives "文件".
QString withoutMnemonic(QString text);

} // namespace feedbench
