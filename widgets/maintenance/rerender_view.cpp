#include "widgets/maintenance/rerender_view.h"

#include "models/core/input_error.h"
#include "models/recipe/model/pinning.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/document_set.h"
#include "widgets/maintenance/config_changes_tree.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>

namespace feedbench {

RerenderView::RerenderView(const DocumentSet* documents, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_pinning(new QComboBox), m_start(new QPushButton(tr("Rerender"))),
      m_stop(new QPushButton(tr("Stop"))), m_undo(new QPushButton(tr("Undo Rerender"))), m_banner(new Banner),
      m_changes(new ConfigChangesTree), m_output(new QPlainTextEdit)
{
    QLabel* label = plainLabel(tr("Global pins:"));
    m_pinning->setAccessibleName(tr("Global pins"));
    m_pinning->addItem(tr("The latest conda-forge-pinning (downloads it)"));
    if (const QString installed = findPinningFile(); !installed.isEmpty())
        m_pinning->addItem(tr("The installed conda-forge-pinning (offline)"), installed);
    m_start->setObjectName("startRerender");
    m_start->setAutoDefault(true);
    m_stop->setObjectName("stopRerender");
    m_undo->setObjectName("undoRerender");
    m_changes->setAccessibleName(tr("What the rerender changed"));
    m_output->setAccessibleName(tr("conda-smithy's output"));
    m_output->setPlaceholderText(tr("conda-smithy writes the CI files anew from the saved recipe. It works on a copy, "
                                    "so stopping is safe. Nothing is staged or committed."));
    m_output->setFrameShape(QFrame::NoFrame);
    m_output->setReadOnly(true);
    m_output->setFont(theme::fixedFont());
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_changes);
    parts->addWidget(m_output);
    parts->setSizes({3000, 1000});
    m_changes->hide();
    auto* preview = new QPushButton(tr("Preview"));
    connect(preview, &QPushButton::clicked, this, &RerenderView::previewRequested);
    auto* busy = new QProgressBar;
    busy->setAccessibleName(tr("Rerender"));
    busy->setRange(0, 0);
    busy->setFixedWidth(180);
    setLayout(column(
        {toolStrip({label, m_pinning, m_start, m_stop, m_undo, Stretch{}, busy, preview}), m_banner, Grow{parts}}));
    setFocusProxy(m_start);

    connect(m_start, &QPushButton::clicked, this, &RerenderView::startRequested);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        m_banner->showMessage(Severity::Hint, tr("Stopped. The feedstock is as it was."));
    });
    connect(&m_job, &LatestJob::runningChanged, this, &RerenderView::showRunning);
    connect(&m_job, &LatestJob::failed, m_banner, &Banner::showError);
    connect(&m_job, &LatestJob::runningChanged, busy, &QWidget::setVisible);
    connect(m_undo, &QPushButton::clicked, this, &RerenderView::undo);
    m_undo->hide();
    busy->hide();
    showRunning(false);
}

void RerenderView::start(const Feedstock& feedstock)
{
    m_banner->showMessage(Severity::Hint, tr("conda-smithy is running. A large feedstock takes minutes."));
    m_changes->hide();
    m_output->clear();
    const RerenderRequest request{feedstock, m_pinning->currentData().toString(),
                                  m_relay.emplace([this](const QByteArray& bytes) { appendOutput(bytes); }).sender()};
    m_job.start([request](const Cancellation& cancellation) { return rerender(request, cancellation); },
                [this](const RerenderResult& result) { review(result); });
    m_stop->setFocus();
}

void RerenderView::choosePinning(const QString& file)
{
    m_pinning->setCurrentIndex(std::max(0, m_pinning->findData(file)));
}

void RerenderView::showRunning(bool isRunning)
{
    m_start->setEnabled(!isRunning);
    m_pinning->setEnabled(!isRunning);
    m_stop->setEnabled(isRunning);
    m_undo->setEnabled(!isRunning);
}

void RerenderView::appendOutput(const QByteArray& bytes)
{
    QScrollBar* bar = m_output->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.insertText(m_decoder(bytes));
    if (follows)
        bar->setValue(bar->maximum());
}

void RerenderView::review(const RerenderResult& result)
{
    listChanges(result);
    const QStringList& lost = result.configs.removed;
    if (lost.isEmpty() && result.configs.losses.isEmpty()) {
        apply(result);
        return;
    }
    const auto discard = [this] {
        m_changes->hide();
        m_banner->showMessage(Severity::Hint, tr("Discarded. The feedstock is as it was."));
    };
    QStringList sentences;
    for (const Loss& loss : result.configs.losses)
        sentences.append(loss.text());
    if (!lost.isEmpty())
        sentences.append(
            tr("This rerender loses CI jobs (%1), so their packages would no longer be built.").arg(lost.size()));
    m_banner->showMessage(Severity::Warning, (sentences << tr("No file has been changed yet.")).join(u' '),
                          {{tr("Apply Anyway"), [this, result] { apply(result); }}, {tr("Discard"), discard}});
}

void RerenderView::listChanges(const RerenderResult& result)
{
    m_changes->setChanges(result.configs);
    m_changes->addGroup(tr("Files changed (%1)"), result.updates.size(), result.names())->setExpanded(false);
    m_changes->setVisible(!result.updates.isEmpty());
    (result.updates.isEmpty() ? static_cast<QWidget*>(m_start) : m_changes)->setFocus();
}

void RerenderView::apply(const RerenderResult& result)
{
    TakenOver taken;
    try {
        taken = takeOver(result, unsavedPaths());
    } catch (const InputError& error) {
        m_changes->hide();
        m_banner->showError(error.message() + '.');
        return;
    }
    QStringList warnings;
    if (!result.configs.removed.isEmpty())
        warnings.append(tr("CI jobs were removed (%1).").arg(result.configs.removed.size()));
    if (!taken.files.kept.isEmpty())
        warnings.append(
            tr("Kept as you changed them meanwhile, and not rerendered: %1.").arg(taken.files.kept.join(", ")));
    if (!taken.newerInputs.isEmpty())
        warnings.append(tr("Rerender again to take in your latest changes to %1.").arg(taken.newerInputs.join(", ")));
    if (!taken.gitProblem.isEmpty())
        warnings.append(
            tr("Add any new files with git add --force, or git may ignore them. %1.").arg(taken.gitProblem));

    QString news =
        warnings.isEmpty() ? tr("The feedstock is up to date: nothing changed.") : tr("No file was changed.");
    QList<Banner::Choice> choices;
    if (!taken.files.undo.isEmpty()) {
        m_root = result.feedstock.root;
        m_taken = taken;
        m_undo->show();
        news = tr("Rerendered. The changes are on disk, neither staged nor committed.");
        choices.append(Banner::Choice{tr("Review and Commit"), [this] { emit reviewRequested(); }});
    }
    if (warnings.isEmpty())
        m_banner->showSuccess(news, choices);
    else
        m_banner->showMessage(Severity::Warning, news + ' ' + warnings.join(u' '), choices);
    emit rerendered();
}

void RerenderView::undo()
{
    try {
        const TakenOver undone = undoTakeOver(m_root, m_taken, unsavedPaths());
        QStringList lines{tr("The rerender is undone.")};
        if (!undone.files.kept.isEmpty())
            lines.append(tr("Kept as you changed them since: %1.").arg(undone.files.kept.join(", ")));
        if (!undone.gitProblem.isEmpty())
            lines.append(undone.gitProblem + '.');
        m_banner->showMessage(lines.size() > 1 ? Severity::Warning : Severity::Hint, lines.join(u' '));
        m_start->setFocus();
        m_undo->hide();
        m_changes->hide();
        emit rerendered();
    } catch (const InputError& error) {
        m_banner->showError(error.message() + '.');
    }
}

QStringList RerenderView::unsavedPaths() const
{
    QStringList paths;
    for (const Document* document : m_documents->modified())
        paths.append(document->path());
    return paths;
}

} // namespace feedbench
