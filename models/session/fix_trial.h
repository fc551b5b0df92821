#pragma once

#include "models/builds/monitor/fix_verdict.h"
#include "models/session/open_files.h"
#include "models/session/triage.h"

namespace feedbench {

/// Remembers the fix last applied to a log's issue, and reports what the next build of that variant made of it.
class FixTrial : public QObject {
    Q_OBJECT

public:
    FixTrial(const Triage* triage, const OpenFiles* files, QObject* parent = nullptr);

    /// `issue` is one of the log in hand.
    void begin(const Finding& issue, const Fix& fix);

signals:
    /// `isProvisional` after a re-run; the full build that follows is judged too.
    void judged(const feedbench::Fix& fix, const feedbench::FixVerdict& verdict, bool isProvisional);
    /// Another log is in hand than the one that was judged.
    void verdictOutdated();

private:
    struct Trial {
        Finding issue;
        Fix fix;
        Triage::Subject subject;
        QDateTime applied;
    };

    bool isRebuild(const Trial& trial, const BuildRun& run) const;
    void judge();
    void followLog();

    const Triage* m_triage;
    const OpenFiles* m_files;
    std::optional<Trial> m_trial;
    QString m_judgedLog;
};

} // namespace feedbench
