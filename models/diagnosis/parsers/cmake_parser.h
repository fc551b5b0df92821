#pragma once

#include "models/diagnosis/observation.h"

namespace feedbench {

/// Tells the text of CMake's warnings, and the output of its test programs, from its errors: they use the same words.
class CMakeParser {
public:
    /// A line that opens either holds one of these.
    static std::vector<std::string> triggers();

    void read(const LogLine& line);
    bool isOpen() const { return m_warningIndent.has_value() || m_probeLinesLeft > 0; }
    void describe(Observation& observation) const;

private:
    std::optional<std::size_t> m_warningIndent;
    int m_probeLinesLeft = 0;
};

} // namespace feedbench
