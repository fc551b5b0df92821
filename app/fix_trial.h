#pragma once

#include "app/panes.h"
#include "app/triage.h"

namespace feedbench {

/// Remembers the fix last applied to a log's issue, and reports what the next build of that variant made of it.
class FixTrial : public QObject {
    Q_OBJECT

public:
    FixTrial(const Panes& panes, const Triage* triage, DocumentSet* documents, QObject* parent = nullptr);

    /// `issue` is one of the log in hand.
    void begin(const Finding& issue, const Fix& fix);

private:
    struct Trial {
        Finding issue;
        Fix fix;
        Triage::Subject subject;
        QDateTime applied;
    };

    bool isRebuild(const Trial& trial, const BuildRun& run) const;
    void judge();
    void revert(const Fix& fix);
    void hideOldVerdict();

    Panes m_panes;
    const Triage* m_triage;
    DocumentSet* m_documents;
    std::optional<Trial> m_trial;
    QString m_judgedLog; ///< The log whose verdict is on show.
};

} // namespace feedbench
