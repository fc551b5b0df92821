#pragma once

#include "models/diagnosis/observation.h"

namespace feedbench {

/// Follows the frames of a Python traceback, whose quoted source is no message, to the exception that ends it.
class TracebackParser {
public:
    static constexpr std::string_view trigger = "File \"";
    static constexpr std::string_view pytestTrigger = ": in <module>";

    /// Returns whether the line is a frame or its source.
    bool read(const LogLine& line);
    bool isOpen() const { return m_isOpen; }
    /// Adds the innermost frame to an observation of the exception's line.
    void describe(Observation& observation) const;

private:
    Evidence m_frame;
    std::size_t m_frameIndent = 0;
    qint64 m_exceptionLine = 0;
    bool m_isOpen = false;
};

} // namespace feedbench
