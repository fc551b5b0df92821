#include "widgets/forge/review_view.h"

#include "models/session/review/review_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/source/job_strip.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

namespace feedbench {

ReviewView::ReviewView(std::function<Subject()> subject, QWidget* parent)
    : ReportView(parent), m_subject(std::move(subject)), m_base(filterField(tr("Against the main branch"))),
      m_copy(namedButton("copyReview", tr("Copy as Markdown"),
                         tr("Copy a comment to post. Feedbench posts nothing itself.")))
{
    setAccessibleName(tr("Review"));
    m_base->setFixedWidth(240);
    addControl(m_base);
    addControl(m_copy);
    connect(m_base, &QLineEdit::returnPressed, this, &ReviewView::refresh);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(reviewMarkdown(m_review.value_or(Review())));
        strip()->setText(tr("Copied."));
    });
}

void ReviewView::refresh()
{
    m_review.reset();
    m_copy->setEnabled(false);
    job().start(
        [subject = m_subject(), base = m_base->text().trimmed()](const Cancellation& cancellation) {
            return std::visit([&](const auto& change) { return Review::of(change, base, cancellation); }, subject);
        },
        [this](Review review) {
            m_review = std::move(review);
            m_copy->setEnabled(true);
            layOut();
        });
    strip()->setText(tr("Reading…"));
}

void ReviewView::layOut()
{
    if (!m_review)
        return;
    const Review& review = *m_review;
    QVBoxLayout* page =
        beginPage(tr("Compared with `%1`, the merge base with `%2`").arg(review.base.left(7), review.baseName),
                  review.verdict.value(0));
    for (const QString& line : review.verdict.mid(1))
        page->addWidget(prose(line));
    page->addWidget(ReadingPage::sectionHeading(tr("What the change brings")));
    addFindings(page, review.findings);
    if (review.findings.isEmpty())
        page->addWidget(prose(tr("The checks find nothing new."), theme::color(theme::Tone::Good)));
    page->addSpacing(8);
    for (const ReviewDetails& details : detailsOf(review))
        addDetails(page, details.title, linesHtml(details.lines));
}

} // namespace feedbench
