#pragma once

#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/rule_set.h"

namespace feedbench {

/// The diagnosis of a log from those of its builds, each judged by itself. Its size is bounded.
class JoinedDiagnosis {
public:
    /// `isUnfinished` where a builder began the build, and the log does not show its end.
    void add(const Diagnosis& build, bool isUnfinished);
    /// Explained errors come first, in the log's order.
    Diagnosis result() const;

private:
    QList<Finding> m_findings;
    int m_buildsWithFindings = 0;
    bool m_hasSuccess = false;
    bool m_hasUnfinished = false;
};

/// Adds to `trusted` what a second reading of the log, with the feedstock's own `rules`, has found. Nothing of
/// `trusted` is lost or changed, and only a failure that it cannot explain stands behind the feedstock's errors.
Diagnosis withFeedstockFindings(Diagnosis trusted, const Diagnosis& second, const RuleSet& rules);

} // namespace feedbench
