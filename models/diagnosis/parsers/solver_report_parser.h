#pragma once

#include "models/diagnosis/observation.h"

namespace feedbench {

/// Reduces the report of conda's classic solver, libmamba or rattler to the requirements that conflict or the
/// packages that do not exist.
class SolverReportParser {
public:
    static constexpr std::string_view trigger = "Specs:";

    /// Call read() with the opening line next.
    void open(std::shared_ptr<Observation> observation);
    void read(const LogLine& line);
    bool isOpen() const { return m_linesLeft > 0 || m_inRequest; }

private:
    void readRequest(std::string_view text);
    bool readRequirement(const LogLine& line);
    bool readMissingPackage(const LogLine& line);
    bool readConflict(const LogLine& line);
    void addRequirement(const QString& spec);

    std::shared_ptr<Observation> m_observation;
    QMap<QString, QString> m_requested; ///< The specs that rattler-build last asked for, by name.
    bool m_inRequest = false;
    std::size_t m_rootColumn = std::string_view::npos;
    int m_linesLeft = 0;
    bool m_hasDetail = false;
};

} // namespace feedbench
