#include "models/diagnosis/diagnosis.h"

#include "models/diagnosis/log_scanner.h"
#include "models/logs/log_reader.h"

#include <QFileInfo>

namespace feedbench {

QString outcomeName(Diagnosis::Outcome outcome)
{
    switch (outcome) {
    case Diagnosis::Outcome::Succeeded:
        return "succeeded";
    case Diagnosis::Outcome::Failed:
        return "failed";
    case Diagnosis::Outcome::Unknown:
        break;
    }
    return "unknown";
}

Diagnosis diagnoseLog(const QString& path, const DiagnosisOptions& options, const Cancellation& cancellation)
{
    LogReader reader(path);
    // How long the text of a packed log or a pipe is cannot be known before its end.
    const qint64 size = options.progress && isPlainLog(path) ? QFileInfo(path).size() : 0;
    LogScanner scanner(path, options.feedstockFolder);
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        cancellation.throwIfCancelled();
        if (size > 0)
            options.progress(std::min(1.0, static_cast<double>(reader.offset()) / static_cast<double>(size)));
        scanner.feed(block);
    }
    if (options.progress)
        options.progress(1);

    Diagnosis diagnosis = scanner.result();
    if (!reader.warning().isEmpty()) {
        diagnosis.findings.append({.kind = "log.incomplete",
                                   .rule = "incomplete-log",
                                   .severity = Severity::Warning,
                                   .title = "Only part of the log could be read",
                                   .explanation = reader.warning(),
                                   .location = {.file = path}});
    }
    return diagnosis;
}

} // namespace feedbench
