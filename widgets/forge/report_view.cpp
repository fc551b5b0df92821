#include "widgets/forge/report_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/findings/prose_view.h"
#include "widgets/source/job_strip.h"

#include <QEvent>
#include <QPushButton>
#include <QToolButton>

namespace feedbench {

ReportView::ReportView(QWidget* parent)
    : QWidget(parent), m_strip(new JobStrip(&m_job)), m_controls(row({})), m_page(new ReadingPage)
{
    QPushButton* again = namedButton("refreshReport", tr("Refresh"), tr("Read it all again"));
    connect(again, &QPushButton::clicked, this, &ReportView::refresh);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) {
        m_page->beginPage()->addWidget(prose(message, theme::color(theme::Tone::Error)));
    });
    setLayout(column({toolStrip({m_controls, again, Grow{m_strip}}), Grow{m_page}}));
}

void ReportView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        layOut();
}

void ReportView::addControl(QWidget* control)
{
    m_controls->addWidget(control);
}

QVBoxLayout* ReportView::beginPage(const QString& subject, const QString& headline)
{
    m_strip->setText({});
    QVBoxLayout* page = m_page->beginPage();
    if (!subject.isEmpty())
        page->addWidget(prose(subject, theme::color(theme::Tone::Muted)));
    page->addWidget(ProseView::paragraph("<div style='font-weight:600; font-size:x-large'>" +
                                         unbrokenProseHtml(headline) + "</div>"));
    return page;
}

QWidget* ReportView::prose(const QString& text, const QColor& color)
{
    const QString html = unbrokenProseHtml(text);
    return ProseView::paragraph(color.isValid() ? QString("<div style='color:%1'>%2</div>").arg(color.name(), html)
                                                : html);
}

void ReportView::addDetails(QVBoxLayout* page, const QString& title, const QString& html, bool isOpen)
{
    auto* fold = new QToolButton;
    fold->setText(title);
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setFocusPolicy(Qt::StrongFocus);
    ProseView* details = ProseView::paragraph(html);
    page->addWidget(fold);
    page->addWidget(details);
    const auto show = [fold, details](bool isShown) {
        fold->setArrowType(isShown ? Qt::DownArrow : Qt::RightArrow);
        details->setHidden(!isShown);
    };
    connect(fold, &QToolButton::toggled, details, show);
    fold->setChecked(isOpen);
    show(isOpen);
}

QString ReportView::linesHtml(const QStringList& lines)
{
    QStringList html;
    std::ranges::transform(lines, std::back_inserter(html), codeHtml);
    return html.join("<br>");
}

void ReportView::addFindings(QVBoxLayout* page, const QList<Finding>& findings)
{
    for (const Finding& finding : findings) {
        page->addWidget(
            ProseView::paragraph(QString("<div style='font-weight:600; color:%1'>%2</div><div>%3</div>")
                                     .arg(theme::color(theme::toneOf(finding.severity)).name(),
                                          unbrokenProseHtml(finding.title), unbrokenProseHtml(finding.explanation))));
    }
}

} // namespace feedbench
