#pragma once

#include "models/builds/record/build_run.h"
#include "models/core/finding.h"

namespace feedbench {

/// What a rebuild says of the issue that a fix was meant for.
struct FixVerdict {
    enum class Kind {
        Gone,
        Remains,
        GaveWay,  ///< To another issue.
        Unproven, ///< The rebuild ended before the issue's phase, or for no known reason.
    };

    Kind kind = Kind::Unproven;
    QString text;
};

/// `phase` is the one in which the issue ended its build, where known. `findings` are the rebuild's.
FixVerdict judgeFix(const Finding& issue, const QString& phase, const BuildRun& rebuild,
                    const QList<Finding>& findings);

} // namespace feedbench
