#pragma once

#include <QString>

namespace feedbench {

/// A requirement or a constraint as rattler-build reads it, which is stricter than conda.
struct StrictSpec {
    QString text;  ///< As rattler-build prints it. Where there is a fault, what was likely meant, or empty.
    QString fault; ///< Why it is refused; empty where it is not.
};

StrictSpec readStrictSpec(const QString& written);
/// Such as ">=1.2,<2|3.*".
StrictSpec readStrictConstraint(QStringView written);

bool isStrictPackageName(QStringView name);

} // namespace feedbench
