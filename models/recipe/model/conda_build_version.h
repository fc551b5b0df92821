#pragma once

#include <QString>

namespace feedbench {

/// The release of conda-build whose behaviour to follow, such as "26.3.0": the installed one, else 26.7.
/// It lists a folder or two and runs nothing, so ask only once the answer matters.
QString condaBuildVersion();
/// Whether that release is `version` or a later one.
bool condaBuildIsAtLeast(const QString& version);

/// The version of the Python that the installed conda-build runs on, such as "3.12"; else "3.11".
QString pythonOfCondaBuild();

} // namespace feedbench
