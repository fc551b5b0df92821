#pragma once

#include "models/session/ci/run_causes.h"
#include "widgets/common/theme.h"
#include "widgets/forge/report_view.h"

namespace feedbench {

/// The jobs of a CI run, by the causes of their failures.
class JobsView : public ReportView {
    Q_OBJECT

public:
    /// `sources` are one link, or logs, folders and zip files.
    JobsView(QStringList sources, std::optional<Feedstock> feedstock, QWidget* parent = nullptr);

    void refresh() override;
    /// Nothing until the jobs have been read.
    const std::optional<RunCauses>& causes() const { return m_causes; }
    static theme::Tone toneOf(CiJob::Outcome outcome);

signals:
    void jobsRead();
    /// An index into the run's jobs.
    void jobChosen(qsizetype job);
    void checkoutRequested(const feedbench::PullRequest& request);
    void reviewRequested(const feedbench::PullRequest& request);

private:
    void layOut() override;
    void addPullRequestButtons(QVBoxLayout* page, const PullRequest& request);
    QWidget* jobTable(const RunCauses& causes);

    QStringList m_sources;
    std::optional<Feedstock> m_feedstock;
    std::optional<RunCauses> m_causes;
};

} // namespace feedbench
