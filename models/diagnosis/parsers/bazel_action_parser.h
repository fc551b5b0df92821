#pragma once

#include "models/diagnosis/observation.h"

namespace feedbench {

/// Follows a failed Bazel action: its ERROR line, its environment and command, then the tool's own output.
class BazelActionParser {
public:
    static constexpr std::string_view trigger = "ERROR: ";

    /// Returns whether the line belongs to the echoed command, in which nothing is a message.
    bool read(const LogLine& line);
    bool isOpen() const { return m_linesLeft > 0; }
    /// Adds what is known of the action in whose output the observation stands.
    void describe(Observation& observation) const;

private:
    void open(const LogLine& line);
    void readCommand(std::string_view text);

    Evidence m_header;
    QMap<QString, QString> m_facts;
    int m_linesLeft = 0;
    bool m_inCommand = false;
};

} // namespace feedbench
