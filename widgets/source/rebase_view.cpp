#include "widgets/source/rebase_view.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/file_merge.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/source/job_strip.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace feedbench {
namespace {

using State = RebasedPatch::State;

enum RebaseRole { PatchRole = Qt::UserRole, ConflictRole };

CodeEditor* firstEditorOf(const QTabWidget* tabs)
{
    return qobject_cast<CodeEditor*>(tabs->widget(0));
}

} // namespace

RebaseView::RebaseView(QWidget* parent)
    : QWidget(parent), m_status(new JobStrip(&m_job)), m_banner(new Banner), m_patches(new QTreeWidget),
      m_advice(plainLabel()), m_left(new QTabWidget), m_right(new QTabWidget),
      m_settle(namedButton("settleConflict", tr("Settled"),
                           tr("The text on the left is the file as the patch should leave it"))),
      m_leaveOut(namedButton("leaveFileOut", tr("Leave This File Out"), tr("The patch no longer changes this file"))),
      m_accept(namedButton("acceptRebase", tr("Accept and Write"),
                           tr("Write the refreshed patches, and drop those that are upstream")))
{
    m_patches->setAccessibleName(tr("Patches"));
    m_patches->setFrameShape(QFrame::NoFrame);
    m_patches->setColumnCount(2);
    m_patches->setHeaderHidden(true);
    m_patches->setColumnWidth(0, fontMetrics().horizontalAdvance(tr("Upstream, dropped")) + 80);
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_left->setAccessibleName(tr("After the rebase"));
    m_right->setAccessibleName(tr("Before the rebase"));
    m_left->setDocumentMode(true);
    m_right->setDocumentMode(true);
    auto* lower = new QWidget;
    lower->setLayout(column({toolStrip({Grow{m_advice}, m_leaveOut, m_settle}),
                             Grow{new Splitter(Qt::Horizontal, {{m_left, 500}, {m_right, 500}})}}));
    setLayout(column({toolStrip({Grow{m_status}, m_accept}), m_banner,
                      Grow{new Splitter(Qt::Vertical, {{m_patches, 160}, {lower, 440}})}}));
    setFocusProxy(m_patches);
    connect(&m_job, &LatestJob::failed, m_banner, &Banner::showError);
    connect(m_patches, &QTreeWidget::currentItemChanged, this, &RebaseView::showChosen);
    connect(m_settle, &QPushButton::clicked, this, [this] { settle(true); });
    connect(m_leaveOut, &QPushButton::clicked, this, [this] { settle(false); });
    connect(m_accept, &QPushButton::clicked, this, [this] { emit accepted(m_rebase); });
    showChosen();
}

void RebaseView::start(const RenderRequest& request)
{
    m_patches->clear();
    m_banner->hide();
    m_accept->setEnabled(false);
    m_job.start(
        [request, settlements = m_settlements, listener = m_status->listener()](const Cancellation& cancellation) {
            const RebaseInput input = RebaseInput::fetch(request, {}, listener, cancellation);
            return std::pair(input, Rebase::of(input, settlements, cancellation));
        },
        [this](const std::pair<RebaseInput, Rebase>& result) {
            m_input = result.first;
            if (!m_input.notes.isEmpty())
                m_banner->showMessage(Severity::Warning, m_input.notes.join(u' '));
            take(result.second);
        });
}

void RebaseView::take(const Rebase& rebase)
{
    using theme::Tone;
    const QList<std::pair<QString, QIcon>> looks{{tr("Unchanged"), theme::icon("success", Tone::Muted)},
                                                 {tr("Refreshed"), theme::icon("success", Tone::Good)},
                                                 {tr("Settled"), theme::icon("success", Tone::Good)},
                                                 {tr("Upstream, dropped"), theme::icon("up", Tone::Accent)},
                                                 {tr("Conflict"), theme::icon(Severity::Error)},
                                                 {tr("Not checked"), theme::icon("waiting", Tone::Muted)}};
    m_patches->clear();
    m_rebase = rebase;
    QTreeWidgetItem* chosen = nullptr;
    QMap<State, int> counts;
    for (int index = 0; index < rebase.patches.size(); ++index) {
        const RebasedPatch& each = rebase.patches[index];
        ++counts[each.state];
        auto* item = new QTreeWidgetItem(m_patches, {looks[static_cast<int>(each.state)].first, each.patch.name});
        item->setIcon(0, looks[static_cast<int>(each.state)].second);
        item->setData(0, PatchRole, index);
        item->setExpanded(true);
        for (int number = 0; number < each.conflicts.size(); ++number) {
            auto* child = new QTreeWidgetItem(
                item, {QString(), each.conflicts[number].path + ": " + each.conflicts[number].reason});
            child->setData(0, PatchRole, index);
            child->setData(0, ConflictRole, number);
            chosen = chosen && chosen->parent() ? chosen : child;
        }
        chosen = chosen || each.state == State::Unchanged ? chosen : item;
    }
    const int rewritten = counts[State::Refreshed] + counts[State::Settled];
    m_accept->setEnabled(!rebase.hasConflict() && rewritten + counts[State::Dropped] > 0);
    m_status->setText(rebase.patches.isEmpty() ? tr("The recipe has no patches.")
                                               : tr("Unchanged: %1. Refreshed: %2. Dropped: %3. In conflict: %4.")
                                                     .arg(counts[State::Unchanged])
                                                     .arg(rewritten)
                                                     .arg(counts[State::Dropped])
                                                     .arg(counts[State::Conflict]));
    m_patches->setCurrentItem(chosen);
}

void RebaseView::addPage(QTabWidget* tabs, const QString& title, const QString& fileName, const QByteArray& bytes)
{
    const QString text = TextFile::decode(bytes, fileName).text();
    auto* editor = new CodeEditor(fileName);
    editor->setAccessibleName(title);
    editor->setPlainText(text);
    editor->setReadOnly(true);
    tabs->addTab(editor, title);
}

void RebaseView::showChosen()
{
    if (m_conflict && firstEditorOf(m_left) && firstEditorOf(m_left)->document()->isModified())
        m_typed.emplaceBack(*m_conflict, firstEditorOf(m_left)->toPlainText());
    m_conflict.reset();
    for (QTabWidget* tabs : {m_left, m_right}) {
        while (tabs->count() > 0)
            delete tabs->widget(0);
    }
    const QTreeWidgetItem* item = m_patches->currentItem();
    const RebasedPatch each = item ? m_rebase.patches.value(item->data(0, PatchRole).toInt()) : RebasedPatch();
    if (item && !each.conflicts.isEmpty())
        m_conflict = each.conflicts[item->data(0, ConflictRole).toInt()];
    m_leaveOut->setVisible(m_conflict.has_value());
    m_settle->setVisible(m_conflict && m_conflict->before);
    m_advice->setText(m_conflict && m_conflict->before
                          ? tr("Edit %1 on the left into what the patch should make of it.").arg(m_conflict->path)
                          : each.remark);
    try {
        if (m_conflict && m_conflict->before) {
            addPage(m_left, tr("Patched"), m_conflict->path, m_conflict->proposal);
            addPage(m_right, tr("New source"), m_conflict->path, m_conflict->before.value_or(QByteArray()));
            CodeEditor* editor = firstEditorOf(m_left);
            editor->setObjectName("conflictText");
            editor->setReadOnly(false);
            for (const auto& [conflict, text] : std::as_const(m_typed)) {
                if (conflict == m_conflict)
                    editor->setPlainText(text);
            }
            const QString text = editor->toPlainText();
            const int line =
                static_cast<int>(text.left(std::max<qsizetype>(text.indexOf("<<<<<<< "), 0)).count(u'\n')) + 1;
            editor->goTo(line);
            firstEditorOf(m_right)->goTo(line);
        } else if (each.bytes != each.patch.bytes) {
            addPage(m_left, tr("New patch"), each.patch.name, each.bytes);
        }
        if (item)
            addPage(m_right, tr("Patch as it was"), each.patch.name, each.patch.bytes);
    } catch (const InputError& error) {
        m_advice->setText(error.message());
        m_settle->hide();
    }
    m_left->setVisible(m_left->count() > 0);
}

void RebaseView::settle(bool keepsFile)
{
    if (!m_conflict)
        return;
    Settlement settlement{*m_conflict};
    try {
        if (keepsFile)
            settlement.after =
                TextFile::decode(m_conflict->proposal, m_conflict->path).encode(firstEditorOf(m_left)->toPlainText());
    } catch (const InputError& error) {
        m_banner->showError(error.message());
        return;
    }
    if (hasMergeMarkers(settlement.after.value_or(QByteArray()))) {
        m_banner->showError(tr("The text still has conflict markers."));
        return;
    }
    m_banner->hide();
    m_settlements.append(settlement);
    m_job.start([input = m_input, settlements = m_settlements](
                    const Cancellation& cancellation) { return Rebase::of(input, settlements, cancellation); },
                [this](const Rebase& rebase) { take(rebase); });
}

} // namespace feedbench
