#include "widgets/forge/jobs_view.h"

#include "models/forge/fetch_run.h"
#include "models/forge/job_files.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/findings/prose_view.h"
#include "widgets/source/job_strip.h"

#include <QPushButton>

namespace feedbench {

JobsView::JobsView(QStringList sources, std::optional<Feedstock> feedstock, QWidget* parent)
    : ReportView(parent), m_sources(std::move(sources)), m_feedstock(std::move(feedstock))
{
    setAccessibleName(tr("Jobs"));
}

void JobsView::refresh()
{
    job().start(
        [sources = m_sources, feedstock = m_feedstock, addresses = ForgeAddresses::load(),
         onProgress = strip()->listener()](const Cancellation& cancellation) {
            return RunCauses::of(isWebLink(sources.first()) ? fetchCiRun(CiLink::parse(sources.first(), addresses),
                                                                         addresses, onProgress, cancellation)
                                                            : jobsInFiles(sources, cancellation),
                                 feedstock, cancellation);
        },
        [this](RunCauses causes) {
            m_causes = std::move(causes);
            layOut();
            emit jobsRead();
        });
    strip()->setText(tr("Reading the jobs…"));
}

void JobsView::layOut()
{
    if (!m_causes)
        return;
    const RunCauses& causes = *m_causes;
    QVBoxLayout* page = beginPage(causes.run.title, causes.headline());
    if (causes.run.pullRequest)
        addPullRequestButtons(page, *causes.run.pullRequest);
    for (const QString& gap : causes.gaps())
        page->addWidget(prose(gap, theme::color(theme::Tone::Warning)));
    for (qsizetype index = 0; index < causes.causes.size(); ++index) {
        const RunCause& cause = causes.causes[index];
        page->addWidget(ReadingPage::sectionHeading(tr("Cause %1").arg(index + 1)));
        page->addWidget(ProseView::paragraph("<b>" + unbrokenProseHtml(cause.finding.title) + "</b><br>" +
                                             unbrokenProseHtml(causes.reach(cause))));
        QPushButton* answer = namedButton("answerOfCause", tr("Show the Answer"),
                                          tr("Open the log of the first of these jobs, with what to try"));
        connect(answer, &QPushButton::clicked, this, [this, first = cause.jobs.first()] { emit jobChosen(first); });
        page->addLayout(row({answer, Stretch()}));
    }
    if (!causes.run.jobs.isEmpty()) {
        page->addWidget(ReadingPage::sectionHeading(tr("Jobs")));
        page->addWidget(jobTable(causes));
    }
}

void JobsView::addPullRequestButtons(QVBoxLayout* page, const PullRequest& request)
{
    QPushButton* checkOut = namedButton("checkOutBranch", tr("Check Out the Branch"),
                                        tr("Fetch the branch and open it, so that fixes come as edits"));
    QPushButton* review =
        namedButton("reviewPullRequest", tr("Review the Change"), tr("See what it changes, without checking it out"));
    connect(checkOut, &QPushButton::clicked, this, [this, request] { emit checkoutRequested(request); });
    connect(review, &QPushButton::clicked, this, [this, request] { emit reviewRequested(request); });
    page->addLayout(row({checkOut, review, Stretch()}));
}

theme::Tone JobsView::toneOf(CiJob::Outcome outcome)
{
    if (outcome == CiJob::Outcome::Failed)
        return theme::Tone::Error;
    return outcome == CiJob::Outcome::Passed ? theme::Tone::Good : theme::Tone::Muted;
}

QWidget* JobsView::jobTable(const RunCauses& causes)
{
    QString rows;
    for (qsizetype index = 0; index < causes.run.jobs.size(); ++index) {
        const CiJob& each = causes.run.jobs[index];
        const RunCause* cause = causes.causeOf(index);
        const QString name = each.name.toHtmlEscaped();
        rows += QString("<tr><td style='color:%1'>%2&nbsp;&nbsp;</td><td>%3&nbsp;&nbsp;</td><td>%4</td></tr>")
                    .arg(theme::color(toneOf(each.outcome)).name(), RunCauses::outcomeText(each.outcome),
                         each.log.isEmpty() ? name : QString("<a href='#%1'>%2</a>").arg(QString::number(index), name),
                         cause ? tr("Cause %1").arg(cause - causes.causes.constData() + 1) : QString());
    }
    ProseView* table = ProseView::paragraph("<table cellpadding='2'>" + rows + "</table>");
    table->setAccessibleName(tr("Jobs"));
    connect(table, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { emit jobChosen(url.fragment().toInt()); });
    return table;
}

} // namespace feedbench
