#pragma once

#include <QString>

#include <string>

namespace feedbench {

/// Keeps up with a build's phase from its output, which may be cut anywhere.
class PhaseFollower {
public:
    void read(QByteArrayView output);
    /// As phaseName() gives it; empty until the log announces one.
    const QString& phase() const { return m_phase; }

private:
    void endLine();

    std::string m_line;
    QString m_phase;
};

} // namespace feedbench
