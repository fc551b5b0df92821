#pragma once

#include "models/diagnosis/observation.h"
#include "models/logs/phase.h"

namespace feedbench {

/// Follows what conda-build or rattler-build is doing, and to which output.
class BuilderParser {
public:
    /// A line that matters holds one of these.
    static std::vector<std::string> triggers();

    /// Returns whether the line belongs to the echoed recipe, in which nothing is a message.
    bool read(const LogLine& line);
    bool isOpen() const { return m_recipeLinesLeft > 0; }
    std::optional<Phase> phase() const { return m_phase; }
    void describe(Observation& observation) const;

private:
    void readOutput(std::string_view text);

    std::optional<Phase> m_phase;
    QString m_output;
    QString m_patch;
    int m_recipeLinesLeft = 0;
};

} // namespace feedbench
