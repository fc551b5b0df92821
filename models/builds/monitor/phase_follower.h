#pragma once

#include "models/builds/monitor/progress.h"

#include <string>

namespace feedbench {

/// Keeps up with a build's phase and progress from its output, which may be cut anywhere.
class PhaseFollower {
public:
    void read(QByteArrayView output);
    /// As phaseName() gives it; empty until the log announces one.
    const QString& phase() const { return m_phase; }
    /// Within the phase.
    const Progress& progress() const { return m_progress; }
    /// Whether any package had a test, and that was started.
    bool sawTests() const { return m_passedTests || m_startedTests; }

private:
    void endLine();

    std::string m_line;
    QString m_phase;
    Progress m_progress;
    bool m_startedTests = false;
    bool m_passedTests = false;
};

} // namespace feedbench
