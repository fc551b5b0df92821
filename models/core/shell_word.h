#pragma once

#include <QString>

namespace feedbench {

/// Text as one word of a shell's command line.
QString shellWord(QString text);

} // namespace feedbench
