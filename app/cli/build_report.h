#pragma once

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "models/builds/record/run_store.h"

#include <QJsonArray>

namespace feedbench::cli {

/// Follows runs to their ends, and reports on them all at the last.
class BuildReport {
public:
    explicit BuildReport(const Arguments& given);

    void followAll(const RunStore& store, QList<BuildRun> queue);
    ExitStatus finish(qsizetype expectedRuns) const;

private:
    void add(const BuildRun& run);

    bool m_wantsJson;
    QJsonArray m_runs;
    QString m_text;
    qsizetype m_successes = 0;
};

} // namespace feedbench::cli
