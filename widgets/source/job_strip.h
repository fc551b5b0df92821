#pragma once

#include "models/core/latest_job.h"
#include "models/core/relay.h"
#include "models/source/source_copies.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace feedbench {

/// The status of a view that fetches sources: a line of text, and while its job runs, progress and Cancel.
class JobStrip : public QWidget {
    Q_OBJECT

public:
    explicit JobStrip(LatestJob* job, QWidget* parent = nullptr);

    /// For the job that is about to start.
    FetchListener listener();
    void setText(const QString& text);

private:
    void showProgress(const FetchProgress& progress);

    QLabel* m_status;
    QProgressBar* m_progress;
    std::optional<Relay<FetchProgress>> m_relay;
};

} // namespace feedbench
