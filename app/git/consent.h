#pragma once

#include <QString>

class QWidget;

namespace feedbench {

/// Asks before the code of a pull request is run, once for each commit. False where the user declines.
bool mayRunCodeIn(const QString& folder, QWidget* parent);

} // namespace feedbench
