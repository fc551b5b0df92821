#pragma once

#include "models/builds/record/build_run.h"
#include "models/core/latest_job.h"
#include "models/diagnosis/diagnosis.h"

#include <QTimer>

#include <atomic>
#include <optional>

namespace feedbench {

class FeedstockSession;
class LiveDiagnosis;

/// The diagnosis of the log in hand, with fixes that follow the open recipe's text.
class Triage : public QObject {
    Q_OBJECT

public:
    struct Subject {
        QString log;
        /// The recipe file and config that the log came from, where known. Fixes edit no other recipe.
        QString recipeFile;
        QString config;
        std::optional<BuildRun> run;  ///< The build that wrote the log, where it is one of ours.
        QMap<QString, QString> facts; ///< What other logs tell of the first finding.
    };

    Triage(const FeedstockSession* session, QObject* parent = nullptr);

    void diagnose(const Subject& subject);
    /// Keeps up with the log of a running build, until diagnose() or clear().
    void follow(const Subject& subject);
    /// Keeps the issues found so far.
    void stopFollowing();
    void clear();
    /// Gives up reading the log, which stays in hand.
    void stop();
    void restart() { diagnose(Subject(m_subject)); }

    /// Whether the log misses a file that only the channel could name a package for.
    bool canAskChannel() const;
    void askChannel();
    bool isAskingChannel() const { return m_asksChannel && m_fix.isRunning(); }

    const Subject& subject() const { return m_subject; }
    bool fitsOpenRecipe() const;
    bool isFollowing() const { return m_live != nullptr; }
    const QString& log() const { return m_subject.log; }
    bool isReading() const { return m_read.isRunning(); }
    bool isStopped() const { return m_stopped; }
    /// Of the log being read, where its length is known.
    std::optional<int> percentRead() const;
    Diagnosis::Outcome outcome() const { return m_diagnosis.outcome; }
    const QList<Finding>& findings() const { return m_findings; }

signals:
    void changed();
    /// Comes at intervals, and only while a log takes long to read.
    void progressed();
    /// The log has been read; fixes for the recipe follow.
    void diagnosed();
    void failed(const QString& message);
    /// The user wants the subject built again.
    void rebuildRequested();

private:
    void catchUp();
    void refreshFixes();
    void takeFixes(QList<Finding> findings);

    const FeedstockSession* m_session;
    Subject m_subject;
    Diagnosis m_diagnosis;
    QList<Finding> m_findings;
    LatestJob m_read;
    LatestJob m_fix;
    std::shared_ptr<LiveDiagnosis> m_live;
    LatestJob m_follow;
    QTimer m_followTick;
    QTimer m_fixDelay;
    QTimer m_progressTick;
    std::shared_ptr<std::atomic<int>> m_percent; ///< Written by the reading thread; negative while unknown.
    bool m_asksChannel = false;                  ///< For the log in hand; otherwise only the cache is asked.
    bool m_stopped = false;
};

} // namespace feedbench
