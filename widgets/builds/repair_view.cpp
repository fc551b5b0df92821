#include "widgets/builds/repair_view.h"

#include "models/session/repair/repair_wording.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/diff/diff_html.h"
#include "widgets/findings/prose_view.h"

#include <QEvent>
#include <QPushButton>

namespace feedbench {

RepairView::RepairView(QWidget* parent) : ReadingPage(parent)
{
    setAccessibleName(tr("Repair"));
    layOut();
}

void RepairView::setRecord(const RepairRecord& record)
{
    if (std::exchange(m_record, record) != record)
        layOut();
}

void RepairView::changeEvent(QEvent* event)
{
    ReadingPage::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && widget())
        layOut();
}

void RepairView::layOut()
{
    const bool isRunning = m_record.outcome == RepairRecord::Outcome::Running;
    QVBoxLayout* page = beginPage();
    page->addWidget(ProseView::paragraph("<div style='font-weight:600; font-size:large'>" +
                                         RepairWording::headline(m_record).toHtmlEscaped() + "</div>"));
    QStringList lines{
        isRunning ? tr("Your files change only after a full build has passed. You may close the window meanwhile.")
                  : m_record.note};
    if (!isRunning && !m_record.remaining.isEmpty())
        lines.prepend(tr("The failure that remains: %1").arg(m_record.remaining));
    if (!isRunning && !m_record.config.isEmpty())
        lines.append(tr("Only %1 was built.").arg(m_record.config));
    for (const QString& warning : std::as_const(m_record.warnings))
        lines.append(tr("Warning: %1").arg(warning));
    lines.removeAll(QString());
    if (!lines.isEmpty())
        page->addWidget(ProseView::paragraph(unbrokenProseHtml(lines.join(u'\n'))));
    page->addLayout(buttons());
    if (!m_record.rounds.isEmpty())
        page->addWidget(sectionHeading(tr("Edits that were tried")));
    for (qsizetype index = 0; index < m_record.rounds.size(); ++index)
        page->addWidget(roundView(m_record.rounds[index], index + 1));
    if (!isRunning && !m_record.diff.isEmpty()) {
        page->addWidget(sectionHeading(m_record.remaining.isEmpty() ? tr("The change")
                                                                    : tr("The edits with which it got furthest")));
        page->addWidget(ProseView::paragraph(diffHtml(m_record.diff)));
    }
}

QWidget* RepairView::roundView(const RepairRound& round, qsizetype number)
{
    using enum RepairRound::Verdict;
    const theme::Tone tone = round.verdict == Passes || round.verdict == GaveWay ? theme::Tone::Good
                             : round.verdict == Trying                           ? theme::Tone::Accent
                                                                                 : theme::Tone::Warning;
    QString html =
        QString("<b>%1. %2</b><br><span style='color:%3'>%4</span><br><span style='color:%5'>%6</span>")
            .arg(QString::number(number), unbrokenProseHtml(round.fix), theme::color(theme::Tone::Muted).name(),
                 unbrokenProseHtml(QString(round.finding + ". " + round.reason).trimmed()), theme::color(tone).name(),
                 unbrokenProseHtml(RepairWording::verdict(round)));
    if (!round.run.isEmpty())
        html += QString(" <a href='#log'>%1</a>").arg(tr("Log").toHtmlEscaped());
    ProseView* view = ProseView::paragraph(html);
    connect(view, &QTextBrowser::anchorClicked, this, [this, id = round.run] { emit runChosen(id); });
    return view;
}

QLayout* RepairView::buttons()
{
    QHBoxLayout* line = row({});
    if (m_record.outcome == RepairRecord::Outcome::Running) {
        QPushButton* stop = namedButton("stopRepair", tr("Stop"), tr("End the repair and its build"));
        stop->setIcon(theme::icon("stop", theme::Tone::Error));
        connect(stop, &QPushButton::clicked, this, &RepairView::stopRequested);
        line->addWidget(stop);
    }
    if (m_record.isWritten) {
        QPushButton* undo = namedButton("undoRepair", tr("Undo"), tr("Take back all of the repair's edits"));
        connect(undo, &QPushButton::clicked, this, &RepairView::undoRequested);
        line->addWidget(undo);
    }
    if (!m_record.run.isEmpty()) {
        QPushButton* log = namedButton("repairLog", tr("Show the Last Build"), tr("Open its log"));
        log->setIcon(theme::icon("log"));
        connect(log, &QPushButton::clicked, this, [this] { emit runChosen(m_record.run); });
        line->addWidget(log);
    }
    line->addStretch(1);
    return line;
}

} // namespace feedbench
