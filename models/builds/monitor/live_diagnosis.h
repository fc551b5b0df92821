#pragma once

#include "models/diagnosis/log_scanner.h"

#include <string>

namespace feedbench {

/// Diagnoses a log that is still being written, reading each byte once. Use it from one thread at a time.
class LiveDiagnosis {
public:
    LiveDiagnosis(QString log, QString feedstockFolder);

    /// Reads the lines that have been finished since the last call. Throws InputError and Cancelled.
    Diagnosis catchUp(const Cancellation& cancellation = {});

private:
    void feed(std::string_view bytes);

    QString m_log;
    QString m_feedstockFolder;
    std::unique_ptr<LogScanner> m_scanner; ///< Made on first use, since it loads the rules.
    qint64 m_offset = 0;
    std::string m_openLine;
};

} // namespace feedbench
