#include "models/diagnosis/diagnosis.h"

#include "models/core/input_error.h"
#include "models/diagnosis/log_scanner.h"
#include "models/diagnosis/parallel_scan.h"
#include "models/logs/log_reader.h"

#include <QFileInfo>

#include <sys/stat.h>
#include <unistd.h>

namespace feedbench {
namespace {

/// Gives the share of the log that `reader` has read. Empty where that cannot be known before the end.
std::function<double()> gaugeOf(const QString& path, const LogReader& reader)
{
    // The position in a redirected file is that of its bytes, so it holds for a packed one too.
    struct stat input{};
    if (path == "-" && fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode) && input.st_size > 0) {
        return [size = static_cast<double>(input.st_size)] {
            return static_cast<double>(lseek(STDIN_FILENO, 0, SEEK_CUR)) / size;
        };
    }
    if (const qint64 size = isPlainLog(path) ? QFileInfo(path).size() : 0; size > 0)
        return [&reader, size] { return static_cast<double>(reader.offset()) / static_cast<double>(size); };
    return {};
}

} // namespace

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
    const std::function<double()> share = options.progress ? gaugeOf(path, reader) : nullptr;
    LogScanner scanner(path, options.feedstockFolder);
    bool hasText = false;
    const auto nextBlock = [&] {
        cancellation.throwIfCancelled();
        const std::string_view block = reader.next();
        hasText = hasText || block.find_first_not_of(" \t\r\n\xEF\xBB\xBF") != std::string_view::npos;
        if (share)
            options.progress(std::min(1.0, share()));
        return block;
    };
    if (options.usesOneThread) {
        for (std::string_view block = nextBlock(); !block.empty(); block = nextBlock())
            scanner.feed(block);
    } else {
        scanInParallel(scanner, nextBlock);
    }
    if (!hasText && options.refusesEmptyLog)
        throw InputError(path == "-" ? "standard input" : path, "is empty, so there is no log to diagnose");
    if (options.progress)
        options.progress(1);

    Diagnosis diagnosis = scanner.result();
    if (!reader.warning().isEmpty()) {
        if (diagnosis.outcome == Diagnosis::Outcome::Succeeded) // The rest may hold another build.
            diagnosis.outcome = Diagnosis::Outcome::Unknown;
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
