#pragma once

#include "models/diagnosis/observation.h"

namespace feedbench {

/// A failed `test -f` prints nothing. It shows only as the last traced command before the tests are reported failed.
class FileCheckParser {
public:
    static constexpr std::string_view trigger = "+ test -";

    void read(const LogLine& line);
    bool isOpen() const { return m_linesLeft > 0; }
    /// Gives the file to a report of failed tests that names nothing else.
    void describe(Observation& observation) const;

private:
    Evidence m_command;
    QString m_path;
    int m_linesLeft = 0;
};

} // namespace feedbench
