#include "widgets/maintenance/sources_view.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/source/job_strip.h"

#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QUrl>

namespace feedbench {
namespace {

using State = CheckedSource::State;
using Verdict = PatchOutcome::Verdict;
using theme::Tone;

enum SourcesRole { FileRole = Qt::UserRole, LineRole };

/// A row without a result is one text across both columns.
QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, const QString& result = {},
                        const QIcon& icon = {})
{
    auto* item = new QTreeWidgetItem(parent, result.isEmpty() ? QStringList{text} : QStringList{result, text});
    item->setIcon(0, icon);
    item->setToolTip(result.isEmpty() ? 0 : 1, plainToolTip(text));
    item->setFirstColumnSpanned(result.isEmpty());
    item->setExpanded(true);
    return item;
}

/// Below the name of what it speaks of.
QTreeWidgetItem* addRemark(QTreeWidgetItem* parent, const QString& text)
{
    auto* item = new QTreeWidgetItem(parent, {QString(), text});
    item->setToolTip(1, plainToolTip(text));
    return item;
}

} // namespace

SourcesView::SourcesView(QWidget* parent)
    : QWidget(parent), m_status(new JobStrip(&m_job)), m_again(new QPushButton(tr("Check Again"))),
      m_remove(new QPushButton), m_rebase(new QPushButton(tr("Rebase the Patches"))), m_banner(new Banner),
      m_tree(new QTreeWidget)
{
    m_remove->setObjectName("removeUpstreamPatches");
    m_remove->setToolTip(tr("Takes them out of the recipe, as one undo step. Their files stay."));
    m_tree->setAccessibleName(tr("Sources and patches"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setColumnWidth(0, fontMetrics().horizontalAdvance(tr("Already upstream")) + 110);
    setLayout(column({toolStrip({Grow{m_status}, m_remove, m_rebase, m_again}), m_banner, Grow{m_tree}}));
    setFocusProxy(m_tree);

    connect(&m_job, &LatestJob::runningChanged, this, &SourcesView::showRunning);
    connect(&m_job, &LatestJob::failed, m_banner, &Banner::showError);
    connect(m_rebase, &QPushButton::clicked, this, &SourcesView::rebaseRequested);
    connect(m_again, &QPushButton::clicked, this, &SourcesView::againRequested);
    connect(m_remove, &QPushButton::clicked, this, [this] { emit removalRequested(m_report.upstreamPatches()); });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QString file = item->data(0, FileRole).toString(); !file.isEmpty())
            emit locationChosen({file, item->data(0, LineRole).toInt()});
    });
    showRunning(false);
}

void SourcesView::start(SourceCheckRequest request)
{
    m_recipeFolder = request.recipe.feedstock.recipeFolder;
    m_report = {};
    m_tree->clear();
    m_banner->hide();
    request.onProgress = m_status->listener();
    m_job.start([request, renderer = m_renderer](
                    const Cancellation& cancellation) { return checkSources(request, renderer, cancellation); },
                [this](const SourceReport& report) { showReport(report); });
}

void SourcesView::showRunning(bool isRunning)
{
    m_again->setVisible(!isRunning);
    m_remove->hide();
    m_rebase->hide();
}

void SourcesView::showUpstreamChanges(const QStringList& changes)
{
    QTreeWidgetItem* head =
        addRow(m_tree->invisibleRootItem(), tr("What upstream declares differently. Issues has the edits."));
    for (const QString& change : changes)
        addRow(head, QString(change).remove(u'`'));
    head->setExpanded(true);
}

void SourcesView::showReport(const SourceReport& report)
{
    m_report = report;
    for (const QString& note : report.notes)
        addRow(m_tree->invisibleRootItem(), note, tr("Note"), theme::icon(Severity::Warning));
    for (const CheckedSource& source : report.sources)
        addSource(source);
    QList<PatchOutcome> shown;
    for (const PatchSeries& series : report.series) {
        addSeries(series, shown);
        shown += series.outcomes;
    }
    m_status->setText(summary());
    const qsizetype upstream = report.upstreamPatches().size();
    m_remove->setText(upstream == 1 ? tr("Remove the Upstream Patch")
                                    : tr("Remove %n Upstream Patch(es)", nullptr, static_cast<int>(upstream)));
    m_remove->setVisible(upstream > 0);
    m_rebase->setVisible(std::ranges::any_of(
        shown, [](const PatchOutcome& each) { return each.verdict == Verdict::Fails || each.needsLeeway; }));
    emit finished();
}

void SourcesView::addSource(const CheckedSource& source)
{
    const QMap<State, QString> words{{State::Fetched, tr("Fetched")},
                                     {State::Local, tr("Local")},
                                     {State::Unchanged, tr("Unchanged")},
                                     {State::Repository, tr("From git")},
                                     {State::Failed, tr("Failed")}};
    const QIcon icon =
        source.state == State::Failed ? theme::icon(Severity::Error) : theme::icon("package", Tone::Muted);
    QTreeWidgetItem* item = addRow(m_tree->invisibleRootItem(), source.location, words[source.state], icon);
    if (!source.detail.isEmpty())
        addRemark(item, source.detail);
    for (const auto& [kind, digest] : source.digests.asKeyValueRange())
        addRow(item, digest, kind);
    if (!source.bazelVersion.isEmpty())
        addRow(item, source.bazelVersion, ".bazelversion");
}

void SourcesView::addSeries(const PatchSeries& series, const QList<PatchOutcome>& shown)
{
    QTreeWidgetItem* head = addRow(m_tree->invisibleRootItem(),
                                   tr("Patches of %1, for %2").arg(QUrl(series.location).fileName(), series.variants));
    QFont bold = font();
    bold.setBold(true);
    head->setFont(0, bold);
    head->setToolTip(0, plainToolTip(series.labels.join('\n')));

    // In a long list, what needs no work is folded away below what does.
    constexpr qsizetype shortList = 8;
    QList<PatchOutcome> repeated;
    QList<PatchOutcome> clean;
    for (const PatchOutcome& outcome : series.outcomes) {
        const bool isLong = series.outcomes.size() > shortList;
        if (isLong && shown.contains(outcome))
            repeated.append(outcome);
        else if (isLong && outcome.verdict == Verdict::Applies)
            clean.append(outcome);
        else
            addOutcome(head, outcome);
    }
    addFolded(head, clean, tr("Applies"), theme::icon("success", Tone::Good));
    addFolded(head, repeated, tr("As above"), theme::icon("copy", Tone::Muted));
}

void SourcesView::addFolded(QTreeWidgetItem* parent, const QList<PatchOutcome>& outcomes, const QString& result,
                            const QIcon& icon)
{
    if (outcomes.size() > 1) {
        parent = addRow(parent, tr("%n patch(es)", nullptr, static_cast<int>(outcomes.size())), result, icon);
        parent->setExpanded(false);
    }
    for (const PatchOutcome& outcome : outcomes)
        addOutcome(parent, outcome);
}

void SourcesView::addOutcome(QTreeWidgetItem* parent, const PatchOutcome& outcome)
{
    const QMap<Verdict, std::pair<QString, QIcon>> looks{
        {Verdict::Applies, {tr("Applies"), theme::icon("success", Tone::Good)}},
        {Verdict::Fuzzy, {tr("Fuzzy"), theme::icon(Severity::Warning)}},
        {Verdict::Fails, {tr("Fails"), theme::icon(Severity::Error)}},
        {Verdict::Upstream, {tr("Already upstream"), theme::icon("up", Tone::Accent)}},
        {Verdict::NotChecked, {tr("Not checked"), theme::icon("waiting", Tone::Muted)}}};
    const auto [word, icon] = looks[outcome.verdict];
    const QString file = normalPath(QDir(m_recipeFolder).filePath(outcome.patch));
    QTreeWidgetItem* item = addRow(parent, outcome.patch, word, icon);
    item->setData(0, FileRole, file);
    for (const PatchOutcome::Remark& remark : outcome.remarks) {
        QTreeWidgetItem* child = addRemark(item, remark.text);
        child->setData(0, FileRole, file);
        child->setData(0, LineRole, remark.line);
    }
    item->setExpanded(outcome.verdict != Verdict::Fuzzy);
}

QString SourcesView::summary() const
{
    QMap<Verdict, QSet<QString>> patches;
    for (const PatchSeries& series : m_report.series) {
        for (const PatchOutcome& outcome : series.outcomes)
            patches[outcome.verdict].insert(outcome.patch);
    }
    const QMap<Verdict, QString> words{{Verdict::Applies, tr("%1 clean")},
                                       {Verdict::Fuzzy, tr("%1 fuzzy")},
                                       {Verdict::Fails, tr("%1 failing")},
                                       {Verdict::Upstream, tr("%1 already upstream")},
                                       {Verdict::NotChecked, tr("%1 not checked")}};
    QStringList counts;
    for (const auto& [verdict, names] : patches.asKeyValueRange())
        counts.append(words[verdict].arg(names.size()));
    return (m_report.lacksSource() ? tr("A source could not be fetched.") + ' ' : QString()) +
           (counts.isEmpty() ? tr("The recipe has no patches.") : tr("Patches: %1.").arg(counts.join(", ")));
}

} // namespace feedbench
