#pragma once

#include "models/diagnosis/observation.h"

namespace feedbench {

/// `patch` names the hunk that failed, but only the builder's line before it names the patch.
class PatchParser {
public:
    static constexpr std::string_view trigger = "pplying ";

    void read(const LogLine& line);
    /// Gives the patch to a failure to apply one.
    void describe(Observation& observation) const;

private:
    Evidence m_announcement;
    QString m_name;
};

} // namespace feedbench
