#pragma once

#include "models/forge/pull_request.h"
#include "models/session/review/review.h"
#include "widgets/forge/report_view.h"

#include <variant>

class QLineEdit;
class QPushButton;

namespace feedbench {

/// What a branch changes: the verdict, the new findings, and the details folded.
class ReviewView : public ReportView {
    Q_OBJECT

public:
    using Subject = std::variant<RenderRequest, PullRequest>;

    /// `subject` is asked at each refresh, since unsaved text counts.
    explicit ReviewView(std::function<Subject()> subject, QWidget* parent = nullptr);

    void refresh() override;

private:
    void layOut() override;

    std::function<Subject()> m_subject;
    QLineEdit* m_base;
    QPushButton* m_copy;
    std::optional<Review> m_review;
};

} // namespace feedbench
